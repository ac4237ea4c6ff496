#include "estimate/alphabets/alphabets.h"

#include "estimate/alphabets/tables.h"

enum { KATAKANA = 0x30a1, LAST_KATAKANA = 0x30f6, HIRAGANA = 0x3041 };

/* A Hangul syllable's code is computed from those of its letters: Unicode, section 3.12. */
enum { SYLLABLE = 0xac00, INITIAL = 0x1100, VOWEL = 0x1161, NO_FINAL = 0x11a7 };
enum { INITIALS = 19, VOWELS = 21, FINALS = 28 };
enum { LAST_SYLLABLE = SYLLABLE + INITIALS * VOWELS * FINALS - 1 };

enum { BLANK = ' ' }; /* in the table of letters */

enum { FIRST_PLACE = 0x110000 }; /* past every code, since a code may stand for its own place */

pws_alphabet pws_alphabet_of(uint32_t code) {
  uint32_t block = BLOCKS - 1;
  while (code / 16 < BLOCK_STARTS[block]) block--;
  return (pws_alphabet){BLOCK_SCRIPTS[block], BLOCK_COSTS[block]};
}

uint32_t pws_plain_digit(uint32_t code) {
  for (uint32_t i = 0; i < sizeof ZEROS / sizeof *ZEROS; i++) {
    if (pws_is_between(code, ZEROS[i], ZEROS[i] + 9U)) return '0' + code - ZEROS[i];
  }
  return code;
}

/* The character's row in the table of letters, or ROWS if it has none. */
static uint32_t row_of(uint32_t code) {
  if (pws_is_between(code, KATAKANA, LAST_KATAKANA)) code -= KATAKANA - HIRAGANA;
  uint32_t row = 0;
  uint16_t first = 0;
  for (uint32_t run = 0; run < RUNS; run++) {
    first = (uint16_t)(first + RUN_JUMPS[run]);
    uint32_t offset = code - first; /* huge if the code is before the run */
    if (offset < RUN_SIZES[run]) return row + offset;
    row += RUN_SIZES[run];
  }
  return row;
}

/* Writes both columns of a row, if it is from `first` up to `end`. Returns how many are filled. */
static uint32_t write_row(uint32_t code, uint32_t first, uint32_t end, uint8_t out[2]) {
  uint32_t row = row_of(code);
  if (row < first || row >= end) return 0;
  out[0] = FIRSTS[row];
  out[1] = SECONDS[row];
  if (out[0] == BLANK) return 0;
  return out[1] == BLANK ? 1 : 2;
}

uint32_t pws_unaccented(uint32_t code, uint8_t letters[2]) {
  return write_row(code, LATIN_ROW, ROWS, letters);
}

uint32_t pws_plain_letter(uint32_t code) {
  if (pws_is_ascii(code)) return code;
  uint32_t row = row_of(code);
  if (row == ROWS || FIRSTS[row] == BLANK) return code;
  bool takes_two_keys = row < LATIN_ROW && SECONDS[row] != BLANK;
  return takes_two_keys ? code : FIRSTS[row];
}

uint32_t pws_keys_for(uint32_t code, uint8_t keys[5]) {
  if (!pws_is_between(code, SYLLABLE, LAST_SYLLABLE)) return write_row(code, 0, LATIN_ROW, keys);
  uint32_t syllable = code - SYLLABLE;
  uint32_t count = write_row(INITIAL + syllable / FINALS / VOWELS, 0, LATIN_ROW, keys);
  count += write_row(VOWEL + syllable / FINALS % VOWELS, 0, LATIN_ROW, keys + count);
  return count + write_row(NO_FINAL + syllable % FINALS, 0, LATIN_ROW, keys + count);
}

uint32_t pws_alphabet_place(uint32_t code) {
  uint32_t row = row_of(code);
  if (row == ROWS) return code;
  if (row >= LATIN_ROW) return FIRSTS[row] == BLANK ? code : FIRSTS[row];
  uint32_t place = FIRST_PLACE;
  for (uint32_t i = 0; i <= row; i++) place += STEPS[i] - (uint32_t)'0';
  return place;
}
