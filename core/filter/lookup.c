/* Finds a key in an open filter.
 *
 * The model's surprisal chooses a fingerprint width, and that width's ribbon says whether the key
 * is listed. Strings that look human get few bits, as wrongly refusing one costs little; strings
 * that look generated get up to 32. This is the weighting of Bercea, Houen and Pagh, "Daisy Bloom
 * Filters". A miss, the usual case, touches that one ribbon alone. */
#include "bloom/view.h"
#include "filter/filter.h"
#include "model/model.h"
#include "ribbon/ribbon.h"

static uint32_t surprisal_of(const pws_filter *filter, const uint8_t *key, size_t size) {
  return filter->model.rows ? pws_model_surprisal(&filter->model, key, size) : 0;
}

static const pws_ribbon *ribbon_for(const pws_filter *filter, uint32_t surprisal) {
  return &filter->ribbons[pws_width_for(filter->widths, surprisal) - filter->widths.min];
}

PWS_INLINE bool contains(const pws_filter *filter, uint64_t hash, uint32_t surprisal) {
  return filter->bloom.bytes ? pws_bloom_view_contains(&filter->bloom, hash)
                             : pws_ribbon_contains(ribbon_for(filter, surprisal), hash);
}

/* A listed key starts in the last tier and climbs. The sieve stops most keys of the tier below,
 * and the exact ribbon was built to stop the few that slip through. */
static bool climbs_to(const pws_tier *tier, uint32_t index, uint64_t hash) {
  if (tier->sieve.width > 0 && !pws_ribbon_contains(&tier->sieve, pws_sieve_hash(hash, index))) {
    return false;
  }
  return pws_ribbon_contains(&tier->exact, pws_exact_hash(hash, index));
}

const pws_tier *pws_filter_find(const pws_filter *filter, const uint8_t *key, size_t size,
                                uint32_t surprisal) {
  uint64_t hash = pws_hash(key, size);
  if (!contains(filter, hash, surprisal)) return NULL;
  uint32_t index = filter->tier_count - 1;
  while (index > 0 && climbs_to(&filter->tiers[index - 1], index - 1, hash)) index--;
  return &filter->tiers[index];
}

bool pws_filter_has(const pws_filter *filter, const uint8_t *key, size_t size) {
  uint64_t hash = pws_hash(key, size);
  return contains(filter, hash, surprisal_of(filter, key, size));
}

uint32_t pws_filter_rank(const pws_filter *filter, const uint8_t *key, size_t size) {
  const pws_tier *tier = pws_filter_find(filter, key, size, surprisal_of(filter, key, size));
  return tier ? tier->rank : 0;
}

double pws_filter_false_rate(const pws_filter *filter, const uint8_t *key, size_t size) {
  uint32_t surprisal = surprisal_of(filter, key, size);
  if (!filter->bloom.bytes && ribbon_for(filter, surprisal)->shards == 0) return 0;
  return 0.5 / (double)(UINT64_C(1) << (pws_width_for(filter->widths, surprisal) - 1));
}
