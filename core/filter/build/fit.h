/* Builds a filter from as many of the most common keys as a size allows. */
#ifndef PWS_FIT_H
#define PWS_FIT_H

#include "pwsieve/build.h"

/* As pws_build, under the uniform plan of this width or, for width 0, the weighted one. Takes the
 * first n keys, where n fit in `max_size` bytes and n + 1 do not. PWS_NO_ENTRIES if none fits. */
pws_status pws_build_within(uint8_t **file, size_t *file_size, const pws_key *keys, size_t count,
                            uint8_t width, size_t max_size);

#endif
