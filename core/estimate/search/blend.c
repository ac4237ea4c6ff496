#include "estimate/search/blend.h"

#include "filter/network/network.h"

/* The least that a network gives the folded password, or `limit` if that is less. */
static uint32_t least_network_cost(const pws_scan *scan, uint32_t limit) {
  const pws_password *password = &scan->question->password;
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_network *network = &scan->policy->filters[i].network;
    if (network->rows)
      limit = pws_network_cost(network, password->folded, password->folded_size, limit);
  }
  return limit;
}

uint32_t pws_blend_networks(const pws_scan *scan, uint32_t cover, uint32_t ceiling) {
  cover = pws_min(cover + PWS_BLEND_COST, ceiling);
  uint32_t too_far = cover + PWS_NEAR_COST; /* a network that costs this much has no effect */
  /* A network knows only folded text. */
  uint32_t added = PWS_BLEND_COST + pws_capitals_cost(&scan->text, 0, scan->text.size);
  if (added >= too_far) return cover;
  uint32_t network = added + least_network_cost(scan, too_far - added);

  /* The way down from there to the network's cost is in two parts, each with its weight. */
  uint32_t below_cover = pws_excess(cover, network), above_cover = too_far - network - below_cover;
  uint32_t fall =
      (above_cover * PWS_NEAR_WEIGHT + below_cover * PWS_COSTS.network_weight) / PWS_WHOLE_WEIGHT;
  return pws_excess(cover, fall);
}
