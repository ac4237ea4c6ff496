#include <string.h>

#include "filter/bloom/plan.h"
#include "filter/bloom/probe.h"
#include "filter/bloom/word.h"
#include "test.h"

#define KEY(number) (const uint8_t *)&(uint64_t){number}, sizeof(uint64_t)

static pws_bloom *filled(pws_bloom_options options, uint64_t first, uint64_t end) {
  pws_bloom *bloom;
  EXPECT(pws_bloom_create(&bloom, &options) == PWS_OK);
  for (uint64_t i = first; i < end; i++) {
    (i % 2 ? pws_bloom_add : pws_bloom_add_exclusive)(bloom, KEY(i));
  }
  return bloom;
}

static uint8_t *saved(const pws_bloom *bloom) {
  uint8_t *file = malloc(pws_bloom_file_size(bloom));
  EXPECT(file);
  pws_bloom_save(bloom, file);
  return file;
}

static void expect_same_and_free(pws_bloom *a, pws_bloom *b) {
  uint8_t *a_file = saved(a), *b_file = saved(b);
  EXPECT(pws_bloom_file_size(a) == pws_bloom_file_size(b));
  EXPECT(memcmp(a_file, b_file, pws_bloom_file_size(a)) == 0);
  free(a_file);
  free(b_file);
  pws_bloom_free(a);
  pws_bloom_free(b);
}

static void test_counters_saturate_and_leave_their_neighbours(void) {
  for (int round = 0; round < 10000; round++) {
    uint32_t a = (uint32_t)test_random(), b = (uint32_t)test_random(), used = 0;
    for (uint32_t shift = 0; shift < 32; shift += 4) {
      uint32_t x = a >> shift & 15, y = b >> shift & 15, one = UINT32_C(1) << shift;
      EXPECT((pws_word_merge(a, b, 4) >> shift & 15) == (x + y < 15 ? x + y : 15));
      EXPECT(pws_word_step(a, shift, 1) == (x == 15 ? a : a + one));
      EXPECT(pws_word_step(a, shift, -1) == (x == 15 || x == 0 ? a : a - one));
      used += x > 0;
    }
    EXPECT(pws_word_used(a, 4) == used);
  }
}

static void test_positions_pass_32_bits(void) {
  pws_bloom_plan plan;
  EXPECT(pws_bloom_plan_make(&plan, &(pws_bloom_options){.capacity = 10000000000, .fpr = 0.01}));
  for (int blocked = 0; blocked < 2; blocked++) {
    plan.shape.blocked = blocked;
    int tenths[10] = {0};
    for (int i = 0; i < 10000; i++) {
      pws_probe probe = pws_probe_start(&plan.shape, test_random());
      tenths[pws_probe_next(&probe) * 10 / plan.shape.cells]++;
    }
    for (int i = 0; i < 10; i++) EXPECT(test_count_agrees(tenths[i], 1000));
  }
}

static void test_size_is_near_the_textbook(void) {
  for (int digits = 1; digits <= 9; digits++) {
    pws_bloom_options options = {.capacity = 1000000, .fpr = pow(10, -digits)};
    pws_bloom_plan plan;
    EXPECT(pws_bloom_plan_make(&plan, &options));
    double ratio = (double)plan.shape.cells / (-1e6 * log(options.fpr) / (log(2) * log(2)));
    EXPECT(ratio >= 1 && ratio < 1.005);
  }
}

static void test_bad_options_are_refused(void) {
  const pws_bloom_options bad[] = {
      {.capacity = 0, .fpr = 0.1},         {.capacity = UINT64_MAX, .fpr = 0.1},
      {.capacity = 9, .fpr = 0},           {.capacity = 9, .fpr = 1},
      {.capacity = 9, .fpr = -1},          {.capacity = 9, .fpr = NAN},
      {.capacity = 1000000, .fpr = 1e-15}, {.capacity = 9, .fpr = 0.1, .folding = (pws_folding)2},
  };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    pws_bloom *bloom;
    EXPECT(pws_bloom_create(&bloom, &bad[i]) == PWS_BAD_ARGUMENT && !bloom);
  }
}

/* The rest run on each kind and layout. */

static void test_every_size_survives_a_file(pws_bloom_options options) {
  for (options.capacity = 1; options.capacity < 5000;
       options.capacity += options.capacity / 8 + 1) {
    pws_bloom *bloom = filled(options, 0, options.capacity), *loaded;
    uint8_t *file = saved(bloom);
    size_t size = pws_bloom_file_size(bloom);
    EXPECT(pws_bloom_load(&loaded, file, size) == PWS_OK);
    pws_header header;
    pws_cursor body;
    pws_bloom_view view;
    EXPECT(pws_envelope_open(&header, &body, file, size) == PWS_OK && header.entries > 0);
    EXPECT(pws_bloom_view_open(&view, &header, &body));
    for (uint64_t i = 0; i < 3 * options.capacity; i++) {
      bool present = pws_bloom_has(loaded, KEY(i));
      EXPECT(present || i >= options.capacity);
      EXPECT(pws_bloom_view_contains(&view, pws_hash(KEY(i))) == present);
    }
    free(file);
    expect_same_and_free(bloom, loaded);
  }
}

/* The count must match the rate that the filters report, and that the rate that was asked for. */
static void expect_rate(pws_bloom_options options, uint64_t filters, uint64_t queries) {
  double counted = 0, reported = 0;
  for (uint64_t f = 0; f < filters; f++) {
    pws_bloom *bloom = filled(options, f << 32, (f << 32) + options.capacity);
    for (uint64_t i = 0; i < queries; i++) counted += pws_bloom_has(bloom, KEY(~i));
    reported += pws_bloom_describe(bloom).rate / (double)filters;
    pws_bloom_free(bloom);
  }
  EXPECT(test_count_agrees(counted, reported * (double)(filters * queries)));
  EXPECT(reported < 1.1 * options.fpr && (options.blocked || reported > 0.85 * options.fpr));
}

static void test_estimates(pws_bloom_options options) {
  options.capacity = 20000;
  expect_rate(options, 1, 200000);
  for (uint64_t count = 0; count <= options.capacity; count += 10000) {
    pws_bloom *bloom = filled(options, 0, count);
    EXPECT(fabs(pws_bloom_describe(bloom).count - (double)count) <= 0.01 * (double)count);
    pws_bloom_free(bloom);
  }
  options.capacity = 10;
  pws_bloom *full = filled(options, 0, 20000);
  pws_bloom_info info = pws_bloom_describe(full);
  EXPECT(info.fill == 1 && info.rate == 1 && isinf(info.count));
  pws_bloom_free(full);
}

static void test_union(pws_bloom_options options) {
  pws_bloom *a = filled(options, 0, 400), *b = filled(options, 400, 1000);
  EXPECT(pws_bloom_union(a, b) == PWS_OK);
  pws_bloom_free(b);
  pws_bloom_options unlike[] = {options, options, options, options, options};
  unlike[0].capacity++;
  unlike[1].fpr /= 2;
  unlike[2].counting ^= true;
  unlike[3].blocked ^= true;
  unlike[4].folding = PWS_FOLDING_NFKC_LOWER;
  for (size_t i = 0; i < sizeof unlike / sizeof *unlike; i++) {
    b = filled(unlike[i], 1000, 2000);
    EXPECT(pws_bloom_union(a, b) == PWS_BAD_ARGUMENT);
    pws_bloom_free(b);
  }
  expect_same_and_free(a, filled(options, 0, 1000));
}

static void test_delete(pws_bloom_options options) {
  pws_bloom *bloom = filled(options, 0, 1000);
  for (uint64_t i = 500; i < 1000; i++) EXPECT(pws_bloom_delete(bloom, KEY(i)) == options.counting);
  for (uint64_t i = 1000; i < 2000; i++) {
    EXPECT(pws_bloom_has(bloom, KEY(i)) || !pws_bloom_delete(bloom, KEY(i)));
  }
  expect_same_and_free(bloom, filled(options, 0, options.counting ? 500 : 1000));
}

static pws_status load_status(const uint8_t *file, size_t size) {
  pws_bloom *bloom;
  pws_status status = pws_bloom_load(&bloom, file, size);
  EXPECT((status == PWS_OK) == (bloom != NULL));
  if (bloom) EXPECT(pws_bloom_describe(bloom).fill <= 1);
  pws_bloom_free(bloom);
  return status;
}

static void test_damage_is_refused(pws_bloom_options options) {
  options.capacity = 30;
  pws_bloom *bloom = filled(options, 0, 3000);
  uint8_t *file = saved(bloom);
  size_t size = pws_bloom_file_size(bloom);
  for (size_t cut = 0; cut < size; cut++) EXPECT(load_status(file, cut) != PWS_OK);
  for (size_t bit = 0; bit < 8 * size; bit++) {
    file[bit / 8] ^= (uint8_t)(1 << bit % 8);
    EXPECT(load_status(file, size) != PWS_OK);
    pws_checksum_write(file, size);
    load_status(file, size); /* may be a good file now, and must be safe to use if so */
    pws_bloom_save(bloom, file);
  }
  /* Well sealed, but out of range. The last word holds the probes and then the layout. */
  const uint64_t bad[][2] = {
      {PWS_AT_CELLS, 0},    {PWS_AT_CELLS, 1024}, {PWS_AT_CELLS, UINT64_MAX},
      {PWS_AT_CAPACITY, 0}, {PWS_AT_FPR, 0},      {PWS_AT_FPR, UINT64_C(0x3ff0) << 48},
      {PWS_AT_PROBES, 0},   {PWS_AT_PROBES, 65},  {PWS_AT_PROBES, UINT64_C(2) << 32 | 7},
  };
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    pws_bloom_save(bloom, file);
    pws_store64(file + PWS_HEADER_SIZE + bad[i][0], bad[i][1]);
    pws_checksum_write(file, size);
    EXPECT(load_status(file, size) == PWS_BAD_FIELD);
  }
  free(file);
  pws_bloom_free(bloom);
}

int main(void) {
  test_counters_saturate_and_leave_their_neighbours();
  test_positions_pass_32_bits();
  test_size_is_near_the_textbook();
  test_bad_options_are_refused();
  expect_rate((pws_bloom_options){.capacity = 20, .fpr = 1e-2}, 1000, 500);
  expect_rate((pws_bloom_options){.capacity = 20, .fpr = 1e-6}, 1000, 5000);
  for (int variant = 0; variant < 4; variant++) {
    pws_bloom_options options = {1000, 0.01, variant & 1, variant & 2, PWS_FOLDING_NONE};
    test_every_size_survives_a_file(options);
    test_estimates(options);
    test_union(options);
    test_delete(options);
    test_damage_is_refused(options);
  }
  return 0;
}
