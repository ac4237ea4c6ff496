#include <string.h>

#include "filter/build/fit.h"
#include "filter/build/rates.h"
#include "lists/reader.h"
#include "test.h"

static pws_reader reader;
static pws_tally tally;

/* Stands in for Unicode: takes text as it is, and refuses the one byte that UTF-8 never has. */
static size_t fold(uint8_t *key, size_t room, const uint8_t *password, size_t size) {
  EXPECT(size <= room);
  memcpy(key, password, size);
  return memchr(password, 0xff, size) ? 0 : size;
}

/* The reader may change its text, and must stay inside it. */
static void read_more(const char *text, size_t size) {
  uint8_t *copy = malloc(size + 1);
  EXPECT(copy);
  memcpy(copy + 1, text, size);
  reader = (pws_reader){.tally = &tally, .options.fold = fold};
  EXPECT(pws_reader_add_lines(&reader, copy + 1, size) == PWS_LIST_OK);
  EXPECT(pws_tally_settle(&tally) == PWS_LIST_OK);
  free(copy);
}

static void read_list(const char *text) {
  pws_tally_free(&tally);
  read_more(text, strlen(text));
}

/* `expected` has a slash after each key. */
static bool ranks_as(const char *expected, uint32_t min_weight) {
  EXPECT(pws_tally_rank(&tally, min_weight) == PWS_LIST_OK);
  for (size_t i = 0; i < tally.count; expected += tally.keys[i++].size + 1) {
    pws_key key = tally.keys[i];
    if (strcspn(expected, "/") != key.size || memcmp(expected, key.bytes, key.size) != 0)
      return false;
  }
  return *expected == '\0';
}

static void every_line_is_accounted_for(void) {
  read_list("#!comment: x\r\nAbc\r\n\r\nabc\rb\xff\n\xef\xbb\xbf#1 \n$HEX[613A62]\n$HEX[6]");
  EXPECT(ranks_as("abc/#1 /a:b/$hex[6]/", 0));
  EXPECT(reader.line == 8);
  EXPECT(reader.entries.count == 5);
  EXPECT(reader.comments.count == 1);
  EXPECT(reader.blank.first == 3);
  EXPECT(reader.not_utf8.first == 5);
  EXPECT(reader.padded.first == 6);
}

static void lists_merge_by_best_rank(void) {
  read_list("a\nb\nc\nd\n");
  read_more("d\ne\n", 4);
  EXPECT(ranks_as("a/d/b/e/c/", 0));
}

static void counts_add_up_to_the_greatest(void) {
  pws_tally_free(&tally);
  tally.counted = true;
  reader = (pws_reader){.tally = &tally};
  uint8_t letters[] = "cbaCdA";
  const uint32_t counts[] = {1, 2, UINT32_MAX, 1, 1, 2};
  for (size_t i = 0; letters[i]; i++) {
    EXPECT(pws_reader_add(&reader, letters + i, 1, counts[i]) == PWS_LIST_OK);
  }
  EXPECT(pws_tally_settle(&tally) == PWS_LIST_OK && ranks_as("a/c/b/", 2));
}

static void the_longest_keys_fit(void) {
  static char text[PWS_MAX_KEY_SIZE];
  pws_tally_free(&tally);
  reader = (pws_reader){.tally = &tally};
  for (size_t i = 0; i < 5; i++) {
    memset(text, 'a' + (int)i % 4, sizeof text);
    EXPECT(pws_reader_add(&reader, (uint8_t *)text, sizeof text, 0) == PWS_LIST_OK);
  }
  EXPECT(pws_tally_settle(&tally) == PWS_LIST_OK && tally.count == 4);
}

static void read_numbers(uint32_t count) {
  pws_tally_free(&tally);
  for (uint32_t i = 0; i < count; i++) {
    size_t size = (size_t)snprintf((char *)pws_tally_room(&tally), 16, "%u", i);
    EXPECT(pws_tally_add(&tally, size, 1) == PWS_LIST_OK);
  }
  EXPECT(pws_tally_settle(&tally) == PWS_LIST_OK && tally.count == count);
}

static void a_size_is_filled_to_the_last_key(void) {
  read_numbers(3000);
  uint8_t *file = NULL;
  size_t size = 0;
  pws_filter filter;
  EXPECT(pws_build_within(&file, &size, tally.keys, tally.count, 16, 20) == PWS_NO_ENTRIES);
  EXPECT(pws_build_within(&file, &size, tally.keys, tally.count, 16, 2000) == PWS_OK);
  EXPECT(size <= 2000 && pws_filter_open(&filter, file, size) == PWS_OK);
  EXPECT(pws_rate_of_human_strings(&filter) == 0x1p-16);
  EXPECT(pws_rate_of_random_strings(&filter, PWS_MAX_SAMPLE_LENGTH) == 0x1p-16);
  size_t one_more = filter.header.entries + 1;
  free(file);

  pws_plan plan = pws_plan_uniform(one_more, 16);
  EXPECT(pws_build(&file, &size, tally.keys, one_more, &plan) == PWS_OK && size > 2000);
  free(file);
}

int main(void) {
  every_line_is_accounted_for();
  lists_merge_by_best_rank();
  counts_add_up_to_the_greatest();
  the_longest_keys_fit();
  a_size_is_filled_to_the_last_key();
  pws_tally_free(&tally);
}
