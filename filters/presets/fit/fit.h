/* Fits the estimator's costs to real passwords: see fit.c. */
#ifndef PWS_FIT_H
#define PWS_FIT_H

/* mk/fit.mk compiles the core so too, and the costs can then be changed. */
#define PWS_FITTING 1

#include "../tools/tool.h"
#include "costs/costs.h"

/* One of PWS_CHOICES: so many `options`, under each of its conditions. */
typedef struct {
  const char *name;
  size_t offset, size, options; /* in pws_costs */
} choice;

extern const choice CHOICES[];

enum { COST_COUNT = offsetof(pws_costs, network_weight) };

static inline size_t follows_at(uint32_t is_spaced, pws_state before, pws_match_kind kind) {
  return (size_t)(&PWS_COSTS.follows[is_spaced][before][kind] - (uint8_t *)&PWS_COSTS);
}

/* Makes each option's cost that of its share of the counts, which are by offset in pws_costs. */
void costs_set(const uint32_t counts[COST_COUNT]);

/* As the initializer that core/costs/costs.c includes. */
void costs_print(void);

enum { LONGEST_SAMPLE = 64 };

typedef struct {
  uint8_t exact[LONGEST_SAMPLE], folded[LONGEST_SAMPLE];
  uint32_t size;
  bool is_without_lists, is_near_miss;
} sample;

/* Reads what samples.ts prints. Those that `lists` hold whole are the popular ones. */
void samples_read(FILE *stream, const pws_policy *lists);

/* The same index always gives the same sample. They are mixed as choices.h says. */
sample samples_draw(uint32_t index);

/* The sample with each letter and digit drawn anew, at random. */
sample samples_scramble(sample s, uint32_t seed);

#endif
