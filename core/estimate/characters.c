/* Pieces with no pattern: one character, or a run drawn at random from an alphabet. The widest
 * alphabet holds every byte, so every text has a cover. */
#include "estimate/cover.h"

enum { DIGIT = 1, LETTER = 2, SYMBOL = 4 };

/* A character costs log2 of the alphabet's size and about 0.2 bits for not being the last. Being
 * the last costs 3 bits, which `start` includes. */
static const struct {
  uint8_t holds, start, character;
} ALPHABETS[PWS_ALPHABETS] = {
    {DIGIT, PWS_COST_DIGITS + PWS_BITS(3), PWS_BITS(3.5)},
    {LETTER, PWS_COST_RUN + PWS_BITS(6), PWS_BITS(4.875)},
    {DIGIT | LETTER, PWS_COST_RUN + PWS_BITS(5), PWS_BITS(5.375)},
    /* Folded ASCII has 69 printable characters, and a later byte of a UTF-8 sequence 64 values. */
    {DIGIT | LETTER | SYMBOL, PWS_COST_RUN + PWS_BITS(4), PWS_BITS(6.25)},
};

/* Of naming one character alone, or 0 if it is neither a letter, a digit nor a usual separator. */
static uint32_t single_cost(uint8_t byte, uint32_t class) {
  if (class != SYMBOL) return class == LETTER ? PWS_BITS(6.5) : PWS_BITS(4.75);
  if (byte == '!') return PWS_BITS(2.75);
  for (const char *usual = " .-_@*#"; *usual; usual++) {
    if (byte == (uint8_t)*usual) return PWS_BITS(4.75);
  }
  return 0;
}

void pws_match_characters(pws_cover *cover, uint32_t at) {
  uint8_t byte = cover->text[at];
  uint32_t class = pws_is_digit(byte) ? DIGIT : pws_is_letter(byte) ? LETTER : SYMBOL;
  uint32_t single = single_cost(byte, class);
  if (single > 0) pws_cover_offer(cover, at, at + 1, PWS_COST_SINGLE + single);
  /* Of all the runs that reach this far, only the cheapest can be worth continuing. */
  for (size_t i = 0; i < PWS_ALPHABETS; i++) {
    pws_way run = PWS_NO_WAY;
    if (ALPHABETS[i].holds & class) {
      run = pws_way_add(cover->best[at], ALPHABETS[i].start);
      if (cover->runs[i] < run) run = cover->runs[i];
      run = pws_way_add(run, ALPHABETS[i].character);
      pws_cover_reach(cover, at + 1, run);
    }
    cover->runs[i] = run;
  }
}
