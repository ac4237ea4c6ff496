/* What the matchers share. */
#ifndef PWS_MATCHERS_H
#define PWS_MATCHERS_H

#include "estimate/match/date_reader.h"
#include "estimate/match/match.h"

/* Gives the matches that begin with the letter `here` of a reading. */
typedef void pws_matcher(const pws_scan *scan, const pws_reading *reading, const pws_letter *here);

pws_matcher pws_match_characters, pws_match_unlisted_words, pws_match_stutters, pws_match_dates,
    pws_match_bible_verses, pws_match_phones, pws_match_repeats, pws_match_mirrors,
    pws_match_sequences, pws_match_walks, pws_match_mashes, pws_match_digit_keys,
    pws_match_few_characters, pws_match_stored, pws_match_entries, pws_match_reversed_entries;

/* A match of this kind, at the position in hand, is of use only if it costs less than this. */
PWS_INLINE int32_t pws_limit_for(const pws_scan *scan, pws_match_kind kind) {
  return scan->budget - scan->onward.by_kind[kind];
}

PWS_INLINE bool pws_affords(const pws_scan *scan, pws_match_kind kind, uint32_t cost) {
  return (int32_t)cost < pws_limit_for(scan, kind);
}

/* These fill the scan's stored matches. */
void pws_find_context(pws_scan *scan, pws_calendar *room);
void pws_find_edits(pws_scan *scan);
void pws_find_typos(pws_scan *scan);

/* A set of dates: the days of each month of each year in a century. A date may lack any field. */
struct pws_calendar {
  pws_bitset days[PWS_NO_YEAR + 1][PWS_MONTHS + 1];
};

/* If a line of the context has a date near its start, adds it to the scan's birthdays, which begin
 * in `room`. */
void pws_read_birthday(pws_scan *scan, pws_calendar *room, const uint8_t *line, const uint8_t *end);

enum { PWS_FARTHEST_REPEAT = 64 }; /* in letters, back to what it copies */

/* Whether so many letters, or all that are left, are the same as those `distance` before them. */
bool pws_is_repeated(const pws_reading *reading, const pws_letter *here, uint32_t distance,
                     uint32_t count);

/* Gives the letters from `first` to `last` as a match, unless they end inside a character. */
void pws_offer(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
               const pws_letter *last, pws_match_kind kind, uint32_t cost);

/* The same for a pattern. Almost any short word or number fits some pattern by chance, so its
 * matcher says whether it is clear enough to be named: `start` is then the letter where a user sees
 * it begin, as the a of a[bcd], and is otherwise NULL. */
void pws_offer_pattern(const pws_scan *scan, const pws_letter *start, const pws_letter *first,
                       const pws_letter *last, pws_match_kind kind, uint32_t cost);

/* What any match in this reading pays for being in it. */
uint32_t pws_reading_cost(const pws_reading *reading);

/* What the reading's changes to the letters from `first` to `last` cost. */
PWS_INLINE uint32_t pws_changes_cost(const pws_letter *first, const pws_letter *last) {
  return last->cost_after - first->cost_before;
}

/* The sum of those two. */
uint32_t pws_disguise_cost(const pws_reading *reading, const pws_letter *first,
                           const pws_letter *last);

/* That, and the cost of the letters' capitals. */
uint32_t pws_letters_cost(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
                          const pws_letter *last);

#endif
