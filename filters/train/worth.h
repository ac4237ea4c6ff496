/* What an entry is worth: the passwords that are rejected with it, and would pass without. */
#ifndef PWS_WORTH_H
#define PWS_WORTH_H

#include "estimate/costs/choices.h"
#include "estimate/costs/costs.h"

/* The most that people add to an entry: digits, a year and a symbol; or those and another word. */
#define SUFFIX_COST PWS_BITS(20)
#define ADDITIONS_COST PWS_BITS(32)

/* What a password of one entry costs, beyond the entry. */
static inline uint32_t alone_cost(pws_match_kind kind) {
  return PWS_BLEND_COST + PWS_COSTS.follows[false][PWS_AT_FIRST][kind] +
         PWS_COSTS.follows[false][PWS_AFTER_WORD][PWS_MATCH_END];
}

/* The share of passwords made from a key that are rejected if the key costs this much. The share
 * `alone` are just the key, and the rest add any cost up to `most`. */
static inline double share_rejected(uint32_t cost, double alone, uint32_t most) {
  double room = ((double)PWS_PASSING_COST - cost) / most;
  return room <= 0 ? 0 : room >= 1 ? 1 : alone + (1 - alone) * room;
}

#endif
