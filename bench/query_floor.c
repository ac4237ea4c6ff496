/* query_floor FILTER < KEYS: prints the nanoseconds a key for hashing alone, then for a look-up. */
#include <string.h>
#include <time.h>

#include "filter/format/hash.h"
#include "filter_file.h"

enum { MAX_KEYS = 100000, KEY_ROOM = 32, ROUNDS = 30 };

static char text[MAX_KEYS][KEY_ROOM];
static pws_key keys[MAX_KEYS];
static size_t count;
static volatile uint64_t sink;

/* With no filter, the keys are only hashed. */
static double best_time(const pws_filter *filter) {
  clock_t best = CLOCKS_PER_SEC;
  for (int round = 0; round < ROUNDS; round++) {
    clock_t start = clock();
    for (const pws_key *key = keys; key < keys + count; key++) {
      sink =
          filter ? pws_filter_has(filter, key->bytes, key->size) : pws_hash(key->bytes, key->size);
    }
    clock_t taken = clock() - start;
    if (taken < best) best = taken;
  }
  return 1e9 * (double)best / CLOCKS_PER_SEC / (double)count;
}

int main(int argc, char **argv) {
  pws_filter filter;
  if (argc != 2 || !open_filter_file(&filter, argv[1])) return 2;
  for (; count < MAX_KEYS && fgets(text[count], KEY_ROOM, stdin); count++) {
    keys[count] = (pws_key){(const uint8_t *)text[count], strcspn(text[count], "\n")};
  }
  printf("[%f, %f]\n", best_time(NULL), best_time(&filter));
  return 0;
}
