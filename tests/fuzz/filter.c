/* The input is a file of any kind but SHA-1. It is opened as it is, and again with its
 * lengths and checksums made right, so that the fields are reached. Whatever opens is put to use.
 */
#include "fuzz.h"

static const char *const PASSWORDS[] = {"", "key2", "otter886", "k3y4-01yek", "qj9bsbnzxtuefudk"};
enum { PASSWORD_COUNT = sizeof PASSWORDS / sizeof *PASSWORDS };

static void use_filter(const pws_filter *filter, uint64_t noise) {
  for (size_t i = 0; i < PASSWORD_COUNT + 16; i++) {
    char room[TEST_KEY_ROOM];
    pws_key key = i < PASSWORD_COUNT ? test_text(PASSWORDS[i]) : test_key(room, noise + i);
    uint32_t rank = pws_filter_rank(filter, key.bytes, key.size);
    bool is_a_tier = false;
    const pws_list *list = filter->lists;
    for (uint32_t t = 0; t < list->tier_count; t++) is_a_tier |= rank == list->tiers[t].rank;
    EXPECT(is_a_tier == (rank > 0));
    double rate = pws_filter_false_rate(filter, key.bytes, key.size);
    EXPECT(rate <= 0.5 && (rate > 0 || rank == 0));
    if (i != noise % PASSWORD_COUNT) continue;

    pws_policy policy = {filter, 1, 0, 1024, 3};
    pws_verdict verdict = fuzz_check(&policy, key, &(pws_evidence){0}, 0xff);
    EXPECT(verdict.rank == rank && (verdict.reason == PWS_COMMON) == (rank > 0));
    pws_evidence name = {(const uint8_t *)"\xd0\xba\xd1\x83\xd0\xb6", 6, false, false};
    EXPECT(fuzz_check(&policy, key, &name, 0xff).rank == rank);

    pws_filter indexed = *filter;
    void *index = fuzz_allocate(pws_filter_index_size(&indexed));
    pws_filter_index(&indexed, index);
    policy.filters = &indexed;
    EXPECT(fuzz_check(&policy, key, &(pws_evidence){0}, 0xff).cost == verdict.cost);
    free(index);
  }
}

/* The copy that can be changed answers as the file does, and saves the same fields and cells. */
static void use_bloom(pws_bloom *bloom, const pws_filter *filter, const uint8_t *file,
                      size_t size) {
  EXPECT(pws_bloom_file_size(bloom) == size);
  uint8_t *saved = fuzz_copy(file, size);
  pws_bloom_save(bloom, saved);
  EXPECT(memcmp(saved + PWS_HEADER_SIZE, file + PWS_HEADER_SIZE,
                size - PWS_HEADER_SIZE - PWS_CHECKSUM_SIZE) == 0);
  free(saved);
  pws_bloom_info info = pws_bloom_describe(bloom);
  EXPECT(info.fill >= 0 && info.fill <= 1 && info.rate >= 0 && info.rate <= 1 && info.count >= 0);

  for (size_t i = 0; i < PASSWORD_COUNT; i++) {
    pws_key key = test_text(PASSWORDS[i]);
    EXPECT(pws_bloom_has(bloom, key.bytes, key.size) ==
           (pws_filter_rank(filter, key.bytes, key.size) > 0));
  }
  pws_bloom_add(bloom, file, size);
  EXPECT(pws_bloom_union(bloom, bloom) == PWS_OK && pws_bloom_has(bloom, file, size));
  EXPECT(pws_bloom_delete(bloom, file, size) == info.options.counting);
}

static void try_file(const uint8_t *file, size_t size) {
  pws_filter filter;
  pws_bloom *bloom = NULL;
  bool opens = pws_filter_open(&filter, file, size) == PWS_OK;
  bool loads = pws_bloom_load(&bloom, file, size) == PWS_OK;
  pws_kind kind = filter.header.kind;
  EXPECT(loads == (opens && (kind == PWS_KIND_BLOOM || kind == PWS_KIND_COUNTING_BLOOM)));
  if (opens) use_filter(&filter, pws_load32(file + size - PWS_CHECKSUM_SIZE));
  if (loads) use_bloom(bloom, &filter, file, size);
  pws_bloom_free(bloom);
}

static void seal_parts(uint8_t *next, size_t left) {
  for (uint64_t size = 0; left >= PWS_HEADER_SIZE + PWS_CHECKSUM_SIZE; next += size, left -= size) {
    size = pws_load64(next + PWS_AT_FILE_SIZE);
    if (size < PWS_HEADER_SIZE + PWS_CHECKSUM_SIZE || size > left) size = left;
    pws_store64(next + PWS_AT_FILE_SIZE, size);
    pws_checksum_write(next, size);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  try_file(data, size);
  if (size < PWS_HEADER_SIZE + PWS_CHECKSUM_SIZE) return 0;
  uint8_t *file = fuzz_copy(data, size);
  if (file[PWS_AT_KIND] == PWS_KIND_PACK)
    seal_parts(file + PWS_HEADER_SIZE, size - PWS_HEADER_SIZE - PWS_CHECKSUM_SIZE);
  pws_store64(file + PWS_AT_FILE_SIZE, size);
  pws_checksum_write(file, size);
  try_file(file, size);
  free(file);
  return 0;
}

/* A small ribbon filter of a shape that the bytes of `noise` choose. */
static uint8_t *build_any_shape(size_t *size, uint64_t noise) {
  static const uint32_t ROWS[] = {0, 0, 38, 40};
  uint8_t dice[8];
  pws_store64(dice, noise);
  uint32_t tiers = 1 + dice[0] % PWS_MAX_TIERS, tier_size = 1 + dice[1] % 40;
  size_t count = (size_t)tiers * tier_size;
  pws_plan plan = pws_plan_uniform(count, (uint8_t)(1 + dice[2] % PWS_MAX_WIDTH));
  plan.model_rows = ROWS[dice[3] % 4];
  if (plan.model_rows) plan.widths.min = (uint8_t)(1 + dice[4] % plan.widths.max);
  if (plan.model_rows) plan.reach = (pws_reach){dice[5], dice[6] % 20, dice[7] % 12};
  plan.tier_count = tiers;
  for (uint32_t t = 0; t < tiers; t++) plan.tiers[t] = (pws_tier_plan){(t + 1) * tier_size, t + 1};

  pws_key *keys = test_keys(count);
  uint8_t *file = NULL;
  EXPECT(pws_build(&file, size, keys, count, &plan) == PWS_OK);
  free(keys);
  return file;
}

/* A change of shape moves every later field, which blind changes seldom get right. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  uint64_t noise = pws_hash_derive(seed, 0);
  if (noise >> 56 != 0) return LLVMFuzzerMutate(data, size, room);
  uint8_t *file = build_any_shape(&size, noise);
  if (size > room) size = room;
  memcpy(data, file, size);
  free(file);
  return size;
}
