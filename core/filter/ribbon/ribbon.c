#include "filter/ribbon/ribbon.h"

#include "filter/ribbon/shard.h"

static uint32_t entry(const pws_ribbon *ribbon, uint32_t shard) {
  return pws_load32(ribbon->directory + (size_t)shard * PWS_DIRECTORY_ENTRY_SIZE);
}

bool pws_ribbon_open(pws_ribbon *ribbon, pws_cursor *cursor, uint32_t width) {
  const uint8_t *count = pws_cursor_take(cursor, 4);
  if (!count) return false;
  ribbon->width = width;
  ribbon->shards = pws_load32(count);
  ribbon->directory = pws_cursor_take(cursor, (uint64_t)ribbon->shards * PWS_DIRECTORY_ENTRY_SIZE);
  if (!ribbon->directory) return false;

  uint32_t total = 0;
  for (uint32_t i = 0; i < ribbon->shards; i++) {
    uint32_t end = entry(ribbon, i) >> PWS_SEED_BITS;
    if (end <= total) return false;
    total = end;
  }
  ribbon->columns = pws_cursor_take(cursor, (uint64_t)total * width);
  return ribbon->columns != NULL;
}

bool pws_ribbon_contains(const pws_ribbon *ribbon, uint64_t hash) {
  if (ribbon->shards == 0) return false;
  uint32_t index = pws_hash_pick(hash, ribbon->shards);
  uint32_t start = index > 0 ? entry(ribbon, index - 1) >> PWS_SEED_BITS : 0;
  uint32_t own = entry(ribbon, index);
  pws_shard shard = {(own >> PWS_SEED_BITS) - start, ribbon->width, (uint8_t)own};
  return pws_shard_contains(&shard, ribbon->columns + (size_t)start * ribbon->width,
                            (pws_shard_key){hash, (uint32_t)hash});
}
