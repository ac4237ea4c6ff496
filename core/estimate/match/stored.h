/* Matches that are found before the search, and stored by where they begin.
 *
 * The context may be long, so it is read once against an index of the password, and a lexicon's key
 * may be found by its middle. Their matches therefore come in no order. */
#ifndef PWS_STORED_H
#define PWS_STORED_H

#include "estimate/match/match.h"

typedef enum {
  PWS_OF_PREVIOUS,
  PWS_OF_CONTEXT,
  PWS_OF_TERMS,
  PWS_OF_NEAR_TERMS, /* too far from a term, or too likely by chance, to ban a password */
  PWS_OF_TOP_PASSWORDS,
  PWS_ORIGINS,
} pws_origin;

enum { PWS_LONG_MATCH = 16 };

/* The matches of one origin that begin at a position: a slot for each length. */
typedef struct {
  pws_bitset filled_slots;
  uint32_t longest;
  uint16_t slots[PWS_LONG_MATCH];
} pws_stored_row;

struct pws_stored {
  pws_stored_row rows[PWS_ORIGINS];
  uint32_t next_in_bucket; /* a position: context.c keeps its index of the password here */
};

/* Keeps the cheapest match of each origin and length. A match of PWS_LONG_MATCH letters is no
 * accident, so a longer one costs no more than that, and may end anywhere. */
void pws_store_match(const pws_scan *scan, pws_origin origin, uint32_t from, uint32_t to,
                     uint32_t cost, pws_reading_kind reading_kind);

#endif
