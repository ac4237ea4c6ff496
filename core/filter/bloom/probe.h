/* The cells that belong to a key.
 *
 * The key's hash seeds a Lehmer generator, and the top bits of each state choose a cell. Double
 * hashing, a + i * b modulo m, would save a multiplication, but it has only m^2 sequences: with 20
 * keys in 600 bits, one non-member in 18,000 would share a whole sequence with a member, whatever
 * rate was asked for. The generator has 2^64. */
#ifndef PWS_BLOOM_PROBE_H
#define PWS_BLOOM_PROBE_H

#include "pwsieve/bloom_view.h"

enum { PWS_BLOOM_BLOCK = 512, PWS_BLOOM_MAX_PROBES = 64 };

#define PWS_BLOOM_MAX_CELLS (UINT64_C(1) << 48)

/* From Steele and Vigna's tables of spectrally good multipliers. */
#define PWS_BLOOM_MULTIPLIER UINT64_C(0xf1357aea2e62a9c5)

/* Maps x evenly onto 0 .. count - 1: the top half of their product. */
static inline uint64_t pws_bloom_scale(uint64_t x, uint64_t count) {
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) /* which would call a library routine */
  return (uint64_t)(__extension__(unsigned __int128) x * count >> 64);
#else
  uint64_t x_low = (uint32_t)x, count_low = (uint32_t)count;
  uint64_t middle = (x >> 32) * count_low + (x_low * count_low >> 32);
  uint64_t carry = (x_low * (count >> 32) + (uint32_t)middle) >> 32;
  return (x >> 32) * (count >> 32) + (middle >> 32) + carry;
#endif
}

typedef struct {
  uint64_t state;
  uint64_t first, span; /* the run of cells to choose from */
} pws_probe;

static inline pws_probe pws_probe_start(const pws_bloom_shape *shape, uint64_t hash) {
  if (!shape->blocked) return (pws_probe){hash, 0, shape->cells};
  uint64_t cell = pws_bloom_scale(hash, shape->cells);
  return (pws_probe){hash, cell - cell % PWS_BLOOM_BLOCK, PWS_BLOOM_BLOCK};
}

static inline uint64_t pws_probe_next(pws_probe *probe) {
  probe->state *= PWS_BLOOM_MULTIPLIER;
  return probe->first + pws_bloom_scale(probe->state, probe->span);
}

#endif
