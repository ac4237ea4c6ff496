/* Sets of numbers from 0 to 31, such as the kinds of reading or the search's states. */
#ifndef PWS_BITSET_H
#define PWS_BITSET_H

#include <stdbool.h>

#include "filter/format/bytes.h"

typedef uint32_t pws_bitset;

enum { PWS_BITSET_SIZE = 32 };

PWS_INLINE pws_bitset pws_bitset_of(uint32_t member) { return 1U << member; }
PWS_INLINE bool pws_bitset_has(pws_bitset set, uint32_t member) { return set >> member & 1; }
PWS_INLINE void pws_bitset_add(pws_bitset *set, uint32_t member) { *set |= pws_bitset_of(member); }
PWS_INLINE void pws_bitset_remove(pws_bitset *set, uint32_t member) {
  *set &= ~pws_bitset_of(member);
}

/* These take a set that is not empty. */
PWS_INLINE uint32_t pws_bitset_lowest(pws_bitset set) { return (uint32_t)__builtin_ctz(set); }
PWS_INLINE uint32_t pws_bitset_highest(pws_bitset set) { return 31 - (uint32_t)__builtin_clz(set); }

/* Removes the lowest member, and gives it. */
PWS_INLINE uint32_t pws_bitset_pop(pws_bitset *set) {
  uint32_t lowest = pws_bitset_lowest(*set);
  *set &= *set - 1;
  return lowest;
}

#endif
