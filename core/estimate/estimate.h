/* Estimates a password's cost: finds its cheapest cover (search.h), and lets the networks lower
 * that (blend.h). judge.c turns the estimate into a verdict. */
#ifndef PWS_ESTIMATE_H
#define PWS_ESTIMATE_H

#include "costs/kinds.h"

typedef struct {
  uint32_t cost;              /* in eighths of a bit */
  uint32_t rank;              /* the best that a list gives the whole password, or 0 */
  bool is_banned;             /* a banned list has it, or it holds a term and too little else */
  pws_match_kind whole_quote; /* of a quotation that is all of it, or 0 */
  pws_match_kind quote;       /* or of one in the cover that is too long for chance */
} pws_estimate;

/* `composed` is the question's password with its exact text in NFC. `work` is pws_check_work_size
 * bytes, and is wiped. Unless `explanation` is NULL, it gets the pieces, and the warning and one
 * suggestion that they call for. Time is linear in the sizes of the password and its context. */
pws_estimate pws_estimate_cost(const pws_policy *policy, const pws_question *question,
                               pws_password composed, void *work, pws_explanation *explanation);

#endif
