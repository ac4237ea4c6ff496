/* Finds a key in an open filter.
 *
 * The model's surprisal chooses a fingerprint width, and that width's ribbon says whether the key
 * is listed. Strings that look human get few bits, as wrongly refusing one costs little; strings
 * that look generated get up to 32. This is the weighting of Bercea, Houen and Pagh, "Daisy Bloom
 * Filters". A miss, the usual case, touches that one ribbon alone. */
#include "filter/model/model.h"
#include "filter/read/filter.h"

uint32_t pws_list_surprisal(const pws_list *list, const uint8_t *key, size_t size) {
  return list->model.rows ? pws_model_surprisal(&list->model, key, size) : 0;
}

/* A listed key starts in the last tier, and moves up while it passes two ribbons. The sieve stops
 * most keys of the tier below, and the exact ribbon was built to stop the few that slip through. */
static bool climbs_to(const pws_tier *tier, uint32_t index, uint64_t hash) {
  if (tier->sieve.width > 0 && !pws_ribbon_contains(&tier->sieve, pws_sieve_hash(hash, index))) {
    return false;
  }
  return pws_ribbon_contains(&tier->exact, pws_exact_hash(hash, index));
}

const pws_tier *pws_list_tier(const pws_list *list, uint64_t hash) {
  uint32_t index = list->tier_count - 1;
  while (index > 0 && climbs_to(&list->tiers[index - 1], index - 1, hash)) index--;
  return &list->tiers[index];
}

bool pws_filter_has(const pws_filter *filter, const uint8_t *key, size_t size) {
  const pws_list *list = filter->lists;
  return pws_lists_passwords(filter) &&
         pws_list_contains(list, pws_hash(key, size), pws_list_surprisal(list, key, size));
}

const pws_tier *pws_list_find(const pws_list *list, const uint8_t *key, size_t size) {
  uint64_t hash = pws_hash(key, size);
  if (!pws_list_contains(list, hash, pws_list_surprisal(list, key, size))) return NULL;
  return pws_list_tier(list, hash);
}

uint32_t pws_filter_rank(const pws_filter *filter, const uint8_t *key, size_t size) {
  if (!pws_lists_passwords(filter)) return 0;
  const pws_tier *tier = pws_list_find(filter->lists, key, size);
  return tier ? tier->rank : 0;
}

double pws_filter_false_rate(const pws_filter *filter, const uint8_t *key, size_t size) {
  if (!pws_lists_passwords(filter)) return 0;
  const pws_list *list = filter->lists;
  uint32_t surprisal = pws_list_surprisal(list, key, size);
  bool is_empty_ribbon = !list->bloom.bytes && pws_ribbon_for(list, surprisal)->shards == 0;
  if (is_empty_ribbon) return 0;
  double rate = 1;
  for (uint32_t bits = pws_width_for(list->widths, surprisal); bits > 0; bits--) rate /= 2;
  return rate;
}
