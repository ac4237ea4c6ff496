/* What the three presets share, and what sets them apart. */
#ifndef PWS_RECIPES_H
#define PWS_RECIPES_H

#include "pwsieve/filter.h"

static const pws_widths WIDTHS = {.min = 8, .max = 32, .free_bits = 26};
static const pws_reach REACH = {.longest = 32, .slope = 16, .slack = 9};
static const uint32_t RANKS[] = {1000, 10000, 100000, 2000000, 0};

typedef struct {
  const char *name;
  uint32_t listed; /* this many from the top of each list of passwords are never pruned */
  uint32_t price;  /* of a bit, in candidates' weight: lower it for a larger preset */
  uint32_t model_rows;
  bool guarantees_long; /* rejects each list's top 3,000 of 15 characters or more too */
} recipe;

static const recipe RECIPES[] = {
    {"small", 300, 61000, 200, false},
    {"standard", 3000, 10100, 256, true},
    {"large", 100000, 860, 256, true},
    {0},
};

#endif
