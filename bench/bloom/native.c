/* The native half of bloom.bench.ts. Each mode prints JSON.
 *
 *     rate  CAPACITY FPR BLOCKED RANDOM FILTERS QUERIES
 *     speed CAPACITY FPR KEYS ROUNDS */
#include <bloom.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "filter/format/hash.h"
#include "pwsieve/bloom.h"

typedef struct {
  uint8_t bytes[15], size;
} key;

/* K0, K1 and so on, by counting in place. */
static void advance(key *k) {
  size_t at = k->size - 1U;
  for (; k->bytes[at] == '9'; at--) k->bytes[at] = '0';
  if (at > 0) {
    k->bytes[at]++;
  } else {
    k->bytes[1] = '1';
    k->bytes[k->size++] = '0';
  }
}

/* Never the same key twice. */
static const key *next_key(bool random) {
  static key sequential = {"K0", 2}, drawn = {.size = 8};
  static uint32_t count;
  if (random) {
    uint64_t bits = pws_hash_derive(1, count);
    memcpy(drawn.bytes, &bits, sizeof bits);
  } else if (count > 0) {
    advance(&sequential);
  }
  count++;
  return random ? &drawn : &sequential;
}

static pws_bloom *create(pws_bloom_options options) {
  pws_bloom *bloom;
  if (pws_bloom_create(&bloom, &options) != PWS_OK) abort();
  return bloom;
}

static void count_rate(pws_bloom_options options, bool random, double filters, double queries) {
  double hits = 0, reported = 0;
  for (uint64_t f = 0; f < (uint64_t)filters; f++) {
    pws_bloom *bloom = create(options);
    for (uint64_t i = 0; i < options.capacity; i++) {
      const key *k = next_key(random);
      pws_bloom_add_exclusive(bloom, k->bytes, k->size);
    }
    for (uint64_t i = 0; i < (uint64_t)queries; i++) {
      const key *k = next_key(random);
      hits += pws_bloom_has(bloom, k->bytes, k->size);
    }
    reported += pws_bloom_describe(bloom).rate / filters;
    pws_bloom_free(bloom);
  }
  printf("{\"hits\": %.0f, \"reported\": %g}\n", hits, reported);
}

/* Prints the processor's nanoseconds for each key, as the next item of a JSON array. */
#define TIME(keys, call)                                                                           \
  do {                                                                                             \
    clock_t start = clock();                                                                       \
    for (const key *k = (keys); k < (keys) + count; k++) (void)(call);                             \
    printf("%s%.2f", items++ ? ", " : "",                                                          \
           (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / (double)count);                      \
  } while (0)

/* Add, hit and miss for libbloom; then the same and an exclusive add, for each layout. */
static void time_round(pws_bloom_options options, const key *members, size_t count) {
  const key *strangers = members + count;
  int items = 0;
  struct bloom peer;
  if (bloom_init(&peer, (int)options.capacity, options.fpr) != 0) abort();
  TIME(members, bloom_add(&peer, k->bytes, k->size));
  TIME(members, bloom_check(&peer, k->bytes, k->size));
  TIME(strangers, bloom_check(&peer, k->bytes, k->size));
  bloom_free(&peer);
  for (int blocked = 0; blocked < 2; blocked++) {
    options.blocked = blocked;
    pws_bloom *bloom = create(options);
    TIME(members, pws_bloom_add(bloom, k->bytes, k->size));
    TIME(members, pws_bloom_has(bloom, k->bytes, k->size));
    TIME(strangers, pws_bloom_has(bloom, k->bytes, k->size));
    pws_bloom_free(bloom);
    bloom = create(options);
    TIME(members, pws_bloom_add_exclusive(bloom, k->bytes, k->size));
    pws_bloom_free(bloom);
  }
}

static void time_rounds(pws_bloom_options options, size_t count, double rounds) {
  key *keys = calloc(2 * count, sizeof *keys);
  if (!keys) abort();
  for (size_t i = 0; i < 2 * count; i++) keys[i] = *next_key(false);
  for (int round = 0; round < (int)rounds; round++) {
    printf(round ? "], [" : "[[");
    time_round(options, keys, count);
  }
  puts("]]");
  free(keys);
}

int main(int argc, char **argv) {
  double numbers[6] = {0};
  if (argc < 5 || argc > 8) return 2;
  for (int i = 2; i < argc; i++) numbers[i - 2] = strtod(argv[i], NULL);
  pws_bloom_options options = {.capacity = (uint64_t)numbers[0], .fpr = numbers[1]};
  if (strcmp(argv[1], "speed") == 0) {
    time_rounds(options, (size_t)numbers[2], numbers[3]);
  } else {
    options.blocked = numbers[2] != 0;
    count_rate(options, numbers[3] != 0, numbers[4], numbers[5]);
  }
  return 0;
}
