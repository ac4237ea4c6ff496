/* What the three presets' lists of passwords share, and what sets them apart. */
#ifndef PWS_RECIPES_H
#define PWS_RECIPES_H

#include "costs/choices.h"

static const pws_widths WIDTHS = {.min = 8, .max = 25, .free_bits = 25};
static const pws_reach REACH = {.longest = 40, .slope = 16, .slack = 5};

/* A tier's last rank, what it costs to choose that tier, and the least width of its sieve. A
 * warning names the top 1,000 and above, and wide sieves keep false positives out of them: fewer
 * than one in 2^9 climbs to the top 1,000, and one in 2^26 to the top 100. */
static const struct {
  uint32_t rank, cost;
  uint8_t sieve;
} TIERS[] = {
    {3, PWS_BITS(6), 0},         {10, PWS_BITS(5.5), 0},  {30, PWS_BITS(5), 0},
    {100, PWS_BITS(4.5), 16},    {300, PWS_BITS(4), 0},   {1000, PWS_BITS(3.5), 8},
    {3000, PWS_BITS(3.25), 0},   {10000, PWS_BITS(3), 0}, {100000, PWS_BITS(2.25), 0},
    {2000000, PWS_BITS(1.5), 0},
};

typedef struct {
  const char *name;
  uint32_t listed; /* this many from the top of each list of passwords are never pruned */
  uint32_t price;  /* of a bit, in candidates' weight: lower it for a larger preset */
  uint32_t model_rows;
  uint8_t weight;       /* small's is over the full weight, to make up for having no network */
  uint32_t ranked;      /* entries past this rank share the last tier, which saves a bit on each */
  bool guarantees_long; /* rejects each list's top 3,000 of 15 characters or more too */
} recipe;

static const recipe RECIPES[] = {
    {"small", 500, 290000, 168, 3 * PWS_PASSWORDS_WEIGHT, 3000, false},
    {"standard", 3000, 27000, 256, PWS_PASSWORDS_WEIGHT, 10000, true},
    {"large", 100000, 1000, 256, PWS_PASSWORDS_WEIGHT, 100000, true},
    /* For the fitter. While all odds are even, this price makes a list as large as standard's. */
    {"draft", 3000, 70000, 256, PWS_PASSWORDS_WEIGHT, 10000, false},
    {0},
};

#endif
