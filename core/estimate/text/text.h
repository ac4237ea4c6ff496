/* The password as matchers see it: its characters, their capitals, and the ways to read them.
 *
 *     plain       п а р о л ь - p @ 5 5 u u 0 r d
 *     simplified  g f h j k m   p   5 5 u u 0 r d      keys for letters; no accents or symbols
 *     leet        g f h j k m   p a s s u u o r d
 *     wide leet   g f h j k m   p a s s w   o r d
 *
 * Each row is a reading. Two more change the plain one alone: the unstuttered takes a run of one
 * character (a stutter) as a single letter, and the unshifted applies pws_unshift. Each letter of a
 * reading knows the characters that it stands for, and the cost of that change. So a matcher looks
 * only at a string of letters, and finds its pattern in any disguise.
 *
 * Positions count code points of the folded password. A character may be several of those, as an
 * emoji or a letter with a loose accent is, and no match ends inside one. */
#ifndef PWS_TEXT_H
#define PWS_TEXT_H

#include "estimate/costs/costs.h"
#include "estimate/text/bitset.h"
#include "estimate/text/code.h"

/* Up to wide leet, each makes the changes of those before it, and more. PWS_LEET_L takes the other
 * choice where there are two: a 1 is an l and not an i, and accents stay on. */
typedef enum {
  PWS_PLAIN,
  PWS_SIMPLIFIED,
  PWS_LEET,
  PWS_LEET_L,
  PWS_WIDE_LEET,
  PWS_UNSTUTTERED,
  PWS_UNSHIFTED,
  PWS_READING_KINDS,
} pws_reading_kind;

PWS_INLINE bool pws_is_leet(pws_reading_kind kind) {
  return kind >= PWS_LEET && kind <= PWS_WIDE_LEET;
}

enum {
  PWS_MAX_LETTERS = 5,                           /* for one character: a Korean syllable's keys */
  PWS_LONGEST_DISGUISE = 1024 * PWS_MAX_LETTERS, /* in letters. Beyond it, text is only plain */
  PWS_NO_CHANGE = 1 << 15,                       /* further than any reading is long */
  PWS_INSIDE_CHARACTER = 0,                      /* no letter ends at position 0 */
};

/* A sequence runs along a scale: the keys of QWERTY, AZERTY or QWERTZ, or the alphabet. */
enum { PWS_ALPHABETICAL = PWS_QWERTZ + 1, PWS_SCALES };

typedef struct {
  uint32_t code;
  uint8_t places[PWS_SCALES];       /* that in the alphabet is cut to its low byte */
  uint32_t from, to;                /* positions. `to` may be PWS_INSIDE_CHARACTER */
  uint32_t cost_before, cost_after; /* of the reading's changes, up to each side of the letter */
  uint32_t offset;                  /* in the reading's bytes. The letter past the last has one */
  /* Distance to the first letter that differs from the simpler readings, or PWS_NO_CHANGE. A match
   * that stops short of it is found in one of those. In the plain reading it is 0. */
  uint16_t change_distance;
  bool is_leet;
  bool follows_gap; /* the reading leaves out the character before it */
} pws_letter;

/* Whether a match may end with this letter. */
PWS_INLINE bool pws_ends_character(const pws_letter *letter) {
  return letter->to != PWS_INSIDE_CHARACTER;
}

/* The number of letters from `first` to `last`, with both. */
PWS_INLINE uint32_t pws_length(const pws_letter *first, const pws_letter *last) {
  return (uint32_t)(last - first) + 1;
}

typedef struct {
  pws_reading_kind kind;
  pws_letter *letters, *end;
  uint8_t *bytes; /* the letters in UTF-8 */
} pws_reading;

/* What the text before a position tells of what is there. Costs may depend on it freely: it is the
 * same for every path. */
typedef struct {
  uint32_t letters_before;
  uint32_t case_cost_before; /* of all those letters, had no match begun among them */
  uint8_t random_extra;      /* what it costs at random beyond one of a to z: its case, say */
  uint8_t unlisted_cost;     /* in a word that no list has; 0 if it is Latin, or no letter */
  uint8_t first_case_cost;   /* of this letter's case, if a match begins with it */
  bool is_separated;         /* it is past the first separator and the character after that */
  bool is_capital, is_boundary;
  bool is_same_symbol; /* it is the same separator as the last, or the same other symbol */
} pws_position;

typedef struct {
  uint32_t size;
  pws_position *positions;  /* and one for the end */
  pws_bitset made_readings; /* the plain one, and those that change anything */
  pws_reading readings[PWS_READING_KINDS];
} pws_text;

size_t pws_text_work_size(size_t folded_size);

/* `password->exact` is in NFC, and serves only to find the capitals. */
void pws_read_text(pws_text *text, const pws_password *password, void *work);

/* The cost of the case of the letters in a match. It is at most a bit for each, and one more. */
uint32_t pws_capitals_cost(const pws_text *text, uint32_t from, uint32_t to);

/* The cost of choosing this separator, or this symbol. */
uint32_t pws_separator_cost(uint32_t code, const pws_position *here, bool is_separated);
uint32_t pws_symbol_cost(uint32_t code);

/* The cost of going on with a kind of match at a position, in a state. */
PWS_INLINE uint32_t pws_kind_cost(const pws_text *text, uint32_t at, pws_state state,
                                  pws_match_kind kind) {
  return PWS_COSTS.follows[text->positions[at].is_separated][state][kind];
}

PWS_INLINE pws_match_kind pws_kind_of_symbol(uint32_t code) {
  return pws_is_ascii(code) || code == PWS_CURLY_APOSTROPHE ? PWS_MATCH_SYMBOL : PWS_MATCH_EMOJI;
}

/* The plain reading has a letter for each position. */
PWS_INLINE const pws_letter *pws_letter_at(const pws_text *text, uint32_t at) {
  return &text->readings[PWS_PLAIN].letters[at];
}

PWS_INLINE uint32_t pws_code_at(const pws_text *text, uint32_t at) {
  return pws_letter_at(text, at)->code;
}

PWS_INLINE bool pws_is_capital(const pws_text *text, const pws_letter *letter) {
  return text->positions[letter->from].is_capital;
}

/* Whether letters, digits or symbols begin at a position, after something else. */
PWS_INLINE bool pws_is_boundary(const pws_text *text, uint32_t at) {
  return text->positions[at].is_boundary;
}

/* The same, or whether a capital begins a word there, as in EachWord and HTMLPage. */
static inline bool pws_is_word_edge(const pws_text *text, uint32_t at) {
  const pws_position *here = &text->positions[at];
  if (here->is_boundary) return true;
  if (!here->is_capital) return false;
  return !here[-1].is_capital || (!here[1].is_capital && !here[1].is_boundary);
}

static inline uint32_t pws_letters_in(const pws_text *text, uint32_t from, uint32_t to) {
  return text->positions[to].letters_before - text->positions[from].letters_before;
}

#endif
