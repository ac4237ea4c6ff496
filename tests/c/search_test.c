/* The estimator's search: it hides no entry, and its pieces add up. oracle_test.c shows that it is
 * exact. */
#include "estimate/search/estimate.h"
#include "keys.h"

enum { COUNT = 3000, LONGEST = 80 };

static pws_piece pieces[LONGEST];

/* The work area has no room to spare, and must come back wiped. */
static pws_explanation explain(const pws_filter *filter, const char *text, uint32_t *cost) {
  size_t size = strlen(text), work_size = pws_check_work_size(size);
  uint8_t *work = malloc(work_size);
  EXPECT(work);
  memset(work, 0xff, work_size);
  const uint8_t *bytes = (const uint8_t *)text;
  pws_explanation explanation = {.pieces = pieces};
  pws_question question = {.password = {bytes, size, bytes, size}};
  pws_policy policy = {.filters = filter, .filter_count = 1, .max_length = LONGEST};
  *cost = pws_judge(&policy, &question, work, &explanation).cost;
  for (size_t i = 0; i < work_size; i++) EXPECT(work[i] == 0);
  free(work);
  return explanation;
}

/* The match of the cheapest cover that begins at a position, or the last before it. */
static pws_match match_at(const pws_filter *filter, const char *text, size_t at) {
  size_t size = strlen(text);
  void *work = malloc(pws_check_work_size(size));
  EXPECT(work);
  const uint8_t *bytes = (const uint8_t *)text;
  pws_question question = {.password = {bytes, size, bytes, size}};
  pws_estimate estimate;
  pws_estimate_cost(&estimate, &(pws_policy){.filters = filter, .filter_count = 1}, &question,
                    question.password, work, true);
  pws_match match;
  do match = pws_step_back(&estimate.last, estimate.nodes, &estimate.scan.text);
  while (match.from > at);
  free(work);
  return match;
}

/* Half the keys are far out of a short reach, and each must still cost no more than an entry does.
 */
static void test_no_entry_is_hidden(uint8_t slope, uint8_t slack) {
  pws_key *keys = test_keys(COUNT);
  pws_plan plan = pws_plan_weighted(COUNT);
  plan.widths.min = 24;
  plan.reach = (pws_reach){plan.reach.longest, slope, slack};
  static pws_filter filter;
  uint8_t *file = test_build(&filter, keys, COUNT, plan);
  EXPECT((filter.lists->bridges.shards > 0) == (slope > 0));

  static const char *const AROUND[][2] = {{"", "z"}, {"z", ""}, {"%z", "!"}};
  for (size_t i = 0; i < COUNT; i++) {
    const char *const *around = AROUND[i % 3];
    char text[LONGEST];
    snprintf(text, sizeof text, "%s%.*s%s", around[0], (int)keys[i].size, keys[i].bytes, around[1]);
    pws_match match = match_at(&filter, text, strlen(around[0]));
    EXPECT(match.from == strlen(around[0]) && match.to - match.from == keys[i].size &&
           match.cost < PWS_BITS(25));
  }
  free(file);
  free(keys);
}

static void test_pieces_tile_and_add_up(void) {
  static const char *const FRAGMENTS[] = {
      "key12", "k3y4", "21yek", "1987",     "0412",         "abc",   "zaq1",   "aaabbb",
      "a1b2c", "-",    " ",     "\xc3\xa9", "\xed\x95\x9c", "|\\/|", "+1 415",
  };
  pws_key *keys = test_keys(COUNT);
  static pws_filter filter;
  uint8_t *file = test_build(&filter, keys, COUNT, pws_plan_weighted(COUNT));
  for (int trial = 0; trial < 4000; trial++) {
    char text[LONGEST] = "";
    size_t size = 0;
    for (uint64_t left = test_random() % 12; left > 0; left--) {
      const char *fragment = FRAGMENTS[test_random() % (sizeof FRAGMENTS / sizeof *FRAGMENTS)];
      size += (size_t)snprintf(text + size, sizeof text - size, "%s", fragment);
    }
    size_t characters = pws_count_code_points((const uint8_t *)text, size);
    uint32_t cost = 0, end = 0;
    pws_explanation explanation = explain(&filter, text, &cost);
    for (const pws_piece *piece = pieces; piece < pieces + explanation.piece_count; piece++) {
      EXPECT(piece->start == end && piece->end > end && piece->cost <= cost);
      end = piece->end;
      cost -= piece->cost;
    }
    EXPECT(end == characters && cost == 0);
  }
  free(file);
  free(keys);
}

int main(void) {
  test_no_entry_is_hidden(0, 0);
  test_no_entry_is_hidden(14, 5);
  test_no_entry_is_hidden(1, 0);
  test_pieces_tile_and_add_up();
  return 0;
}
