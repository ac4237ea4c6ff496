#ifndef PWS_WRITE_RIBBON_H
#define PWS_WRITE_RIBBON_H

#include "filter/format/buffer.h"

/* Appends a ribbon that contains the first `members` hashes and is certain to refuse the rest of
 * the `count`, which take as much room. Fails only when memory runs out. */
bool pws_write_ribbon(pws_buffer *out, uint32_t width, const uint64_t *hashes, size_t count,
                      size_t members);

#endif
