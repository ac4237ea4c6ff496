/* Logarithms in integers, so that every platform builds the same file and gives the same verdict.
 */
#ifndef PWS_LOG2_H
#define PWS_LOG2_H

#include <stdint.h>

/* log2(x) rounded down to `fraction` binary places, as a fixed-point number. `x` is not zero.
 * Squaring a number doubles its logarithm, so each square shifts out one more bit of the answer. */
static inline uint32_t pws_log2(uint64_t x, unsigned fraction) {
  unsigned zeros = (unsigned)__builtin_clzll(x);
  uint32_t log = 63 - zeros;
  uint64_t mantissa = x << zeros >> 32; /* 1 to 2, with 31 binary places */
  while (fraction--) {
    mantissa = mantissa * mantissa >> 31;
    uint32_t carry = (uint32_t)(mantissa >> 32);
    log = log << 1 | carry;
    mantissa >>= carry;
  }
  return log;
}

#endif
