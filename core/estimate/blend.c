#include "estimate/blend.h"

#include "network/network.h"

uint32_t pws_blend_networks(const pws_scan *scan, uint32_t cover) {
  const pws_password *password = &scan->question->password;
  /* A network knows only folded text. */
  uint32_t capitals = pws_capitals_cost(&scan->text, 0, scan->text.size),
           far = cover + PWS_NEAR_COST;
  if (capitals >= far) return cover;
  uint32_t cost = far - capitals;
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_network *network = &scan->policy->filters[i].network;
    if (network->rows)
      cost = pws_network_cost(network, password->folded, password->folded_size, cost);
  }
  cost += capitals;
  uint32_t below = cost < cover ? cover - cost : 0;
  uint32_t fall = (below * PWS_COSTS.network_weight + (far - cost - below) * PWS_NEAR_WEIGHT) /
                  PWS_WHOLE_WEIGHT;
  return fall < cover ? cover - fall : 0;
}
