#include "filter/bloom/census.h"

#include <math.h>

#include "filter/bloom/word.h"

void pws_census_take(pws_census *census, uint32_t word) {
  const pws_bloom_shape *shape = &census->plan->shape;
  uint64_t bits_left = (shape->cells - census->seen) * shape->cell_bits;
  if (bits_left < 32) word &= (UINT32_C(1) << bits_left) - 1;
  uint32_t used = pws_word_used(word, shape->cell_bits);
  census->used += used;
  census->used_in_block += used;
  census->seen += shape->cell_bits == 1 ? 32 : 8;
  if (census->seen % PWS_BLOOM_BLOCK == 0) {
    census->blocks[census->used_in_block]++;
    census->used_in_block = 0;
  }
}

/* Linear counting: -(m / k) ln(zeros / m). Within a block, some of a key's k probes coincide. */
static double count_keys(const pws_bloom_shape *shape, double used) {
  double cells = (double)shape->cells, probes = shape->probes;
  if (shape->blocked) probes = PWS_BLOOM_BLOCK * (1 - pow(1 - 1.0 / PWS_BLOOM_BLOCK, probes));
  return cells / probes * -log1p(-used / cells);
}

static double mean_rate_of_blocks(const pws_census *census) {
  const pws_bloom_shape *shape = &census->plan->shape;
  double sum = 0;
  for (uint32_t used = 1; used <= PWS_BLOOM_BLOCK; used++) {
    sum += (double)census->blocks[used] * pow((double)used / PWS_BLOOM_BLOCK, shape->probes);
  }
  return sum * PWS_BLOOM_BLOCK / (double)shape->cells;
}

pws_bloom_info pws_census_info(const pws_census *census) {
  const pws_bloom_shape *shape = &census->plan->shape;
  double fill = (double)census->used / (double)shape->cells;
  return (pws_bloom_info){
      .options = census->plan->options,
      .cells = shape->cells,
      .probes = shape->probes,
      .fill = fill,
      .count = count_keys(shape, (double)census->used),
      .rate = shape->blocked ? mean_rate_of_blocks(census) : pow(fill, shape->probes),
  };
}

uint64_t pws_census_entries(const pws_census *census) {
  if (census->used == 0) return 0;
  const pws_bloom_shape *shape = &census->plan->shape;
  double used = fmin((double)census->used, (double)shape->cells - 0.5);
  return (uint64_t)fmax(count_keys(shape, used) + 0.5, 1);
}
