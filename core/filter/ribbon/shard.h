/* One shard of a ribbon filter (Dillinger and Walzer, "Ribbon filter: practically smaller than
 * Bloom and Xor"): a solved system of linear equations over GF(2).
 *
 * Each key hashes to one equation. Its 128 coefficients, the band, start at a hashed position;
 * the rest of its row is zero. Its right-hand side is the key's fingerprint.
 *
 *                 slots                     solution      fingerprints
 *     key 1   [ 1011010 . . . . . . ]      [ 0 1 1 ]       [ 1 0 1 ]
 *     key 2   [ . . 0110111 . . . . ]   x  [ 1 1 0 ]   =   [ 0 0 1 ]
 *     key 3   [ . . . . . . 1100101 ]      [  ...  ]       [ 1 1 0 ]
 *                                          `-width-'
 *
 * Only the solution is stored, a column at a time. A key that was built in satisfies its equation.
 * Any other satisfies each column's by a coin's toss, and so all of them once in 2^width. Almost
 * as many equations as slots can be solved, which makes the cost just over `width` bits a key.
 *
 * Bands start on a byte, so a column's share of a query is two loads and a parity. */
#ifndef PWS_SHARD_H
#define PWS_SHARD_H

#include <stdbool.h>

#include "filter/format/bytes.h"
#include "filter/format/hash.h"

enum {
  PWS_BAND_BYTES = 16,
  PWS_BAND_LEAD = 4,
  /* A query may read, and ignore, up to this many bytes after the shard's last column. */
  PWS_SHARD_OVERREAD = PWS_BAND_BYTES - 1,
};

typedef struct {
  uint64_t hash;        /* chooses the equation */
  uint32_t fingerprint; /* its low `width` bits are the right-hand side */
} pws_shard_key;

typedef struct {
  uint32_t column_size; /* in bytes, at least 1; a slot is a bit */
  uint32_t width;       /* the number of columns, 1 to 32 */
  uint32_t seed;        /* 0 to 255 */
} pws_shard;

typedef struct {
  uint32_t start; /* the byte of each column at which the band begins */
  uint64_t low, high;
} pws_band;

static inline pws_band pws_shard_band(const pws_shard *shard, uint64_t hash) {
  uint32_t size = shard->column_size;
  pws_band band = {0, pws_hash_derive(hash, 2 * shard->seed),
                   pws_hash_derive(hash, 2 * shard->seed + 1)};
  if (size >= PWS_BAND_BYTES) {
    /* The band starts a little before a random byte, and is pushed inside the column. That gives
     * both ends the extra keys that they need to fill up. */
    uint32_t byte = pws_hash_pick(band.low * PWS_GOLDEN, size);
    uint32_t start = byte < PWS_BAND_LEAD ? 0 : byte - PWS_BAND_LEAD;
    band.start = start < size - PWS_BAND_BYTES ? start : size - PWS_BAND_BYTES;
  } else {
    /* A shard narrower than the band is a dense matrix. */
    uint64_t mask = (UINT64_C(1) << size % 8 * 8) - 1;
    band.high &= size < 8 ? 0 : mask;
    band.low &= size < 8 ? mask : UINT64_MAX;
  }
  return band;
}

PWS_INLINE uint32_t pws_band_parity(pws_band band, const uint8_t *window) {
  return (uint32_t)__builtin_popcountll((pws_load64(window) & band.low) ^
                                        (pws_load64(window + 8) & band.high)) &
         1;
}

static inline bool pws_shard_contains(const pws_shard *shard, const uint8_t *columns,
                                      pws_shard_key key) {
  pws_band band = pws_shard_band(shard, key.hash);
  const uint8_t *window = columns + band.start;
  size_t size = shard->column_size;
  uint32_t column = 0;
  /* A branch after one column is unpredictable, which costs more than three more columns. */
  if (shard->width >= 4) {
    uint32_t parities = pws_band_parity(band, window) | pws_band_parity(band, window + size) << 1 |
                        pws_band_parity(band, window + 2 * size) << 2 |
                        pws_band_parity(band, window + 3 * size) << 3;
    if (parities != key.fingerprint % 16) return false;
    column = 4;
  }
  while (column < shard->width &&
         pws_band_parity(band, window + column * size) == (key.fingerprint >> column & 1))
    column++;
  return column == shard->width;
}

#endif
