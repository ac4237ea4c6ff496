/* What the three presets' lists of passwords share, and what sets them apart. */
#ifndef PWS_RECIPES_H
#define PWS_RECIPES_H

#include "estimate/costs/choices.h"
#include "filter/model/model.h"
#include "filter/read/filter.h"

static const pws_widths WIDTHS = {.min = 8, .max = 25, .free_bits = 25};

/* The further a list reaches, the fewer bridges it needs and the longer a check takes. Most bridges
 * are for long entries, which a steep slope serves best. */
static const pws_reach REACH = {.longest = 40, .slope = 19, .slack = 12};

/* A tier's last rank, what it costs to choose that tier, and the least width of its sieve. The
 * costs were chosen by hand, and go into the file. A warning names the top 1,000 and above, and
 * wide sieves keep false positives out of them: fewer than one in 2^9 climbs to the top 1,000, and
 * one in 2^26 to the top 100. */
static const struct {
  uint32_t rank, cost;
  uint8_t sieve;
} TIERS[] = {
    {3, PWS_BITS(6), 0},          {10, PWS_BITS(5.5), 0},  {30, PWS_BITS(5), 0},
    {100, PWS_BITS(4.5), 16},     {300, PWS_BITS(4), 0},   {1000, PWS_BITS(3.5), 8},
    {3000, PWS_BITS(3.25), 0},    {10000, PWS_BITS(3), 0}, {100000, PWS_BITS(2.25), 0},
    {2000000, PWS_BITS(2.25), 0},
};

typedef struct {
  const char *name;
  uint32_t listed; /* this many from the top of each list of passwords are never pruned */
  uint32_t price;  /* of a bit, in candidates' weight: lower it for a larger preset */
  uint32_t model_rows;
  uint8_t weight;    /* small's is over the full weight, to make up for having no network */
  uint32_t ranked;   /* entries past this rank share the last tier, which saves a bit on each */
  uint32_t promises; /* the highest level that it keeps: see promises.ts */
} recipe;

static const recipe RECIPES[] = {
    {"small", 500, 570000, PWS_SYMBOLS, UINT8_MAX, 3000, 0},
    {"standard", 3000, 19300, PWS_MAX_MODEL_ROWS, PWS_PASSWORDS_WEIGHT, 10000, 1},
    {"large", 100000, 1000, PWS_MAX_MODEL_ROWS, PWS_PASSWORDS_WEIGHT, 100000, 1},
    /* For the fitter. While all odds are even, this price makes a list as large as standard's. */
    {"draft", 3000, 80000, PWS_MAX_MODEL_ROWS, PWS_PASSWORDS_WEIGHT, 10000, 0},
    {0},
};

#endif
