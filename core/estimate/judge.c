/* The rules that turn a password's length, rank and estimate into a verdict, and into advice. */
#include "estimate/judge.h"

#include "costs/choices.h"
#include "estimate/estimate.h"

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

static pws_reason reason_for(const pws_policy *policy, uint32_t min_attack,
                             const pws_question *question, size_t length,
                             const pws_estimate *estimate) {
  if (length < policy->min_length) return PWS_TOO_SHORT;
  if (estimate->whole_quote) return PWS_CONTEXT;
  if (estimate->rank > 0 || estimate->is_banned) return PWS_COMMON;
  if (question->evidence.breached) return PWS_BREACHED;
  if (score_of(estimate->cost) >= policy->min_score && guesses_for(estimate->cost) >= min_attack)
    return PWS_ACCEPTED;
  return estimate->quote && estimate->quote != PWS_MATCH_BANNED ? PWS_CONTEXT : PWS_GUESSABLE;
}

static pws_advice warning_of_rank(uint32_t rank) {
  if (rank > 1000) return PWS_WARN_COMMON;
  return rank > 100 ? PWS_WARN_TOP_1000 : rank > 10 ? PWS_WARN_TOP_100 : PWS_WARN_TOP_10;
}

static void suggest(pws_explanation *explanation, pws_advice suggestion) {
  if (suggestion) explanation->suggestions[explanation->suggestion_count++] = suggestion;
}

/* pws_explain has set a warning and its remedy, which are kept if the password is guessable.
 *
 * The first suggestion is always enough by itself. Adding words would be too, but it is not
 * suggested for a listed or personal password, which would remain at the heart of the new one. */
static void advise(pws_explanation *explanation, pws_reason reason, const pws_estimate *estimate) {
  pws_advice remedy = reason == PWS_GUESSABLE ? explanation->suggestions[0] : PWS_NO_ADVICE;
  if (reason == PWS_CONTEXT || (reason == PWS_GUESSABLE && estimate->quote)) {
    const pws_kind_row *row =
        &PWS_KINDS[estimate->whole_quote ? estimate->whole_quote : estimate->quote];
    explanation->warning = row->warning;
    remedy = row->remedy;
  } else if (reason == PWS_COMMON) {
    explanation->warning = estimate->is_banned ? PWS_WARN_BANNED : warning_of_rank(estimate->rank);
  } else if (reason != PWS_GUESSABLE) {
    explanation->warning = (pws_advice)reason;
  }
  explanation->suggestion_count = 0;
  if (reason == PWS_TOO_LONG) {
    suggest(explanation, PWS_SUGGEST_SHORTEN);
  } else if (reason != PWS_ACCEPTED) {
    bool can_be_kept = reason == PWS_GUESSABLE || reason == PWS_TOO_SHORT;
    suggest(explanation, can_be_kept ? PWS_SUGGEST_ADD_WORDS : PWS_SUGGEST_USE_WORDS);
    suggest(explanation, remedy);
    suggest(explanation, PWS_SUGGEST_USE_MANAGER);
  }
}

/* The pieces' costs add up to `cost`. Each gets the same share of `guesses`. */
static void share_out(pws_explanation *explanation, uint32_t cost, uint32_t guesses) {
  uint64_t sum = 0;
  uint32_t given = 0;
  for (uint32_t i = 0; i < explanation->piece_count && cost > 0; i++) {
    pws_piece *piece = &explanation->pieces[i];
    sum += piece->cost;
    piece->cost = (uint32_t)(sum * guesses / cost) - given;
    given += piece->cost;
  }
  explanation->attack_cost = guesses;
}

/* Letters of the password pass through the frames of the calls that have just returned. */
__attribute__((noinline)) static void wipe_stack(void) {
  uint8_t frames[6144];
  pws_wipe(frames, sizeof frames);
}

pws_verdict pws_judge_composed(const pws_policy *policy, uint32_t min_attack,
                               const pws_question *question, const uint8_t *composed,
                               size_t composed_size, void *work, pws_explanation *explanation) {
  pws_password password = {composed, composed_size, question->password.folded,
                           question->password.folded_size};
  pws_estimate estimate = {0};
  pws_reason reason = PWS_TOO_LONG;
  size_t length = length_of(&password);
  if (length <= policy->max_length && password.folded_size <= PWS_MAX_FOLDED_SIZE) {
    estimate = pws_estimate_cost(policy, question, password, work, explanation);
    wipe_stack();
    estimate.is_banned |= question->banned;
    reason = reason_for(policy, min_attack, question, length, &estimate);
  } else if (explanation) {
    uint32_t size = (uint32_t)pws_count_code_points(password.folded, password.folded_size);
    explanation->pieces[0] = (pws_piece){0, size, PWS_PIECE_RANDOM, 0};
    explanation->piece_count = 1;
  }
  uint32_t guesses = guesses_for(estimate.cost);
  if (explanation) {
    advise(explanation, reason, &estimate);
    share_out(explanation, estimate.cost, guesses);
  }
  return (pws_verdict){reason, score_of(estimate.cost), guesses, estimate.rank};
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
