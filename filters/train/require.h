/* Checks and allocation for the tools. Only make runs them, so any error ends the program. */
#ifndef PWS_TOOLS_REQUIRE_H
#define PWS_TOOLS_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void require(bool holds, const char *problem) {
  if (holds) return;
  fprintf(stderr, "%s\n", problem);
  exit(2);
}

static inline void *allocate(size_t size) {
  void *zeroed = calloc(size, 1);
  require(zeroed != NULL, "out of memory");
  return zeroed;
}

/* The copy is followed by a NUL. */
static inline void *copy_of(const void *bytes, size_t size) {
  return memcpy(allocate(size + 1), bytes, size);
}

#endif
