/* A filter's false-positive rate for a kind of string: the mean of the exact rates of a fixed
 * sample. The sample is small, so it misses strings that are both very rare and weakly guarded. */
#ifndef PWS_RATES_H
#define PWS_RATES_H

#include "pwsieve/filter.h"

enum { PWS_MAX_SAMPLE_LENGTH = 32 };

/* For pronounceable words of six or eight letters, followed by up to two digits. */
double pws_rate_of_human_strings(const pws_filter *filter);

/* For random letters of either case and digits. `length` is at most PWS_MAX_SAMPLE_LENGTH. */
double pws_rate_of_random_strings(const pws_filter *filter, size_t length);

#endif
