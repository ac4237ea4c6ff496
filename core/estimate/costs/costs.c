#include "estimate/costs/costs.h"

/* The header gives the costs in order, with no braces. */
#pragma GCC diagnostic ignored "-Wmissing-braces"

const pws_costs PWS_COSTS = {
#include "estimate/costs/fitted.h"
};
