/* Estimates guesses as the cost of the cheapest way to spell a password from pieces. */
#ifndef PWS_ESTIMATE_H
#define PWS_ESTIMATE_H

#include "pwsieve/check.h"

typedef struct {
  uint32_t cost;      /* in eighths of a bit */
  bool uses_context;  /* one of the cheapest cover's pieces is a context word */
  bool is_in_context; /* the whole password is one */
} pws_estimate;

/* A cover costs no more than `ceiling`: what the caller knows already, or PWS_NO_CEILING. */
enum { PWS_NO_CEILING = 1 << 30 };

/* Time is linear in the password's size. `work` is pws_check_work_size bytes, and is wiped. */
pws_estimate pws_estimate_cost(const pws_policy *policy, const pws_password *password,
                               const pws_evidence *evidence, uint32_t ceiling, void *work);

#endif
