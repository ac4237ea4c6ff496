/* Matches that are found before the search, and kept by where they begin.
 *
 * The context may be long, so it is read once against an index of the password, and a lexicon's key
 * may be found by its middle. Their matches therefore come in no order. */
#ifndef PWS_KEPT_H
#define PWS_KEPT_H

#include "estimate/match/match.h"

typedef enum {
  PWS_OF_PREVIOUS,
  PWS_OF_CONTEXT,
  PWS_OF_TERMS,
  PWS_OF_NEAR_TERMS, /* too far from a term, or too likely by chance, to ban a password */
  PWS_OF_FAVOURITES,
} pws_origin;
enum { PWS_ORIGINS = 5, PWS_LONG_MATCH = 16 };

typedef struct {
  uint32_t lengths; /* a mask of the entries that are filled */
  uint32_t longest;
  uint16_t entries[PWS_LONG_MATCH]; /* by length: eight times the cost, plus the reading's kind */
} pws_kept_row;

struct pws_kept {
  pws_kept_row rows[PWS_ORIGINS];
  uint32_t next_in_bucket; /* for quotes.c: 1 + the next position in this letter's bucket, or 0 */
};

/* Keeps the cheapest match of each origin and length. A match of PWS_LONG_MATCH letters is no
 * accident, so a longer one costs no more than that, and may end anywhere. */
void pws_keep(const pws_scan *scan, pws_origin origin, uint32_t from, uint32_t to, uint32_t cost,
              pws_reading_kind reading_kind);

#endif
