#include "filter/ribbon/solve.h"

#include <stdlib.h>
#include <string.h>

enum {
  /* With e slots to spare, about one system in 2^e has a dependent equation. */
  SPARE_SLOTS = 2,
  CROWDING_MARGIN = 4,
  SEEDS_BEFORE_GROWING = 48,
  SEEDS_BEFORE_SUSPECTING_A_COLLISION = 32,
  MAX_WIDTH = 32,
};

/* The equation whose first coefficient is at this row's slot, shifted so that it is bit 0. */
typedef struct pws_row {
  uint64_t low, high;
  uint32_t value;
} pws_row;

/* Gaussian elimination, an equation at a time: cancel its first coefficient against the row at
 * that slot until it reaches a free one. Fails if it cancels to 0 = 1. */
static bool insert(pws_row *rows, pws_band band, uint32_t value) {
  pws_row *row = rows + (size_t)band.start * 8;
  uint64_t low = band.low;
  uint64_t high = band.high;
  for (;;) {
    if (low == 0) {
      if (high == 0) return value == 0;
      low = high;
      high = 0;
      row += 64;
    }
    unsigned zeros = (unsigned)__builtin_ctzll(low);
    low = low >> zeros | high << 1 << (63 - zeros);
    high >>= zeros;
    row += zeros;
    if (row->low == 0) {
      *row = (pws_row){low, high, value};
      return true;
    }
    low ^= row->low;
    high ^= row->high;
    value ^= row->value;
  }
}

/* The keys whose bands start at or after any byte must fit in the slots from there on, with a few
 * to spare. Counting them rules out most bad seeds at a tenth of the cost of trying. */
static bool could_fit(uint32_t *starts, const pws_shard *shard, const pws_shard_key *keys,
                      size_t count) {
  memset(starts, 0, shard->column_size * sizeof *starts);
  for (size_t i = 0; i < count; i++) starts[pws_shard_band(shard, keys[i].hash).start]++;
  size_t later = 0;
  for (size_t byte = shard->column_size - 1; byte > 0; byte--) {
    later += starts[byte];
    if (later + CROWDING_MARGIN > (shard->column_size - byte) * 8) return false;
  }
  return true;
}

static bool repeats_a_hash(const pws_shard_key *keys, size_t index) {
  for (size_t i = 0; i < index; i++) {
    if (keys[i].hash == keys[index].hash) return true;
  }
  return false;
}

/* No seed can separate two keys with one hash, so `forgiving` looks for that cause of a failure. */
static bool eliminate(pws_row *rows, const pws_shard *shard, const pws_shard_key *keys,
                      size_t count, bool forgiving) {
  uint32_t mask = UINT32_MAX >> (MAX_WIDTH - shard->width);
  memset(rows, 0, (size_t)shard->column_size * 8 * sizeof *rows);
  for (size_t i = 0; i < count; i++) {
    if (insert(rows, pws_shard_band(shard, keys[i].hash), keys[i].fingerprint & mask)) continue;
    if (!forgiving || !repeats_a_hash(keys, i)) return false;
  }
  return true;
}

/* From the last slot to the first, each row leaves one unknown. A free slot is zero. */
static void back_substitute(uint8_t *columns, const pws_shard *shard, const pws_row *rows) {
  uint64_t low[MAX_WIDTH] = {0}; /* of each column, the 128 slots from the current one on */
  uint64_t high[MAX_WIDTH] = {0};
  for (size_t byte = shard->column_size; byte--;) {
    const pws_row *group = rows + byte * 8;
    for (uint32_t column = 0; column < shard->width; column++) {
      uint64_t l = low[column];
      uint64_t h = high[column];
      for (const pws_row *row = group + 8; row-- != group;) {
        h = h << 1 | l >> 63;
        l <<= 1;
        uint32_t sum = (uint32_t)__builtin_popcountll((l & row->low) ^ (h & row->high));
        l |= (sum ^ row->value >> column) & 1;
      }
      low[column] = l;
      high[column] = h;
      columns[(size_t)column * shard->column_size + byte] = (uint8_t)l;
    }
  }
}

static bool reserve(pws_solver *solver, size_t column_size) {
  if (column_size <= solver->capacity) return true;
  if (column_size > UINT32_MAX / 16) return false;
  size_t capacity = column_size + column_size / 4;
  pws_solver_free(solver);
  solver->rows = calloc(capacity * 8, sizeof *solver->rows);
  solver->columns = calloc(capacity, MAX_WIDTH);
  solver->starts = calloc(capacity, sizeof *solver->starts);
  if (!solver->starts || !solver->rows || !solver->columns) return false;
  solver->capacity = (uint32_t)capacity;
  return true;
}

pws_status pws_solver_solve(pws_solver *solver, pws_shard *shard, const pws_shard_key *keys,
                            size_t count) {
  size_t column_size = (count + SPARE_SLOTS + 7) / 8;
  for (uint32_t attempt = 0;; attempt++) {
    if (attempt > 0 && attempt % SEEDS_BEFORE_GROWING == 0) column_size += column_size / 128 + 1;
    if (!reserve(solver, column_size)) return PWS_NO_MEMORY;
    shard->column_size = (uint32_t)column_size;
    shard->seed = attempt % 256;
    bool forgiving = attempt >= SEEDS_BEFORE_SUSPECTING_A_COLLISION;
    if (!forgiving && !could_fit(solver->starts, shard, keys, count)) continue;
    if (eliminate(solver->rows, shard, keys, count, forgiving)) break;
  }
  back_substitute(solver->columns, shard, solver->rows);
  return PWS_OK;
}

void pws_solver_free(pws_solver *solver) {
  free(solver->rows);
  free(solver->columns);
  free(solver->starts);
  *solver = (pws_solver){0};
}
