/* Filters of numbered keys, for tests. */
#ifndef PWS_TEST_KEYS_H
#define PWS_TEST_KEYS_H

#include <string.h>

#include "pwsieve.h"
#include "test.h"

enum { TEST_KEY_ROOM = 24 };

static inline pws_key test_text(const char *text) {
  return (pws_key){(const uint8_t *)text, strlen(text)};
}

/* Key number `index`: short and regular if even, long and random if odd, so that widths differ. */
static inline pws_key test_key(char room[TEST_KEY_ROOM], size_t index) {
  unsigned long long noise = pws_hash_derive(index, 0) >> index % 48;
  if (index % 2 == 0) {
    snprintf(room, TEST_KEY_ROOM, "key%u", (unsigned)index);
  } else {
    snprintf(room, TEST_KEY_ROOM, "%llx-%x", noise, (unsigned)index & 0xffffff);
  }
  return test_text(room);
}

/* The first `count` keys, in one allocation. */
static inline pws_key *test_keys(size_t count) {
  pws_key *keys = malloc(count * (sizeof *keys + TEST_KEY_ROOM));
  EXPECT(keys);
  char *text = (char *)(keys + count);
  for (size_t i = 0; i < count; i++) keys[i] = test_key(text + i * TEST_KEY_ROOM, i);
  return keys;
}

/* Builds and opens a filter. The file, which the caller frees, has no room to spare, so that a read
 * past its end is caught. */
static inline uint8_t *test_build(pws_filter *filter, const pws_key *keys, size_t count,
                                  pws_plan plan) {
  uint8_t *built = NULL;
  size_t size = 0;
  EXPECT(pws_build(&built, &size, keys, count, &plan) == PWS_OK);
  uint8_t *file = realloc(built, size);
  EXPECT(file && pws_filter_open(filter, file, size) == PWS_OK);
  return file;
}

#endif
