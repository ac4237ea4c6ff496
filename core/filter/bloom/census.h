/* Estimates from a filter's cells, which may come a piece at a time. */
#ifndef PWS_BLOOM_CENSUS_H
#define PWS_BLOOM_CENSUS_H

#include "filter/bloom/plan.h"
#include "filter/bloom/probe.h"

/* Starts as zeros, but for the plan. */
typedef struct {
  const pws_bloom_plan *plan;
  uint64_t seen, used; /* cells */
  uint32_t used_in_block;
  uint64_t blocks[PWS_BLOOM_BLOCK + 1]; /* how many have each number of used cells */
} pws_census;

/* Takes the next word of cells. */
void pws_census_take(pws_census *census, uint32_t word);

/* These two come after the last word. */
pws_bloom_info pws_census_info(const pws_census *census);

/* The count for a file's header: whole, finite, and zero only for an empty filter. */
uint64_t pws_census_entries(const pws_census *census);

#endif
