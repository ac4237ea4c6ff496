/* What the presets and the language packs ask of the builder, beyond a pws_plan. */
#ifndef PWS_BUILD_H
#define PWS_BUILD_H

#include "pwsieve/build.h"

/* Zero in each gives a list of passwords like any other. */
typedef struct {
  pws_role role;
  uint8_t weight;                      /* see PWS_PASSWORDS_WEIGHT */
  uint8_t tier_costs[PWS_MAX_TIERS];   /* in eighths of a bit; else the tiers are equally likely */
  uint8_t least_sieves[PWS_MAX_TIERS]; /* widths, to keep false positives out of a tier */
} pws_traits;

/* As pws_build. */
pws_status pws_build_list(uint8_t **file, size_t *file_size, const pws_key *keys, size_t count,
                          const pws_plan *plan, const pws_traits *traits);

#endif
