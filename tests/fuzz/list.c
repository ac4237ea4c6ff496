/* The input is a list, whose hash chooses the options. However it is cut into chunks, and wherever
 * the edge of the reader's window falls in it, the result must be the same. */
#include "fuzz.h"
#include "lists/reader.h"
#include "lists/shapes.h"

static pws_reader reader;

enum { WINDOW = sizeof reader.window, PADDING_LINES = 4 };

typedef struct {
  pws_list_status status;
  uint64_t lines, entries;
  uint64_t digest; /* of the keys, in order of rank */
} outcome;

/* Stands in for Unicode: takes text as it is, and refuses a byte that UTF-8 never has. */
static size_t fold(uint8_t *key, size_t room, const uint8_t *password, size_t size) {
  EXPECT(size <= room);
  memcpy(key, password, size);
  return memchr(password, 0xff, size) ? 0 : size;
}

static outcome read_list(pws_key text, pws_reader_options options, size_t chunk_size) {
  pws_tally tally = {.counted = options.format == PWS_FORMAT_COUNTS};
  pws_reader_start(&reader, &tally, options);
  pws_list_status status = PWS_LIST_OK;
  for (size_t at = 0; status == PWS_LIST_OK && at < text.size; at += chunk_size) {
    size_t left = text.size - at;
    status = pws_reader_feed(&reader, text.bytes + at, left < chunk_size ? left : chunk_size);
  }
  if (status == PWS_LIST_OK) status = pws_reader_finish(&reader);

  outcome result = {status, reader.line, reader.fates[PWS_LINE_ENTRY].count, 0};
  if (status == PWS_LIST_OK) {
    uint64_t accounted = 0;
    for (int fate = 0; fate < PWS_LINE_PADDED; fate++) accounted += reader.fates[fate].count;
    EXPECT(accounted == reader.line && tally.count <= result.entries);
    EXPECT(pws_tally_rank(&tally, 0) == PWS_LIST_OK);
    for (size_t i = 0; i < tally.count; i++) {
      EXPECT(tally.keys[i].size > 0);
      result.digest =
          result.digest * PWS_GOLDEN + pws_hash(tally.keys[i].bytes, tally.keys[i].size);
    }
  }
  pws_tally_free(&tally);
  return result;
}

static bool are_same(outcome a, outcome b) {
  return a.status == b.status && a.lines == b.lines && a.entries == b.entries &&
         a.digest == b.digest;
}

/* Comments come first, and leave the window room for `edge` bytes of the text. */
static outcome read_across_windows(pws_key text, pws_reader_options options, size_t edge) {
  static const char COMMENT[] = "#!comment:";
  size_t padding = WINDOW - edge;
  uint8_t *padded = calloc(padding + text.size, 1);
  EXPECT(padded);
  for (size_t i = 0; i < PADDING_LINES; i++) {
    memcpy(padded + padding * i / PADDING_LINES, COMMENT, sizeof COMMENT);
    padded[padding * (i + 1) / PADDING_LINES - 1] = '\n';
  }
  memcpy(padded + padding, text.bytes, text.size);
  outcome result = read_list((pws_key){padded, padding + text.size}, options, WINDOW / 3);
  result.lines -= PADDING_LINES;
  free(padded);
  return result;
}

/* Inside the reader's window, a read past the end of a line would go unseen. */
static void parse_each_line_alone(pws_key input) {
  uint8_t *bytes = fuzz_copy(input.bytes, input.size);
  pws_span text = {bytes, input.size};
  pws_layout layout = {0};
  pws_survey(&layout, text, PWS_FORMAT_COUNTS);
  for (pws_span line; pws_line_take(&line, &text, false);) {
    pws_span alone = {fuzz_copy(line.bytes, line.size), line.size};
    pws_span password = alone;
    uint32_t number = 0;
    if (layout.rank.mark[0]) pws_field_take(&password, &number, &layout.rank);
    if (layout.count.mark[0]) pws_field_take(&password, &number, &layout.count);
    pws_has_markup(password);
    pws_has_account(password);
    pws_is_joined(password);
    pws_survey_column(password);
    pws_is_ragged(password, line.size % 2);
    EXPECT(pws_line_stem(password).size <= line.size);
    EXPECT(pws_decode_hex(password).size <= line.size);
    free(alone.bytes);
  }
  free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  pws_key text = {data, size};
  uint8_t dice[8];
  pws_store64(dice, pws_hash(data, size));
  pws_list_format format = (pws_list_format)(dice[0] % (PWS_FORMAT_HUNSPELL + 1));
  pws_reader_options options = {format, dice[1] % 4, dice[2] % 2, fold};

  parse_each_line_alone(text);
  outcome whole = read_list(text, options, WINDOW);
  EXPECT(are_same(whole, read_list(text, options, 1 + dice[3] % 16)));

  /* The other formats are told from the first window, so there the edge does matter. */
  if (options.format == PWS_FORMAT_PLAIN && whole.status == PWS_LIST_OK && dice[4] % 16 == 0) {
    outcome across = read_across_windows(text, options, pws_load16(dice + 5) % (size + 1));
    EXPECT(across.status == PWS_LIST_LOOKS_BINARY || are_same(whole, across));
  }
  return 0;
}
