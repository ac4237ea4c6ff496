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

static pws_list_status read_more(const char *text, size_t size, pws_list_format format,
                                 size_t chunk_size) {
  tally.counted = format == PWS_FORMAT_COUNTS;
  pws_reader_start(&reader, &tally, (pws_reader_options){.format = format, .fold = fold});
  for (size_t at = 0; at < size; at += chunk_size) {
    size_t taken = size - at < chunk_size ? size - at : chunk_size;
    pws_list_status status = pws_reader_feed(&reader, (const uint8_t *)text + at, taken);
    if (status != PWS_LIST_OK) return status;
  }
  return pws_reader_finish(&reader);
}

static pws_list_status read_list(const char *text, pws_list_format format) {
  pws_tally_free(&tally);
  return read_more(text, strlen(text), format, 3);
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

static bool reads_as(const char *text, pws_list_format format, const char *expected) {
  return read_list(text, format) == PWS_LIST_OK && ranks_as(expected, 0);
}

static void every_line_is_accounted_for(void) {
  EXPECT(reads_as("#!comment: x\r\nAbc\r\n\r\nabc\rb\xff\n\xef\xbb\xbf#1 \n$HEX[613A62]\n$HEX[6]",
                  PWS_FORMAT_UNSTATED, "abc/#1 /a:b/$hex[6]/"));
  EXPECT(reader.line == 8);
  EXPECT(reader.fates[PWS_LINE_ENTRY].count == 5);
  EXPECT(reader.fates[PWS_LINE_COMMENT].count == 1);
  EXPECT(reader.fates[PWS_LINE_BLANK].first_line == 3);
  EXPECT(reader.fates[PWS_LINE_NOT_UTF8].first_line == 5);
  EXPECT(reader.fates[PWS_LINE_PADDED].first_line == 6);
}

static void counts_are_found_on_either_side(void) {
  static const char *const cases[][2] = {
      {"      3 12 b\n    812 a\n      9\n", "a/12 b/"},
      {"      3 999\n    812 111\n", "111/999/"},
      {"value|occurrence\nb|c|3\na|812\n", "a/b|c/"},
      {"b:2\na:3\nB:2\n", "b/a/"},
      {"1234\t255\n9999\t244\n", "1234/9999/"},
      {"255\t1234\n244\t9999\n", "1234/9999/"},
      {"b   7\na   99999999999999999999\na 5\n", "a/b/"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    EXPECT(reads_as(cases[i][0], PWS_FORMAT_COUNTS, cases[i][1]));
  }
  EXPECT(read_list("c|1\nb|2\na|3\nc|1\nd|1\n", PWS_FORMAT_COUNTS) == PWS_LIST_OK);
  EXPECT(ranks_as("a/c/b/", 2));
  EXPECT(read_list("a|2\nb|1\nc\n", PWS_FORMAT_COUNTS) == PWS_LIST_NO_COUNT && reader.line == 3);
}

static uint32_t survey_column(const char *cells) {
  uint8_t bytes[64];
  size_t size = (size_t)snprintf((char *)bytes, sizeof bytes, "%s", cells);
  return pws_survey_column((pws_span){bytes, size});
}

static void columns_are_told_by_their_numbers(void) {
  enum { COUNTS = PWS_COLUMN_IS_WHOLE | PWS_COLUMN_MAY_BE_COUNTS };
  EXPECT(survey_column("1\n2\n3\n") ==
         (PWS_COLUMN_IS_WHOLE | PWS_COLUMN_IS_RANKS | PWS_COLUMN_IS_NO_PINS));
  EXPECT(survey_column("9,000\n8e+03\n7000.0\n24 000\n") == (COUNTS | PWS_COLUMN_NEVER_RISES));
  EXPECT(survey_column("0012\n0007\n0420\n") == COUNTS);
  EXPECT(survey_column("0.5\n1.2e-05\n3%\n") == 0);
  EXPECT(survey_column("12\nletmein\ndragon\n") == PWS_COLUMN_HAS_TEXT);
}

static void lists_merge_by_best_rank(void) {
  EXPECT(read_list("a\nb\nc\nd\n", PWS_FORMAT_PLAIN) == PWS_LIST_OK);
  EXPECT(read_more("d\ne\n", 4, PWS_FORMAT_PLAIN, 1) == PWS_LIST_OK);
  EXPECT(ranks_as("a/d/b/e/c/", 0));
}

static void a_line_may_reach_the_limit(void) {
  static char text[5 * PWS_MAX_LINE_SIZE];
  memset(text, 'z', sizeof text);
  text[1] = '\n';
  for (size_t size = PWS_MAX_LINE_SIZE; size + 2 < sizeof text; size = 2 * size - 3) {
    pws_tally_free(&tally);
    pws_list_status status = read_more(text, size + 2, PWS_FORMAT_PLAIN, 1000);
    EXPECT(status == (size > PWS_MAX_LINE_SIZE ? PWS_LIST_LINE_TOO_LONG : PWS_LIST_OK));
    EXPECT(reader.line == 2);
  }
}

/* Shifting the text moves every kind of line end across the edge of the window. */
static void chunks_and_windows_leave_no_trace(void) {
  enum { LINES = 60000, DISTINCT = 25000, SHIFTS = 8 };
  static char text[SHIFTS + LINES * 8];
  memset(text, '\n', SHIFTS);
  size_t size = SHIFTS;
  for (int i = 0; i < LINES; i++)
    size += (size_t)snprintf(text + size, 8, "%05d\r\n", i % DISTINCT);
  for (size_t shift = 0; shift < SHIFTS; shift++) {
    pws_tally_free(&tally);
    size_t chunk_size = 1 + test_random() % 200000;
    EXPECT(read_more(text + shift, size - shift, PWS_FORMAT_UNSTATED, chunk_size) == PWS_LIST_OK);
    EXPECT(reader.line == LINES + SHIFTS - shift && tally.count == DISTINCT);
    for (size_t i = 0; i < DISTINCT; i++) {
      EXPECT(tally.keys[i].size == 5 && memcmp(tally.keys[i].bytes, text + SHIFTS + 7 * i, 5) == 0);
    }
  }
}

static void noise_is_refused_or_accounted_for(void) {
  static const char *const pieces[] = {"\n", "\n", "\r", " ", "1",    "|",     ":",           ",",
                                       "\"", "a",  "]",  "$", "\xff", "$HEX[", "\xef\xbb\xbf"};
  for (uint32_t round = 0; round < 3000; round++) {
    char text[256];
    size_t size = 0;
    for (uint64_t left = test_random() % 40; left > 0; left--) {
      const char *piece = pieces[test_random() % (sizeof pieces / sizeof *pieces)];
      size += (size_t)snprintf(text + size, sizeof text - size, "%s", piece);
    }
    if (read_more(text, size, (pws_list_format)(round % (PWS_FORMAT_HUNSPELL + 1)), 7) !=
        PWS_LIST_OK)
      continue;
    uint64_t lines = 0;
    for (int fate = 0; fate < PWS_LINE_PADDED; fate++) lines += reader.fates[fate].count;
    EXPECT(lines == reader.line);
  }
}

static void read_numbers(uint32_t count) {
  pws_tally_free(&tally);
  for (uint32_t i = 0; i < count; i++) {
    char key[16];
    size_t size = (size_t)snprintf(key, sizeof key, "%u", i);
    EXPECT(pws_tally_add(&tally, (pws_key){(uint8_t *)key, size}, 1) == PWS_LIST_OK);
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
  counts_are_found_on_either_side();
  columns_are_told_by_their_numbers();
  lists_merge_by_best_rank();
  a_line_may_reach_the_limit();
  chunks_and_windows_leave_no_trace();
  noise_is_refused_or_accounted_for();
  a_size_is_filled_to_the_last_key();
  pws_tally_free(&tally);
}
