/* The password as matchers see it: its characters, their capitals, and the ways to read them.
 *
 *     plain       п а р о л ь - p @ 5 5 u u 0 r d
 *     simplified  g f h j k m   p   5 5 u u 0 r d      keys for letters; no accents or punctuation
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
  PWS_NO_CHANGE = 1 << 15,
  PWS_MAX_LETTERS = 5,                           /* for one character: a Korean syllable's keys */
  PWS_LONGEST_DISGUISE = 1024 * PWS_MAX_LETTERS, /* in letters. Beyond it, text is only plain */
};

typedef struct {
  uint32_t code;
  uint32_t places;        /* a byte each: on QWERTY, AZERTY and QWERTZ, and in its alphabet */
  uint32_t from, to;      /* positions; `to` is 0 where a character has more letters to come */
  uint32_t before, after; /* the reading's total cost up to each side of the letter */
  uint32_t offset;        /* in the reading's bytes. The letter past the last has one too */
  uint16_t next_change;   /* how many letters from here reach a change new to this reading */
  bool is_leet, follows_gap;
} pws_letter;

typedef struct {
  pws_reading_kind kind;
  pws_letter *letters, *end;
  uint8_t *bytes; /* the letters in UTF-8 */
} pws_reading;

/* What the text before a position tells of what is there. Costs may depend on it freely: it is the
 * same for every path. */
typedef struct {
  uint32_t letters;  /* before it */
  uint32_t capitals; /* the cost of the case of all letters before, had no match begun */
  uint8_t extra; /* what a random letter costs for its case and its script, beyond one of a to z */
  uint8_t in_language; /* what a letter costs in an unlisted word; 0 if it is Latin, or no letter */
  uint8_t as_first;    /* the cost of this letter's case if a match begins with it */
  bool is_spaced;      /* it is past the first joiner and the character after that */
  bool is_capital, is_boundary;
  bool is_same_sign; /* it is the same joiner as the last, or the same symbol */
} pws_position;

typedef struct {
  uint32_t size;
  pws_position *positions; /* and one for the end */
  uint32_t filled;         /* a mask of the readings that were made: those that change anything */
  pws_reading readings[PWS_READING_KINDS];
} pws_text;

size_t pws_text_work_size(size_t folded_size);

/* `password->exact` is in NFC, and serves only to find the capitals. */
void pws_read_text(pws_text *text, const pws_password *password, void *work);

/* The cost of the case of the letters in a match. It is at most a bit for each, and one more. */
uint32_t pws_capitals_cost(const pws_text *text, uint32_t from, uint32_t to);

/* The cost of choosing this joiner, or this symbol. `goes_on` is false for the first joiner. */
uint32_t pws_joiner_cost(uint32_t code, const pws_position *here, bool goes_on);
uint32_t pws_symbol_cost(uint32_t code);

PWS_INLINE pws_match_kind pws_kind_of_sign(uint32_t code) {
  return code < 0x80 || code == PWS_CURLY_APOSTROPHE ? PWS_MATCH_SYMBOL : PWS_MATCH_EMOJI;
}

/* Whether letters, digits or punctuation begin at a position, after something else. */
PWS_INLINE bool pws_is_boundary(const pws_text *text, uint32_t at) {
  return text->positions[at].is_boundary;
}

/* The same, or whether a capital begins a word there, as in EachWord. */
static inline bool pws_is_word_edge(const pws_text *text, uint32_t at) {
  const pws_position *here = &text->positions[at];
  if (here->is_boundary || !here->is_capital) return here->is_boundary;
  return !here[-1].is_capital || !(here[1].is_capital || here[1].is_boundary);
}

static inline uint32_t pws_letters_in(const pws_text *text, uint32_t from, uint32_t to) {
  return text->positions[to].letters - text->positions[from].letters;
}

#endif
