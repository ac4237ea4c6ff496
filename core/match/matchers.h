/* What the matchers share. */
#ifndef PWS_MATCHERS_H
#define PWS_MATCHERS_H

#include "match/match.h"

/* Gives the matches that begin with the letter `here` of a reading. */
typedef void pws_matcher(const pws_scan *scan, const pws_reading *reading, const pws_letter *here);

pws_matcher pws_match_characters, pws_match_stutters, pws_match_dates, pws_match_phones,
    pws_match_repeats, pws_match_sequences, pws_match_walks, pws_match_quotes, pws_match_edits,
    pws_match_entries, pws_match_reversed_entries;

enum { PWS_SHORT_QUOTE = 16 };

/* The quotations that begin at a position. quotes.c finds them all at once, in pws_find_quotes. */
struct pws_quotes {
  uint16_t by_length[PWS_SHORT_QUOTE]; /* twice the cost, plus 1 for the context's; or 0 */
  uint32_t longest[2]; /* of the longer ones: the previous password's, the context's */
  uint32_t next_alike; /* 1 + the next position with a letter like this, or 0 */
};

void pws_find_quotes(pws_scan *scan, pws_quotes *room);

/* How many edits make the previous password into the whole text; -1 if it takes more than a few. */
int32_t pws_count_edits(const pws_scan *scan);

/* Gives the letters from `first` to `last` as a match, unless they end inside a character. */
PWS_INLINE void pws_offer(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
                          const pws_letter *last, pws_match_kind kind, uint32_t cost) {
  if (last->to)
    scan->take(scan->taker, &(pws_match){first->from, last->to, cost, kind, reading->spelling, 0});
}

/* The same, with the cost of their disguise and their capitals added. */
void pws_offer_letters(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
                       const pws_letter *last, pws_match_kind kind, uint32_t cost);

#endif
