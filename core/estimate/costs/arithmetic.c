#include "estimate/costs/arithmetic.h"

#include "filter/format/log2.h"

uint32_t pws_one_of(uint32_t count) { return pws_log2(count, PWS_COST_FRACTION); }
