#ifndef PWS_JUDGE_H
#define PWS_JUDGE_H

#include "pwsieve/explain.h"

/* As pws_judge, for a caller that has Unicode's tables. `composed` is the exact password in NFC, so
 * that its length and its capitals are the same however its accents were typed. Besides the
 * policy's score, a password must reach `min_guesses` to pass, on the scale of a verdict's cost. */
pws_verdict pws_judge_composed(const pws_policy *policy, uint32_t min_guesses,
                               const pws_question *question, const uint8_t *composed,
                               size_t composed_size, void *work, pws_explanation *explanation);

#endif
