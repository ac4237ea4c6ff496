#include "estimate/verdict/reason.h"

#include "estimate/verdict/score.h"

/* Folding joins some code points, but also splits ligatures, so it may only shorten a password. */
size_t pws_password_length(const pws_password *password) {
  size_t typed = pws_count_code_points(password->exact, password->exact_size);
  size_t folded = pws_count_code_points(password->folded, password->folded_size);
  return folded < typed ? folded : typed;
}

static bool passes(const pws_estimate *estimate, uint32_t min_guesses) {
  return pws_score_for(estimate->cost) >= estimate->scan.policy->min_score &&
         pws_guesses_for(estimate->cost) >= min_guesses;
}

static bool passes_without_context(const pws_estimate *estimate, uint32_t min_guesses) {
  pws_question question = estimate->question;
  question.evidence.context_size = question.previous_size = 0;
  pws_estimate alone;
  void *work = estimate->nodes;
  pws_estimate_cost(&alone, estimate->scan.policy, &question, question.password, work, false);
  return passes(&alone, min_guesses);
}

/* The context is blamed if the password clearly holds some of it, or would pass without it. */
pws_reason pws_reason_for(const pws_estimate *estimate, pws_context_match context,
                          uint32_t min_guesses) {
  const pws_question *question = &estimate->question;
  if (pws_password_length(&question->password) < estimate->scan.policy->min_length)
    return PWS_TOO_SHORT;
  if (estimate->scan.whole_match != PWS_NO_MATCH) return PWS_CONTEXT;
  if (estimate->rank > 0 || estimate->is_banned) return PWS_COMMON;
  if (question->evidence.breached) return PWS_BREACHED;
  if (passes(estimate, min_guesses)) return PWS_ACCEPTED;
  if (context.kind == PWS_NO_MATCH || context.kind == PWS_MATCH_BANNED) return PWS_GUESSABLE;
  if (context.is_clear || passes_without_context(estimate, min_guesses)) return PWS_CONTEXT;
  return PWS_GUESSABLE;
}

static pws_advice warning_for_rank(uint32_t rank) {
  if (rank == 0 || rank > 1000) return PWS_WARN_COMMON;
  if (rank > 100) return PWS_WARN_TOP_1000;
  return rank > 10 ? PWS_WARN_TOP_100 : PWS_WARN_TOP_10;
}

pws_advice pws_warning_for(const pws_estimate *estimate, pws_context_match context,
                           pws_reason reason, pws_advice blamed) {
  /* A clear match that has left the password merely guessable is of a banned list. */
  if (reason == PWS_GUESSABLE) return context.is_clear ? PWS_WARN_BANNED : blamed;
  if (reason == PWS_COMMON)
    return estimate->is_banned ? PWS_WARN_BANNED : warning_for_rank(estimate->preset_rank);
  if (reason == PWS_CONTEXT && context.kind == PWS_MATCH_PREVIOUS) return PWS_WARN_PREVIOUS;
  return (pws_advice)reason; /* each has a warning of the same number */
}
