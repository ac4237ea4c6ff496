/* The whole C test harness: a check that ends the program, and seeded random numbers. */
#ifndef PWS_TEST_H
#define PWS_TEST_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "filter/format/hash.h"

#define EXPECT(condition)                                                                          \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);                     \
      abort();                                                                                     \
    }                                                                                              \
  } while (0)

static inline uint64_t test_random(void) {
  static uint32_t drawn;
  return pws_hash_derive(1, drawn++);
}

/* Whether a count of rare events is within five standard deviations of its expectation. */
static inline bool test_count_agrees(double counted, double expected) {
  return fabs(counted - expected) <= 5 * sqrt(expected) + 2;
}

#endif
