/* The rules that turn a password's length, rank and estimate into a verdict. */
#include "pwsieve/check.h"

#include "estimate/costs.h"
#include "estimate/estimate.h"
#include "estimate/respell.h"
#include "format/bytes.h"
#include "format/log2.h"

/* The least that each score from 1 to 4 costs: 10^5, 10^10, 10^15 and 10^18 guesses. */
static const uint16_t SCORE_COSTS[] = {PWS_BITS(16.625), PWS_BITS(33.25), PWS_PASSING_COST,
                                       PWS_BITS(59.875)};

static const uint8_t *key_for(const pws_filter *filter, const pws_password *password) {
  return filter->header.folding == PWS_FOLDING_NONE ? password->exact : password->folded;
}

static size_t size_for(const pws_filter *filter, const pws_password *password) {
  return filter->header.folding == PWS_FOLDING_NONE ? password->exact_size : password->folded_size;
}

bool pws_has(const pws_policy *policy, const pws_password *password) {
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    if (pws_filter_has(filter, key_for(filter, password), size_for(filter, password))) return true;
  }
  return false;
}

uint32_t pws_rank(const pws_policy *policy, const pws_password *password) {
  uint32_t best = 0;
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    uint32_t rank = pws_filter_rank(filter, key_for(filter, password), size_for(filter, password));
    if (rank > 0 && (best == 0 || rank < best)) best = rank;
  }
  return best;
}

static uint32_t score_of(uint32_t cost) {
  uint32_t score = 0;
  while (score < 4 && cost >= SCORE_COSTS[score]) score++;
  return score;
}

/* A listed password takes no more guesses than its rank. */
static uint32_t ceiling_for(uint32_t rank) {
  return rank > 0 ? pws_log2(rank, PWS_COST_FRACTION) : PWS_NO_CEILING;
}

/* Lowers the estimate if the password is a respelling of something cheaper. */
static void try_respelling(pws_estimate *estimate, const pws_policy *policy,
                           const pws_password *password, const pws_evidence *evidence, void *work) {
  pws_respelling plain;
  pws_respell(&plain, password->folded, password->folded_size);
  if (plain.size > 0 && plain.cost < estimate->cost) {
    pws_password respelt = {plain.text, plain.size, plain.text, plain.size};
    pws_estimate other = pws_estimate_cost(policy, &respelt, evidence,
                                           ceiling_for(pws_rank(policy, &respelt)), work);
    if (other.cost + plain.cost < estimate->cost) {
      estimate->cost = other.cost + plain.cost;
      estimate->uses_context = other.uses_context;
    }
  }
  pws_wipe(&plain, sizeof plain);
}

pws_verdict pws_check(const pws_policy *policy, const pws_password *password,
                      const pws_evidence *evidence, void *work) {
  size_t length = pws_count_code_points(password->exact, password->exact_size);
  if (length > policy->max_length || password->folded_size > PWS_MAX_FOLDED_SIZE) {
    return (pws_verdict){.reason = PWS_TOO_LONG};
  }

  uint32_t rank = evidence->cleared ? 0 : pws_rank(policy, password);
  uint32_t ceiling = evidence->breached ? 0 : ceiling_for(rank); /* it is known already */
  pws_estimate estimate = pws_estimate_cost(policy, password, evidence, ceiling, work);
  try_respelling(&estimate, policy, password, evidence, work);

  pws_verdict verdict = {PWS_ACCEPTED, score_of(estimate.cost), estimate.cost, rank};
  if (length < policy->min_length) {
    verdict.reason = PWS_TOO_SHORT;
  } else if (estimate.is_in_context) {
    verdict.reason = PWS_CONTEXT;
  } else if (rank > 0) {
    verdict.reason = PWS_COMMON;
  } else if (evidence->breached) {
    verdict.reason = PWS_BREACHED;
  } else if (verdict.score < policy->min_score) {
    verdict.reason = estimate.uses_context ? PWS_CONTEXT : PWS_GUESSABLE;
  }
  return verdict;
}
