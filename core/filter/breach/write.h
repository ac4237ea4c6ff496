/* Writes the parts of a SHA-1 filter. Each call fails only when memory runs out. */
#ifndef PWS_BREACH_WRITE_H
#define PWS_BREACH_WRITE_H

#include "filter/breach/cut.h"

/* Solves a batch, and appends its shards and a link to each. Batches are independent, so each
 * thread may take its own. */
bool pws_breach_write_shards(pws_buffer *shards, pws_buffer *links, uint32_t width,
                             const uint8_t *batch, size_t size);

/* From the links to all shards in order, writes what comes before and after them in the file.
 * `index` starts empty. */
bool pws_breach_write_index(uint8_t header[PWS_BREACH_HEADER_SIZE], pws_buffer *index,
                            uint32_t width, uint64_t entries, const uint8_t *links, size_t size);

#endif
