/* The entry points of a check. They run its steps in order, and then wipe the password's traces. */
#include "estimate/verdict/judge.h"

#include "estimate/verdict/reason.h"
#include "estimate/verdict/score.h"

enum { STACK_TO_WIPE = 7168 }; /* in bytes: for `decide` and all that it calls */

/* Not inlined, so that the caller can wipe the stack that it used. */
__attribute__((noinline)) static pws_verdict decide(const pws_policy *policy, uint32_t min_guesses,
                                                    const pws_question *question,
                                                    pws_password composed, void *work,
                                                    pws_explanation *explanation) {
  pws_estimate estimate;
  pws_estimate_cost(&estimate, policy, question, composed, work, explanation != NULL);
  uint32_t guesses = pws_guesses_for(estimate.cost);

  /* All that reads the cover comes before the reason, which may overwrite it. */
  pws_context_match context = pws_context_match_in(&estimate);
  pws_advice blamed = PWS_NO_ADVICE;
  if (explanation) {
    pws_name_pieces(explanation, &estimate, guesses);
    blamed = pws_blame(explanation, &estimate.scan);
  }

  pws_reason reason = pws_reason_for(&estimate, context, min_guesses);
  if (explanation) {
    explanation->warning = pws_warning_for(&estimate, context, reason, blamed);
    if (reason != PWS_CONTEXT && !context.is_clear) pws_rename_chance_context(explanation);
  }
  return (pws_verdict){reason, pws_score_for(estimate.cost), guesses, estimate.rank};
}

/* Letters of the password pass through the frames of the calls that have just returned. */
__attribute__((noinline)) static void wipe_stack(void) {
  uint8_t frames[STACK_TO_WIPE];
  pws_wipe(frames, sizeof frames);
}

/* Such a password is not searched, and is one piece. */
static void explain_too_long(pws_explanation *explanation, const pws_password *password) {
  uint32_t size = (uint32_t)pws_count_code_points(password->folded, password->folded_size);
  *explanation = (pws_explanation){explanation->pieces, 1, .warning = PWS_WARN_TOO_LONG};
  explanation->pieces[0] = (pws_piece){0, size, PWS_PIECE_RANDOM, 0};
}

pws_verdict pws_judge_composed(const pws_policy *policy, uint32_t min_guesses,
                               const pws_question *question, const uint8_t *composed,
                               size_t composed_size, void *work, pws_explanation *explanation) {
  pws_password password = {composed, composed_size, question->password.folded,
                           question->password.folded_size};
  pws_verdict verdict = {.reason = PWS_TOO_LONG};
  if (pws_password_length(&password) <= policy->max_length &&
      password.folded_size <= PWS_MAX_FOLDED_SIZE) {
    verdict = decide(policy, min_guesses, question, password, work, explanation);
    pws_wipe(work, pws_check_work_size(password.folded_size));
    wipe_stack();
  } else if (explanation) {
    explain_too_long(explanation, &password);
  }
  if (explanation) pws_suggest(explanation, verdict.reason);
  return verdict;
}

pws_verdict pws_judge(const pws_policy *policy, const pws_question *question, void *work,
                      pws_explanation *explanation) {
  const pws_password *password = &question->password;
  return pws_judge_composed(policy, 0, question, password->exact, password->exact_size, work,
                            explanation);
}

pws_verdict pws_check(const pws_policy *policy, const pws_password *password,
                      const pws_evidence *evidence, void *work) {
  pws_question question = {.password = *password, .evidence = *evidence};
  return pws_judge(policy, &question, work, NULL);
}
