/* The matchers. Each says what could begin at one position of the text, and what that would cost.
 * None knows what else has been found, or what becomes of its matches. It is told only what would
 * cost too much to be of use, and may leave that out.
 *
 * To add a pattern, write a matcher and give it a row in match.c. A new kind of match also needs a
 * row in costs/kinds.c. */
#ifndef PWS_MATCH_H
#define PWS_MATCH_H

#include "estimate/text/text.h"

typedef struct {
  uint32_t from, to;
  uint32_t cost; /* of this match among those of its kind, with its disguise and its capitals */
  pws_match_kind kind;
  pws_piece_kind piece; /* what a user would call it */
} pws_match;

/* What an explanation needs to know of a position. The matchers note what they see there, whether
 * or not the cheapest cover uses it, and explain/explain.c adds the rest. */
typedef struct {
  pws_match pattern;          /* the longest clear one that a user would say begins here */
  pws_bitset word_lengths[2]; /* of the words that begin here, by whether they are in l33t */
  pws_match chosen;           /* the cover's match over this position */
  uint32_t guesses_so_far;    /* the share of the guesses that the text has, up to and with it */
} pws_note;

/* A cost for each kind of match, in vectors so that the search can work on several at once. */
enum { PWS_KIND_LANES = 8, PWS_KIND_VECTORS = (PWS_MATCH_KINDS - 1) / PWS_KIND_LANES + 1 };
typedef int16_t pws_kind_lanes __attribute__((vector_size(2 * PWS_KIND_LANES)));
typedef union {
  pws_kind_lanes vectors[PWS_KIND_VECTORS];
  int16_t by_kind[PWS_KIND_VECTORS * PWS_KIND_LANES];
} pws_kind_costs;

enum { PWS_NO_CEILING = 1 << 30 }; /* more than any text costs */

typedef struct pws_stored pws_stored;
typedef struct pws_calendar pws_calendar;

/* All that matchers have to go on, and where they send what they find. */
typedef struct pws_scan {
  pws_text text;
  const pws_policy *policy;
  const pws_question *question;

  /* What is found before the search. */
  pws_stored *stored;      /* for each position */
  pws_calendar *birthdays; /* NULL unless the context has a date */
  bool holds_term;
  pws_match_kind whole_match; /* of the context or the previous password, if one is all the text */

  /* The position in hand. */
  const pws_letter *cursors[PWS_READING_KINDS];
  pws_bitset live_readings; /* those that have a letter here, and a change still ahead */
  int32_t budget;           /* a path from here on is of no use if it costs so much */
  pws_kind_costs onward;    /* what such a path pays to begin with each kind */

  void (*take)(void *taker, const pws_match *match);
  void *taker;
  pws_note *notes; /* for each position; NULL unless the password is to be explained */
} pws_scan;

size_t pws_scan_work_size(size_t folded_size);

/* Reads the question's password, and its context. The caller then sets `take` and `taker`. */
void pws_scan_start(pws_scan *scan, const pws_policy *policy, const pws_question *question,
                    void *work, bool is_explained);

/* Comes next, and finds the matches that are not sought by position. A whole cover is of no use if
 * it costs `ceiling`, which is also the first budget. */
void pws_scan_ahead(pws_scan *scan, uint32_t ceiling);

/* Gives every match that begins at `at`, where a character does. Positions are asked in order, from
 * 0. */
void pws_find_matches(pws_scan *scan, uint32_t at);

/* Whether a matcher has found a word there, in l33t or not. It needs the scan's notes. */
static inline bool pws_saw_word(const pws_scan *scan, uint32_t from, uint32_t to, bool is_leet) {
  return to - from < PWS_BITSET_SIZE &&
         pws_bitset_has(scan->notes[from].word_lengths[is_leet], to - from);
}

PWS_INLINE bool pws_saw_plain_word(const pws_scan *scan, uint32_t from, uint32_t to) {
  return pws_saw_word(scan, from, to, false);
}

PWS_INLINE bool pws_saw_leet_word(const pws_scan *scan, uint32_t from, uint32_t to) {
  return pws_saw_word(scan, from, to, true);
}

#endif
