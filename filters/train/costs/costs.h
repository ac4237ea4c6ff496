/* Sets the estimator's costs from counts, and prints them. Include it before any core header. */
#ifndef PWS_FIT_COSTS_H
#define PWS_FIT_COSTS_H

/* Makes PWS_COSTS writable. mk/fit.mk compiles the core with it too. */
#define PWS_FITTING 1

#include "estimate/costs/costs.h"

enum { COST_COUNT = offsetof(pws_costs, network_weight) };

static inline size_t follows_at(uint32_t is_separated, pws_state before, pws_match_kind kind) {
  return (size_t)(&PWS_COSTS.follows[is_separated][before][kind] - (uint8_t *)&PWS_COSTS);
}

/* Makes each option's cost that of its share of the counts, which are by offset in pws_costs. */
void costs_set(const uint32_t counts[COST_COUNT]);

/* As the initializer that core/estimate/costs/costs.c includes. */
void costs_print(void);

#endif
