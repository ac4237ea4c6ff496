#ifndef PWS_WRITE_MODEL_H
#define PWS_WRITE_MODEL_H

#include "filter/format/buffer.h"
#include "pwsieve/build.h"

/* Trains a model of `rows` rows on the keys and appends it. Fails only when memory runs out. */
bool pws_write_model(pws_buffer *out, uint32_t rows, const pws_key *keys, size_t count);

#endif
