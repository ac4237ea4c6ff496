/* Arithmetic on costs, which are whole eighths of a bit. */
#ifndef PWS_ARITHMETIC_H
#define PWS_ARITHMETIC_H

#include "filter/format/bytes.h"
#include "filter/format/cost.h"

#define PWS_BITS(bits) ((uint32_t)((bits)*PWS_BIT))

/* The cost of one of `count` equally likely things: log2(count), rounded down. */
uint32_t pws_one_of(uint32_t count);

/* The same as a constant. In eighths it is log2(count^8), so `count` must be under 256. */
#define PWS_ONE_OF(count)                                                                          \
  ((uint32_t)(63 - __builtin_clzll(PWS_SQUARE(PWS_SQUARE(PWS_SQUARE((uint64_t)(count)))))))
#define PWS_SQUARE(x) ((x) * (x))

PWS_INLINE uint32_t pws_min(uint32_t a, uint32_t b) { return a < b ? a : b; }
PWS_INLINE uint32_t pws_max(uint32_t a, uint32_t b) { return a > b ? a : b; }

/* How far `a` is above `b`, or 0 if it is not. */
PWS_INLINE uint32_t pws_excess(uint32_t a, uint32_t b) { return a > b ? a - b : 0; }

#endif
