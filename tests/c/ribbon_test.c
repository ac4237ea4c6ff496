/* The ribbon filter, from the solver up to ranks. */
#include "filter/format/log2.h"
#include "filter/model/model.h"
#include "filter/ribbon/solve.h"
#include "keys.h"

static uint32_t rank_of(const pws_filter *filter, pws_key key) {
  uint32_t rank = pws_filter_rank(filter, key.bytes, key.size);
  EXPECT(pws_filter_has(filter, key.bytes, key.size) == (rank > 0));
  return rank;
}

/* Every size across the dense, one-window and banded shards, then on past several shards. */
static void test_every_size_misses_nothing(void) {
  pws_key *keys = test_keys(20000);
  for (size_t count = 1; count <= 20000; count += count < 300 ? 1 : count / 5) {
    pws_filter filter;
    uint8_t *file = test_build(&filter, keys, count, pws_plan_weighted(count));
    EXPECT(filter.header.entries == count);
    for (size_t i = 0; i < count; i++) {
      size_t tier = i < 1000 ? 1000 : i < 10000 ? 10000 : count;
      EXPECT(rank_of(&filter, keys[i]) == (tier < count ? tier : count));
    }
    EXPECT(filter.header.file_size <= 110 + count * 41 / 10);
    free(file);
  }
  free(keys);
}

/* Also shows that pws_filter_false_rate, from which the tiny rates are computed, tells the truth.
 */
static void test_false_positives_are_as_stated(size_t count, pws_plan plan) {
  pws_key *keys = test_keys(count);
  pws_filter filter;
  uint8_t *file = test_build(&filter, keys, count, plan);
  double counted = 0;
  double expected = 0;
  for (size_t i = count; i < count + 200000; i++) {
    char room[TEST_KEY_ROOM];
    pws_key key = test_key(room, i);
    counted += rank_of(&filter, key) > 0;
    expected += pws_filter_false_rate(&filter, key.bytes, key.size);
  }
  EXPECT(expected > 100 && test_count_agrees(counted, expected));
  if (plan.model_rows == 0) EXPECT(expected == 200000.0 / (1 << plan.widths.min));
  free(file);
  free(keys);
}

static void test_size_is_near_the_bound(uint8_t width) {
  enum { COUNT = 200000 };
  pws_key *keys = test_keys(COUNT);
  pws_filter filter;
  free(test_build(&filter, keys, COUNT, pws_plan_uniform(COUNT, width)));
  EXPECT(filter.header.file_size * 8 * 1000 <= (uint64_t)COUNT * width * 1005);
  free(keys);
}

static void test_solver(const pws_shard_key *keys, size_t count, size_t members) {
  pws_solver solver = {0};
  pws_shard shard = {.width = 32};
  EXPECT(pws_solver_solve(&solver, &shard, keys, count) == PWS_OK);
  for (size_t i = 0; i < count; i++) {
    EXPECT(pws_shard_contains(&shard, solver.columns, keys[i]) == (i < members));
  }
  pws_solver_free(&solver);
}

static void test_solver_never_fails(void) {
  enum { OVERFULL = 60000 }; /* too many for a band of 128 without growing */
  pws_shard_key *keys = malloc(OVERFULL * sizeof *keys);
  EXPECT(keys);
  for (size_t i = 0; i < OVERFULL; i++) {
    keys[i] = (pws_shard_key){test_random(), (uint32_t)test_random()};
  }
  test_solver(keys, 0, 0);
  test_solver(keys, OVERFULL, OVERFULL);
  keys[499] = (pws_shard_key){keys[7].hash, ~keys[7].fingerprint};
  test_solver(keys, 500, 499);
  free(keys);
}

static void test_a_repeated_key_keeps_its_better_rank(void) {
  pws_key *keys = test_keys(3000);
  keys[2500] = keys[5];
  pws_filter filter;
  uint8_t *file = test_build(&filter, keys, 3000, pws_plan_weighted(3000));
  EXPECT(rank_of(&filter, keys[5]) == 1000);
  free(file);
  free(keys);
}

static void test_model_rows_are_prefix_codes(void) {
  enum { COUNT = 60000 };
  pws_key *keys = test_keys(COUNT);
  pws_filter filter;
  uint8_t *file = test_build(&filter, keys, COUNT, pws_plan_weighted(COUNT));
  EXPECT(filter.lists->model.pairs == filter.lists->model.rows + PWS_MAX_MODEL_ROWS * PWS_ROW_SIZE);
  for (size_t row = 0; row < PWS_MAX_MODEL_ROWS; row++) {
    double shares = 0;
    for (uint32_t s = 0; s < PWS_SYMBOLS; s++) {
      uint32_t cost = pws_row_cost(filter.lists->model.rows + row * PWS_ROW_SIZE, s);
      shares += ldexp(s == PWS_SYMBOL_OTHER ? 1 << PWS_OTHER_BITS : 1, -(int)cost);
    }
    EXPECT(shares > 0.49 && shares <= 1);
  }
  EXPECT(pws_filter_false_rate(&filter, (const uint8_t *)"key7", 4) == ldexp(1, -8));
  EXPECT(pws_filter_false_rate(&filter, (const uint8_t *)"qj9zsxnwxtur", 12) == ldexp(1, -32));
  free(file);
  free(keys);
}

static void test_bad_plans_are_refused(void) {
  pws_key *keys = test_keys(2000);
  pws_plan plans[7];
  for (size_t i = 0; i < 7; i++) plans[i] = pws_plan_weighted(2000);
  plans[0].widths.min = 0;
  plans[1].widths.max = 33;
  plans[2].model_rows = 37;
  plans[3].model_rows = 0;
  plans[4].tier_count = 1;
  plans[5].tiers[1].rank = 1000;
  plans[6].tier_count = PWS_MAX_TIERS + 1;
  uint8_t *file = NULL;
  size_t size = 0;
  for (size_t i = 0; i < 7; i++) {
    EXPECT(pws_build(&file, &size, keys, 2000, &plans[i]) == PWS_BAD_ARGUMENT);
  }
  EXPECT(pws_build(&file, &size, keys, 0, &plans[0]) == PWS_NO_ENTRIES && !file);
  free(keys);
}

static void test_log2(void) {
  for (unsigned i = 0; i < 6400; i++) {
    uint64_t x = test_random() >> i % 64 | 1;
    double error = log2((double)x) * 64 - pws_log2(x, 6);
    EXPECT(error > -1e-6 && error < 1.001);
  }
}

int main(void) {
  test_every_size_misses_nothing();
  test_false_positives_are_as_stated(3, pws_plan_uniform(3, 1));
  test_false_positives_are_as_stated(100, pws_plan_uniform(100, 5));
  test_false_positives_are_as_stated(20000, pws_plan_uniform(20000, 9));
  test_false_positives_are_as_stated(20000, pws_plan_weighted(20000));
  test_size_is_near_the_bound(8);
  test_size_is_near_the_bound(16);
  test_solver_never_fails();
  test_a_repeated_key_keeps_its_better_rank();
  test_model_rows_are_prefix_codes();
  test_bad_plans_are_refused();
  test_log2();
  return 0;
}
