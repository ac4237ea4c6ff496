/* The matchers. Each says what could begin at one position of the text, and what that would cost.
 * None knows what else has been found, or what becomes of its matches.
 *
 * To add a pattern, write a matcher and give it a row in match.c. A new kind of match also needs a
 * row in costs/kinds.c. */
#ifndef PWS_MATCH_H
#define PWS_MATCH_H

#include "text/text.h"

typedef struct {
  uint32_t from, to;
  uint32_t cost; /* of this match among those of its kind, with its disguise and its capitals */
  pws_match_kind kind;
  pws_reading_kind reading_kind; /* of the reading that it was found in */
  uint32_t lead; /* the 0 to 2 letters before a continuation that a user sees as its start */
} pws_match;

typedef struct pws_kept pws_kept;
typedef struct pws_calendar pws_calendar;

/* All that matchers have to go on, and where they send what they find. */
typedef struct pws_scan {
  pws_text text;
  const pws_policy *policy;
  const pws_question *question;
  const pws_letter *cursors[PWS_READING_KINDS]; /* each at the last position asked for */
  uint32_t present;        /* a mask of the readings that have a change ahead of it */
  pws_kept *kept;          /* for each position */
  pws_calendar *birthdays; /* NULL unless the context has a date */
  bool holds_term;
  pws_match_kind whole_quote; /* of a quotation that is all the text, or 0 */
  int32_t edits;              /* that make the previous password into all the text, or -1 */
  void (*take)(void *taker, const pws_match *match);
  void *taker;
} pws_scan;

size_t pws_scan_work_size(size_t folded_size);

/* Reads the question's password, and its context. The caller then sets `take` and `taker`. */
void pws_scan_start(pws_scan *scan, const pws_policy *policy, const pws_question *question,
                    void *work);

/* Gives every match that begins at `at`, where a character does. */
void pws_find_matches(pws_scan *scan, uint32_t at);

/* The same, of the matchers that consult no list and no context. */
void pws_find_patterns(pws_scan *scan, uint32_t at);

#endif
