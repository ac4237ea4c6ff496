/* For the hot paths of the character model and the network. Their conditions depend on a password's
 * letters, so a processor would often mispredict a branch. */
#ifndef PWS_BRANCHLESS_H
#define PWS_BRANCHLESS_H

#include <stdbool.h>

#include "filter/format/bytes.h"

/* The value if the condition holds, and otherwise 0. */
PWS_INLINE uint32_t pws_only_if(bool condition, uint32_t value) {
  uint32_t all_ones_or_zeros = -(uint32_t)condition;
  return value & all_ones_or_zeros;
}

#endif
