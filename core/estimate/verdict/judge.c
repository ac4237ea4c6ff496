/* The rules that turn a password's length, rank and estimate into a verdict and its warning. */
#include "estimate/verdict/judge.h"

#include "estimate/explain/explain.h"

static uint32_t score_of(uint32_t cost) {
  static const uint16_t LEAST[] = {PWS_SCORE_COSTS};
  uint32_t score = 0;
  while (score < 4 && cost >= LEAST[score]) score++;
  return score;
}

/* From the cost of a cover to log2 of the guess at which a real cracker arrives. That is the one
 * number of guesses that callers see. */
static uint32_t guesses_for(uint32_t cost) {
  static const uint16_t GUESSES[] = {PWS_ATTACK_COSTS};
  enum { LAST = sizeof GUESSES / sizeof *GUESSES - 2 };
  uint32_t row = cost / PWS_ATTACK_STEP < LAST ? cost / PWS_ATTACK_STEP : LAST;
  uint64_t rise = (uint64_t)(GUESSES[row + 1] - GUESSES[row]) * (cost - row * PWS_ATTACK_STEP);
  return GUESSES[row] + (uint32_t)(rise / PWS_ATTACK_STEP);
}

/* Folding joins some code points, but also splits ligatures, so it may only shorten a password. */
static size_t length_of(const pws_password *password) {
  size_t typed = pws_count_code_points(password->exact, password->exact_size);
  size_t folded = pws_count_code_points(password->folded, password->folded_size);
  return folded < typed ? folded : typed;
}

static bool passes(const pws_estimate *estimate, uint32_t min_attack) {
  return score_of(estimate->cost) >= estimate->scan.policy->min_score &&
         guesses_for(estimate->cost) >= min_attack;
}

/* The context is blamed if the password clearly quotes it, or would pass without it. To find that
 * out uses the work area again. */
static pws_reason reason_for(const pws_estimate *estimate, pws_quote quote, uint32_t min_attack) {
  pws_question question = estimate->question;
  if (length_of(&question.password) < estimate->scan.policy->min_length) return PWS_TOO_SHORT;
  if (estimate->scan.whole_quote) return PWS_CONTEXT;
  if (estimate->rank > 0 || estimate->is_banned) return PWS_COMMON;
  if (question.evidence.breached) return PWS_BREACHED;
  if (passes(estimate, min_attack)) return PWS_ACCEPTED;
  if (!quote.kind || quote.kind == PWS_MATCH_BANNED) return PWS_GUESSABLE;
  if (quote.is_clear) return PWS_CONTEXT;
  pws_estimate alone;
  question.evidence.context_size = question.previous_size = 0;
  pws_estimate_cost(&alone, estimate->scan.policy, &question, question.password, estimate->nodes,
                    false);
  return passes(&alone, min_attack) ? PWS_CONTEXT : PWS_GUESSABLE;
}

/* For any reason but a guessable password that quotes nothing. */
static pws_advice warning_for(const pws_estimate *estimate, pws_quote quote, pws_reason reason) {
  if (reason == PWS_CONTEXT && quote.kind == PWS_MATCH_PREVIOUS) return PWS_WARN_PREVIOUS;
  if (reason == PWS_GUESSABLE || (reason == PWS_COMMON && estimate->is_banned))
    return PWS_WARN_BANNED;
  uint32_t rank = estimate->preset_rank;
  if (reason != PWS_COMMON || rank == 0 || rank > 1000) return (pws_advice)reason;
  return rank > 100 ? PWS_WARN_TOP_1000 : rank > 10 ? PWS_WARN_TOP_100 : PWS_WARN_TOP_10;
}

/* Not inlined, so that the caller can wipe the stack that it used. */
__attribute__((noinline)) static pws_verdict decide(const pws_policy *policy, uint32_t min_attack,
                                                    const pws_question *question,
                                                    pws_password composed, void *work,
                                                    pws_explanation *explanation) {
  pws_estimate estimate;
  pws_estimate_cost(&estimate, policy, question, composed, work, explanation != NULL);
  uint32_t guesses = guesses_for(estimate.cost);
  pws_quote quote = pws_quote_in(&estimate);
  if (explanation) {
    pws_name_pieces(explanation, &estimate, guesses);
    explanation->warning = pws_blame(explanation, &estimate.scan);
  }
  pws_reason reason = reason_for(&estimate, quote, min_attack);
  if (explanation && (reason != PWS_GUESSABLE || quote.is_clear))
    explanation->warning = warning_for(&estimate, quote, reason);
  if (explanation && reason != PWS_CONTEXT && !quote.is_clear)
    pws_rename_chance_quotes(explanation);
  return (pws_verdict){reason, score_of(estimate.cost), guesses, estimate.rank};
}

/* Letters of the password pass through the frames of the calls that have just returned. */
__attribute__((noinline)) static void wipe_stack(void) {
  uint8_t frames[7168];
  pws_wipe(frames, sizeof frames);
}

pws_verdict pws_judge_composed(const pws_policy *policy, uint32_t min_attack,
                               const pws_question *question, const uint8_t *composed,
                               size_t composed_size, void *work, pws_explanation *explanation) {
  pws_password password = {composed, composed_size, question->password.folded,
                           question->password.folded_size};
  pws_verdict verdict = {.reason = PWS_TOO_LONG};
  if (length_of(&password) <= policy->max_length && password.folded_size <= PWS_MAX_FOLDED_SIZE) {
    verdict = decide(policy, min_attack, question, password, work, explanation);
    pws_wipe(work, pws_check_work_size(password.folded_size));
    wipe_stack();
  } else if (explanation) {
    uint32_t size = (uint32_t)pws_count_code_points(password.folded, password.folded_size);
    *explanation = (pws_explanation){explanation->pieces, 1, .warning = PWS_WARN_TOO_LONG};
    explanation->pieces[0] = (pws_piece){0, size, PWS_PIECE_RANDOM, 0};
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
  return pws_judge(policy, &(pws_question){*password, *evidence, NULL, 0, false}, work, NULL);
}
