/* What an entry is worth: the passwords that are rejected with it, and would pass without. */
#ifndef PWS_WORTH_H
#define PWS_WORTH_H

#include "estimate/costs/choices.h"
#include "estimate/costs/costs.h"

/* These costs were chosen by hand. They only decide which entries a list gets, and no check uses
 * them. */

/* About the most that people add to an entry: digits, a year and a symbol; or those and another
 * word. */
#define SUFFIX_COST PWS_BITS(20)
#define ADDITIONS_COST PWS_BITS(32)

/* About what one typo adds in core/estimate/match/typos.c. */
#define TYPO_COST PWS_BITS(12)

/* What a password of one entry costs, beyond the entry. */
static inline uint32_t alone_cost(pws_match_kind kind) {
  return PWS_BLEND_COST + PWS_COSTS.follows[PWS_UNSEPARATED][PWS_AT_FIRST][kind] +
         PWS_COSTS.follows[PWS_UNSEPARATED][PWS_AFTER_WORD][PWS_MATCH_END];
}

/* The share of passwords made from a key that are rejected if the key costs this much. The share
 * `alone` are just the key, and the rest add any cost up to `most`. */
static inline double share_rejected(uint32_t cost, double alone, uint32_t most) {
  double room = ((double)PWS_PASSING_COST - cost) / most;
  if (room <= 0) return 0;
  if (room >= 1) return 1;
  return alone + (1 - alone) * room;
}

#endif
