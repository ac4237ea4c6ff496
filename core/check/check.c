/* The rules that turn a password's length, rank and estimate into a verdict. */
#include "pwsieve/check.h"

#include "filter/filter.h"
#include "format/log2.h"

static size_t count_code_points(const uint8_t *text, size_t size) {
  size_t count = 0;
  for (size_t i = 0; i < size; i++) count += (text[i] & 0xc0) != 0x80;
  return count;
}

uint32_t pws_rank(const pws_policy *policy, const pws_password *password) {
  uint32_t best = 0;
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    uint32_t rank = filter->header.folding == PWS_FOLDING_NONE
                        ? pws_filter_rank(filter, password->exact, password->exact_size)
                        : pws_filter_rank(filter, password->folded, password->folded_size);
    if (rank > 0 && (best == 0 || rank < best)) best = rank;
  }
  return best;
}

size_t pws_check_work_size(size_t folded_size) { return folded_size; }

pws_verdict pws_check(const pws_policy *policy, const pws_password *password,
                      const pws_evidence *evidence, void *work) {
  (void)work;
  size_t length = count_code_points(password->exact, password->exact_size);
  if (length > policy->max_length || password->folded_size > PWS_MAX_FOLDED_SIZE) {
    return (pws_verdict){.reason = PWS_TOO_LONG};
  }
  pws_verdict verdict = {.rank = evidence->cleared ? 0 : pws_rank(policy, password)};
  if (length < policy->min_length) {
    verdict.reason = PWS_TOO_SHORT;
  } else if (verdict.rank > 0) {
    verdict.reason = PWS_COMMON;
  } else if (evidence->breached) {
    verdict.reason = PWS_BREACHED;
  } else {
    verdict.score = 4;
  }
  return verdict;
}
