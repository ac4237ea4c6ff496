/* Estimates a password's cost: finds its cheapest cover (search.h), and lets the networks lower
 * that (blend.h). verdict/ turns the estimate into a verdict. */
#ifndef PWS_ESTIMATE_H
#define PWS_ESTIMATE_H

#include "estimate/search/search.h"

typedef struct {
  uint32_t cost;        /* in eighths of a bit */
  uint32_t rank;        /* the best that a list gives the whole password, or 0 */
  uint32_t preset_rank; /* the same among presets, as another list may be in any order */
  bool is_banned;       /* a banned list has it, or it holds a term and too little else */

  /* The cover, which lies in the work area. A listed password has none unless it is explained. */
  pws_question question;
  pws_scan scan;
  pws_node *nodes;
  pws_step last;
} pws_estimate;

/* `composed` is the question's password with its exact text in NFC. `work` is pws_check_work_size
 * bytes, for the caller to wipe. Time is linear in the sizes of the password and its context. */
void pws_estimate_cost(pws_estimate *estimate, const pws_policy *policy,
                       const pws_question *question, pws_password composed, void *work,
                       bool is_explained);

#endif
