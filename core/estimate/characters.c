/* Pieces with no pattern: one character, or a run drawn at random from the narrowest alphabet that
 * holds it. A run can be any one byte, so every text has a cover. */
#include "estimate/cover.h"

enum { DIGIT = 1, LETTER = 2, SYMBOL = 4, LONGEST_RUN = 24 };

/* In a run, a character costs log2 of the alphabet's size and about 0.2 bits for not being the
 * last. Being the last costs 3 bits, which `start` includes. */
static const struct {
  uint8_t single, start, character;
} ALPHABETS[] = {
    [DIGIT] = {PWS_BITS(4.75), PWS_COST_DIGITS + PWS_BITS(3), PWS_BITS(3.5)},
    [LETTER] = {PWS_BITS(6.5), PWS_COST_RUN + PWS_BITS(6), PWS_BITS(4.875)},
    [LETTER | DIGIT] = {0, PWS_COST_RUN + PWS_BITS(5), PWS_BITS(5.375)},
    /* Folded ASCII has 69 printable characters, and a later byte of a UTF-8 sequence 64 values. */
    [SYMBOL] = {PWS_BITS(4.625), PWS_COST_RUN + PWS_BITS(4), PWS_BITS(6.25)},
};

static bool is_separator(uint8_t byte) {
  for (const char *usual = " .-_!@*#"; *usual; usual++) {
    if (byte == (uint8_t)*usual) return true;
  }
  return false;
}

void pws_match_characters(pws_cover *cover, uint32_t at) {
  uint32_t alphabet = 0;
  for (uint32_t length = 1; length <= LONGEST_RUN && at + length <= cover->size; length++) {
    uint8_t byte = cover->text[at + length - 1];
    alphabet |= pws_is_digit(byte) ? DIGIT : pws_is_letter(byte) ? LETTER : SYMBOL;
    if (alphabet > SYMBOL) alphabet = SYMBOL;
    bool single = length == 1 && (alphabet != SYMBOL || is_separator(byte));
    pws_cover_offer(cover, at, at + length,
                    single ? PWS_COST_SINGLE + ALPHABETS[alphabet].single
                           : ALPHABETS[alphabet].start + length * ALPHABETS[alphabet].character);
  }
}
