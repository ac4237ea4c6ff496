/* Chooses the warning, from the kind of match that does most to make the password cheap. */
#ifndef PWS_BLAME_H
#define PWS_BLAME_H

#include "match/match.h"

/* Begins as zeros, but for `text`. */
typedef struct {
  const pws_text *text;
  uint32_t size;
  struct {
    uint32_t size;
    int32_t saving; /* compared with random characters */
    uint8_t warning, remedy;
  } faults[PWS_PIECE_KEYBOARD + 1]; /* by the kind of piece */
  uint32_t words;
  uint32_t words_apart; /* those that the next word does not directly follow */
  uint32_t next_word;   /* where the last that was counted begins */
  uint32_t gaps;        /* between the words of listed phrases */
  bool has_leet, has_odd_capitals;
} pws_blame;

/* Counts a match. They come from the last to the first. */
void pws_blame_match(pws_blame *blame, const pws_match *match);

/* Counts the repeat, in a password that is the text `rounds` times over. */
void pws_blame_rounds(pws_blame *blame, uint32_t rounds, uint32_t cost);

/* Sets the warning, and as the one suggestion its remedy or PWS_NO_ADVICE. */
void pws_blame_finish(pws_explanation *explanation, const pws_blame *blame);

#endif
