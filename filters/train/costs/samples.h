/* The passwords that the costs are fitted to. */
#ifndef PWS_FIT_SAMPLES_H
#define PWS_FIT_SAMPLES_H

#include <stdio.h>

#include "pwsieve/check.h"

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
