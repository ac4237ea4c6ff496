/* Sizes a Bloom filter.
 *
 * The textbook's -n ln p / (ln 2)^2 cells assume a fractional number of probes, and that every
 * filter is exactly as full as the average one. Small filters and blocks are not, and the fuller
 * ones lose more than the emptier ones gain. So this searches, on a rate that allows for both. */
#include "filter/bloom/plan.h"

#include <math.h>

#include "filter/bloom/probe.h"

/* The mean of fill^probes, from the fill's own mean and variance as if it were log-normal. */
static double flat_rate(double cells, double probes, double keys) {
  double load = -probes * keys * log1p(-1 / cells);
  double empty = exp(-load), fill = 1 - empty;
  double variance = empty * (fill - load * empty) / cells;
  return exp(probes * log(fill) + probes * (probes - 1) / 2 * variance / (fill * fill));
}

/* Each block is a small flat filter, and their numbers of keys follow Poisson's distribution. */
static double blocked_rate(double cells, double probes, double keys) {
  double mean = keys * PWS_BLOOM_BLOCK / cells;
  double log_chance = -mean, rate = 0;
  for (uint32_t held = 1; held < 2 * mean + 64; held++) {
    log_chance += log(mean / held);
    rate += exp(log_chance) * flat_rate(PWS_BLOOM_BLOCK, probes, held);
  }
  return rate;
}

static bool suffices(const pws_bloom_options *options, uint64_t cells, uint32_t probes) {
  double keys = (double)options->capacity;
  /* A non-member may have a member's hash, or one a few steps along the same sequence. */
  double collisions = 3 * keys * 0x1p-64;
  double rate = (options->blocked ? blocked_rate : flat_rate)((double)cells, probes, keys);
  return rate + collisions <= options->fpr;
}

/* More than PWS_BLOOM_MAX_CELLS if no allowed number is enough. */
static uint64_t fewest_cells(const pws_bloom_options *options, uint32_t probes) {
  uint64_t unit = options->blocked ? PWS_BLOOM_BLOCK : 1;
  double ideal = probes * (double)options->capacity / -log1p(-pow(options->fpr, 1.0 / probes));
  uint64_t low = (uint64_t)fmin(fmax(ideal - 1, 1), (double)PWS_BLOOM_MAX_CELLS) / unit;
  uint64_t high = low + 1;
  for (; !suffices(options, high * unit, probes); high *= 2) {
    if (high * unit > PWS_BLOOM_MAX_CELLS) return UINT64_MAX;
  }
  while (high - low > 1) {
    uint64_t middle = low + (high - low) / 2;
    *(suffices(options, middle * unit, probes) ? &high : &low) = middle;
  }
  return high * unit;
}

bool pws_bloom_plan_make(pws_bloom_plan *plan, const pws_bloom_options *options) {
  bool in_range = options->capacity >= 1 && options->capacity <= PWS_BLOOM_MAX_CAPACITY &&
                  options->fpr >= (double)options->capacity * 0x1p-60 && options->fpr < 1 &&
                  (unsigned)options->folding <= PWS_FOLDING_NFKC_LOWER;
  if (!in_range) return false;

  /* -log2(p) probes suit a large flat filter. Every other does best with fewer. */
  pws_bloom_shape best = {UINT64_MAX, options->counting ? 4 : 1, 0, options->blocked};
  for (uint32_t probes = (uint32_t)ceil(-log2(options->fpr)); probes > 0; probes--) {
    uint64_t cells = fewest_cells(options, probes);
    if (cells > best.cells) break;
    best.cells = cells;
    best.probes = probes;
  }
  *plan = (pws_bloom_plan){*options, best};
  return best.cells <= PWS_BLOOM_MAX_CELLS;
}
