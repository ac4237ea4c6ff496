/* What happens to one 32-bit word of cells. These are pure functions, so that a caller can apply
 * them with whatever atomic operations it has: C11's, or JavaScript's. */
#ifndef PWS_BLOOM_WORD_H
#define PWS_BLOOM_WORD_H

#include <stdint.h>

enum { PWS_COUNTER_MAX = 15 };

/* Adds 1 or -1 to the counter at bit `shift`. A saturated counter has lost count, so it stays. */
static inline uint32_t pws_word_step(uint32_t word, uint32_t shift, int32_t step) {
  uint32_t counter = word >> shift & PWS_COUNTER_MAX;
  if (counter == PWS_COUNTER_MAX || (counter == 0 && step < 0)) return word;
  return word + ((uint32_t)step << shift);
}

/* Adds cell to cell, saturating. */
static inline uint32_t pws_word_merge(uint32_t a, uint32_t b, uint32_t cell_bits) {
  if (cell_bits == 1) return a | b;
  const uint32_t tops = 0x88888888;
  uint32_t low_sums = (a & ~tops) + (b & ~tops);
  uint32_t overflows = ((a & b) | ((a | b) & low_sums)) & tops;
  return low_sums | ((a | b) & tops) | (overflows >> 3) * PWS_COUNTER_MAX;
}

/* How many of its cells are not zero. */
static inline uint32_t pws_word_used(uint32_t word, uint32_t cell_bits) {
  if (cell_bits > 1) word = (word | word >> 1 | word >> 2 | word >> 3) & 0x11111111;
  return (uint32_t)__builtin_popcount(word);
}

#endif
