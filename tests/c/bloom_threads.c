/* Runs under ThreadSanitizer. Threads work at once on a filter so small that they keep meeting in
 * one word, and must leave exactly the bytes that one thread would. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>

#include "pwsieve/bloom.h"
#include "test.h"

#define KEY(number) (const uint8_t *)&(uint64_t){number}, sizeof(uint64_t)

enum { THREADS = 4, KEYS = 2000, ROUNDS = 200, MAX_FILE_SIZE = 16384 };

static pws_bloom_options options = {.capacity = KEYS, .fpr = 0.01};
static pws_bloom *shared;
static atomic_int arrived;

static pws_bloom *create(void) {
  pws_bloom *bloom;
  EXPECT(pws_bloom_create(&bloom, &options) == PWS_OK);
  EXPECT(pws_bloom_file_size(bloom) <= MAX_FILE_SIZE);
  return bloom;
}

/* The first thread adds its keys by way of a union, and the second takes a copy as it goes. */
static void *work(void *argument) {
  uint64_t first = *(uint64_t *)argument;
  pws_bloom *own = create(), *target = first == 0 ? own : shared;
  for (arrived++; arrived < THREADS;) sched_yield();
  for (uint64_t i = first; i < KEYS; i += THREADS) {
    pws_bloom_add(target, KEY(i));
    EXPECT(pws_bloom_has(target, KEY(i)));
    if (options.counting) {
      pws_bloom_add(shared, KEY(~i));
      EXPECT(pws_bloom_delete(shared, KEY(~i)));
    }
  }
  EXPECT(pws_bloom_union(shared, own) == PWS_OK);
  pws_bloom_free(own);
  if (first == 1) {
    uint8_t file[MAX_FILE_SIZE];
    pws_bloom_save(shared, file);
    EXPECT(pws_bloom_load(&own, file, pws_bloom_file_size(shared)) == PWS_OK);
    for (uint64_t i = first; i < KEYS; i += THREADS) EXPECT(pws_bloom_has(own, KEY(i)));
    pws_bloom_free(own);
  }
  return NULL;
}

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    options.counting = round % 2;
    shared = create();
    arrived = 0;
    pthread_t threads[THREADS];
    uint64_t firsts[THREADS];
    for (uint64_t i = 0; i < THREADS; i++) {
      firsts[i] = i;
      EXPECT(pthread_create(&threads[i], NULL, work, &firsts[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_join(threads[i], NULL) == 0);

    pws_bloom *serial = create();
    for (uint64_t i = 0; i < KEYS; i++) pws_bloom_add_exclusive(serial, KEY(i));
    static uint8_t expected[MAX_FILE_SIZE], found[MAX_FILE_SIZE];
    pws_bloom_save(serial, expected);
    pws_bloom_save(shared, found);
    EXPECT(memcmp(expected, found, pws_bloom_file_size(serial)) == 0);
    pws_bloom_free(serial);
    pws_bloom_free(shared);
  }
  return 0;
}
