/* The input is a plain list, whose hash chooses the options. Every line must be accounted for, and
 * the result must be the same if the list comes in two blocks. */
#include "fuzz.h"
#include "lists/reader.h"

/* Stands in for Unicode: takes text as it is, and refuses a byte that UTF-8 never has. */
static size_t fold(uint8_t *key, size_t room, const uint8_t *password, size_t size) {
  EXPECT(size <= room);
  memcpy(key, password, size);
  return memchr(password, 0xff, size) ? 0 : size;
}

static void add_block(pws_reader *reader, const uint8_t *text, size_t size) {
  uint8_t *block = fuzz_copy(text, size);
  EXPECT(pws_reader_add_lines(reader, block, size) == PWS_LIST_OK);
  free(block);
}

/* A digest of the number of lines, and of the keys in order of rank. */
static uint64_t read_list(pws_key text, size_t cut, pws_reader_options options) {
  pws_tally tally = {0};
  pws_reader reader = {.tally = &tally, .options = options};
  add_block(&reader, text.bytes, cut);
  add_block(&reader, text.bytes + cut, text.size - cut);
  EXPECT(pws_tally_settle(&tally) == PWS_LIST_OK && pws_tally_rank(&tally, 0) == PWS_LIST_OK);
  EXPECT(reader.line == reader.entries.count + reader.blank.count + reader.comments.count +
                            reader.not_utf8.count + reader.too_short.count);
  EXPECT(tally.count <= reader.entries.count);

  uint64_t digest = reader.line;
  for (size_t i = 0; i < tally.count; i++) {
    EXPECT(tally.keys[i].size > 0);
    digest = digest * PWS_GOLDEN + pws_hash(tally.keys[i].bytes, tally.keys[i].size);
  }
  pws_tally_free(&tally);
  return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  pws_key text = {data, size};
  uint8_t dice[8];
  pws_store64(dice, pws_hash(data, size));
  pws_reader_options options = {false, dice[0] % 4, dice[1] % 2, fold};
  size_t cut = pws_load16(dice + 2) % (size + 1);
  while (cut > 0 && data[cut - 1] != '\n') cut--;
  EXPECT(read_list(text, 0, options) == read_list(text, cut, options));
  return 0;
}
