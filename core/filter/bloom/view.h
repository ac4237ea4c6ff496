/* Answers from a Bloom file's bytes, of either kind. This is all that the checker links. */
#ifndef PWS_BLOOM_VIEW_H
#define PWS_BLOOM_VIEW_H

#include "filter/format/header.h"
#include "pwsieve/bloom_view.h"

/* Offsets in the body. The cells follow these fields, in 32-bit words. */
enum {
  PWS_AT_CELLS = 0,
  PWS_AT_CAPACITY = 8,
  PWS_AT_FPR = 16,
  PWS_AT_PROBES = 24,
  PWS_AT_BLOCKED = 28,
  PWS_BLOOM_FIELDS_SIZE = 32,
};

#define PWS_BLOOM_MAX_CAPACITY (UINT64_C(1) << 40)

static inline uint64_t pws_bloom_words(const pws_bloom_shape *shape) {
  return (shape->cells * shape->cell_bits + 31) / 32;
}

/* Checks every field and the body's length, and reads no cell. The header is of a Bloom kind. */
bool pws_bloom_view_open(pws_bloom_view *view, const pws_header *header, pws_cursor *body);

/* `hash` is the pws_hash of the key. */
bool pws_bloom_view_contains(const pws_bloom_view *view, uint64_t hash);

#endif
