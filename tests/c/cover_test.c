/* The estimator's search, with its pruning, against trying every way to cut a short text. */
#include "estimate/cover.h"
#include "estimate/estimate.h"
#include "keys.h"

enum { LONGEST = 14, WORK_SIZE = 512, IMPOSSIBLE = 1 << 20 };

static const char *const WORDS[] = {"monkey", "lion", "silo", "cat", "tiger", "q7xz"};
static const char *const FRAGMENTS[] = {
    "monkey", "m0nkey", "yeknom", "1ion", "si1o", "cat",  "regit", "q7xz",  "key12", "marlow",
    "wolram", "1987",   "0412",   "abc",  "zaq1", "qwer", "aaa",   "a1b2c", "-",     "\xc3\xa9",
};
static const pws_evidence EVIDENCE = {(const uint8_t *)"marlow\n", 7, false, false};

/* Row `from` of the table: what each single piece from there costs. The matchers are shown a search
 * in which no other position has been reached, so they can neither chain pieces nor rule any out.
 */
static void price_pieces(uint32_t *costs, const pws_policy *policy, const pws_password *password,
                         uint32_t from) {
  uint32_t work[WORK_SIZE];
  pws_cover cover;
  pws_cover_start(&cover, policy, password, &EVIDENCE, work);
  for (uint32_t to = 0; to <= LONGEST; to++) costs[to] = IMPOSSIBLE;
  for (uint32_t at = from; at < cover.size; at++) {
    for (uint32_t i = 0; i <= cover.size; i++) cover.best[i] = i == from ? 0 : PWS_NO_WAY;
    pws_cover_match(&cover, at);
    for (uint32_t to = from + 1; to <= cover.size; to++) {
      if (cover.best[to] / 2 < costs[to]) costs[to] = cover.best[to] / 2;
    }
  }
}

static uint32_t cheapest_by_brute_force(const pws_policy *policy, const pws_password *password) {
  uint32_t size = (uint32_t)password->folded_size;
  uint32_t costs[LONGEST][LONGEST + 1] = {{0}};
  for (uint32_t from = 0; from < size; from++) price_pieces(costs[from], policy, password, from);

  uint32_t cheapest = IMPOSSIBLE;
  for (uint32_t cuts = 1U << size >> 1; cuts < 1U << size; cuts++) {
    uint32_t total = 0;
    for (uint32_t from = 0, to = 1; to <= size; to++) {
      if (!(cuts >> (to - 1) & 1)) continue;
      total += costs[from][to];
      from = to;
    }
    if (total < cheapest) cheapest = total;
  }
  return cheapest;
}

static size_t draw_text(uint8_t *text) {
  size_t size = 1 + test_random() % LONGEST;
  for (size_t at = 0; at < size;) {
    const char *fragment = FRAGMENTS[test_random() % (sizeof FRAGMENTS / sizeof *FRAGMENTS)];
    if (test_random() % 4 == 0) text[at++] = (uint8_t)('!' + test_random() % 94);
    while (*fragment && at < size) text[at++] = (uint8_t)*fragment++;
  }
  return size;
}

int main(void) {
  pws_key *keys = test_keys(2000);
  for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) keys[i * 300] = test_text(WORDS[i]);
  pws_filter filters[2];
  uint8_t *with_model = test_build(&filters[0], keys, 2000, pws_plan_weighted(2000));
  uint8_t *without = test_build(&filters[1], keys, 400, pws_plan_weighted(400));
  pws_filter unpruned[2] = {filters[0], filters[1]};
  unpruned[0].cheapest_tier = unpruned[1].cheapest_tier = 0;

  for (int trial = 0; trial < 4000; trial++) {
    uint8_t text[LONGEST];
    size_t size = draw_text(text);
    pws_password password = {text, size, text, size};
    uint8_t *work = malloc(pws_check_work_size(size));
    EXPECT(work);
    pws_policy policy = {.filters = filters, .filter_count = 2};
    uint32_t cheapest =
        cheapest_by_brute_force(&(pws_policy){.filters = unpruned, .filter_count = 2}, &password);
    EXPECT(pws_estimate_cost(&policy, &password, &EVIDENCE, PWS_NO_CEILING, work).cost == cheapest);
    /* The lower the ceiling, the more is pruned, so this one leaves no room for error. */
    EXPECT(pws_estimate_cost(&policy, &password, &EVIDENCE, cheapest + 1, work).cost == cheapest);
    for (size_t i = 0; i < pws_check_work_size(size); i++) EXPECT(work[i] == 0);
    free(work);
  }
  free(with_model);
  free(without);
  free(keys);
  return 0;
}
