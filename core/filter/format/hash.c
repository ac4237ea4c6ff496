#include "filter/format/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t pws_hash(const uint8_t *bytes, size_t size) { return XXH3_64bits(bytes, size); }
