/* The network once more, on a single lane and under other names, to compare with the core's. */
#ifndef PWS_TEST_SCALAR_NETWORK_H
#define PWS_TEST_SCALAR_NETWORK_H

#include "filter/network/network.h"

#define PWS_LANES 1
#define pws_network_open scalar_network_open
#define pws_network_cost scalar_network_cost
#include "filter/network/network.c" /* NOLINT(bugprone-suspicious-include) */
#undef pws_network_open
#undef pws_network_cost

static inline size_t test_network_size(uint32_t width) {
  return PWS_NETWORK_FIELDS_SIZE + (size_t)PWS_NETWORK_ROWS * width / 2;
}

#endif
