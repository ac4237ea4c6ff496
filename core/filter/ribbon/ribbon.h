/* A ribbon: a set of hashes of any size, as a directory of shards of one width. */
#ifndef PWS_RIBBON_H
#define PWS_RIBBON_H

#include "filter/format/bytes.h"
#include "pwsieve/filter.h"

/* A directory entry holds a shard's seed in its low byte. The bytes above it hold the sum of the
 * column sizes of this shard and all before it. */
enum { PWS_DIRECTORY_ENTRY_SIZE = 4, PWS_SEED_BITS = 8 };

/* Takes one ribbon from the cursor, or fails if it is malformed. The caller makes sure that
 * PWS_SHARD_OVERREAD readable bytes follow it. */
bool pws_ribbon_open(pws_ribbon *ribbon, pws_cursor *cursor, uint32_t width);

/* True for every hash that was built in, and for one in 2^width of the others. */
bool pws_ribbon_contains(const pws_ribbon *ribbon, uint64_t hash);

#endif
