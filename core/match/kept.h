/* Matches that are found before the search, and kept by where they begin.
 *
 * The context and a lexicon may be long, so each is read once against an index of the password,
 * and not once for each position. Their matches therefore come in no order. */
#ifndef PWS_KEPT_H
#define PWS_KEPT_H

#include "match/match.h"

typedef enum { PWS_OF_PREVIOUS, PWS_OF_CONTEXT, PWS_OF_TERMS, PWS_OF_FAVOURITES } pws_origin;
enum { PWS_ORIGINS = 4, PWS_LONG_MATCH = 16 };

typedef struct {
  uint32_t lengths; /* a mask of the entries that are filled */
  uint32_t longest;
  uint16_t entries[PWS_LONG_MATCH]; /* by length: eight times the cost, plus the spelling */
} pws_kept_row;

struct pws_kept {
  pws_kept_row rows[PWS_ORIGINS];
  uint32_t next_alike; /* for quotes.c: 1 + the next position with a letter like this, or 0 */
  bool is_in_term, is_in_chosen_term; /* the latter is for the estimate to set, from its path */
};

/* Keeps the cheapest of each origin and length. A long match is no accident, so however it goes on
 * it costs no more than its start, and it may end anywhere. */
void pws_keep(const pws_scan *scan, pws_origin origin, uint32_t from, uint32_t to, uint32_t cost,
              pws_spelling spelling);

#endif
