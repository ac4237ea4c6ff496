/* Builds a ribbon filter in memory. The same keys and plan give the same bytes on every platform.
 */
#ifndef PWSIEVE_BUILD_H
#define PWSIEVE_BUILD_H

#include "filter.h"

enum { PWS_MAX_ENTRIES = 100000000 };

typedef struct {
  const uint8_t *bytes;
  size_t size;
} pws_key;

typedef struct {
  uint32_t end;  /* the tier holds the keys before this index that no earlier tier does */
  uint32_t rank; /* what the filter reports for them */
} pws_tier_plan;

/* Every choice that shapes a filter. Start from one of the two functions below. */
typedef struct {
  pws_widths widths;
  uint32_t model_rows;     /* 0 for no model, or 38 to 256 */
  const pws_key *training; /* what the model learns from; NULL for the keys themselves */
  size_t training_count;
  pws_reach reach;
  uint32_t tier_count;
  pws_tier_plan tiers[PWS_MAX_TIERS]; /* the last one ends at the number of keys */
} pws_plan;

/* The default: widths weighted by a model, and a tier at each power of ten from 1,000. */
PWS_API pws_plan pws_plan_weighted(size_t count);

/* One false-positive rate for every string, 2^-width, with no model and a single tier. */
PWS_API pws_plan pws_plan_uniform(size_t count, uint8_t width);

/* The keys are folded by pws_fold and distinct, the most common first. On success the caller frees
 * `*file`. */
PWS_API pws_status pws_build(uint8_t **file, size_t *file_size, const pws_key *keys, size_t count,
                             const pws_plan *plan);

#endif
