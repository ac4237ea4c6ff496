#include "estimate/search/blend.h"

#include "filter/network/network.h"

uint32_t pws_blend_networks(const pws_scan *scan, uint32_t cover, uint32_t ceiling) {
  cover = cover + PWS_BLEND_COST < ceiling ? cover + PWS_BLEND_COST : ceiling;
  const pws_password *password = &scan->question->password;
  /* A network knows only folded text. */
  uint32_t added = PWS_BLEND_COST + pws_capitals_cost(&scan->text, 0, scan->text.size);
  uint32_t far = cover + PWS_NEAR_COST;
  if (added >= far) return cover;
  uint32_t cost = far - added;
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_network *network = &scan->policy->filters[i].network;
    if (network->rows)
      cost = pws_network_cost(network, password->folded, password->folded_size, cost);
  }
  cost += added;
  uint32_t below = cost < cover ? cover - cost : 0;
  uint32_t fall = (below * PWS_COSTS.network_weight + (far - cost - below) * PWS_NEAR_WEIGHT) /
                  PWS_WHOLE_WEIGHT;
  return fall < cover ? cover - fall : 0;
}
