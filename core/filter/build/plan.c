#include "filter/model/model.h"
#include "filter/read/filter.h"
#include "pwsieve/build.h"

enum {
  /* Below these list sizes the model, or its rows for pairs, would cost more than it saves. */
  KEYS_FOR_A_MODEL = 1024,
  KEYS_FOR_PAIR_ROWS = 50000,
  FIRST_TIER = 1000,
};

pws_plan pws_plan_uniform(size_t count, uint8_t width) {
  return (pws_plan){
      .widths = {.min = width, .max = width},
      .reach = {.longest = PWS_LONGEST_PIECE},
      .tier_count = 1,
      .tiers = {{(uint32_t)count, (uint32_t)count}},
  };
}

pws_plan pws_plan_weighted(size_t count) {
  pws_plan plan = pws_plan_uniform(count, PWS_MAX_WIDTH);
  if (count >= KEYS_FOR_A_MODEL) {
    plan.widths = (pws_widths){.min = 8, .max = PWS_MAX_WIDTH, .free_bits = 32};
    plan.model_rows = count >= KEYS_FOR_PAIR_ROWS ? PWS_MAX_MODEL_ROWS : PWS_SYMBOLS;
  }
  pws_tier_plan rest = plan.tiers[0];
  plan.tier_count = 0;
  for (uint32_t end = FIRST_TIER; end < count && end < PWS_MAX_ENTRIES; end *= 10) {
    plan.tiers[plan.tier_count++] = (pws_tier_plan){end, end};
  }
  plan.tiers[plan.tier_count++] = rest;
  return plan;
}
