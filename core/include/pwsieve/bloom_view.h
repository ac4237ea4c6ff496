/* A Bloom file, read in place. The types are public so that a caller can allocate a pws_filter. */
#ifndef PWSIEVE_BLOOM_VIEW_H
#define PWSIEVE_BLOOM_VIEW_H

#include <stdbool.h>
#include <stdint.h>

/* All that decides where a key goes. */
typedef struct {
  uint64_t cells;
  uint32_t cell_bits; /* 1, or 4 in a counting filter */
  uint32_t probes;    /* cells to a key */
  bool blocked;       /* a key's cells lie in one block of 512 */
} pws_bloom_shape;

typedef struct {
  pws_bloom_shape shape;
  const uint8_t *bytes; /* of the cells */
} pws_bloom_view;

#endif
