#ifndef PWS_WRITE_BRIDGES_H
#define PWS_WRITE_BRIDGES_H

#include "filter/format/buffer.h"
#include "pwsieve/build.h"

/* Appends the ribbon of those prefixes of keys at which the estimator would otherwise give up.
 * `model` may lie in `out`. Fails only when memory runs out. */
bool pws_write_bridges(pws_buffer *out, const pws_model *model, pws_reach reach,
                       const pws_key *keys, size_t count);

#endif
