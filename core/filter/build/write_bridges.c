#include "filter/build/write_bridges.h"

#include "filter/build/write_ribbon.h"
#include "filter/model/model.h"
#include "filter/read/filter.h"

/* Goes along the key as match/entries.c will. A key needs no bridge at its own end. */
static bool find_bridges(pws_buffer *found, const pws_model *model, pws_reach reach, pws_key key) {
  pws_history history = {0};
  int32_t room = pws_room_at_start(reach);
  for (uint32_t size = 1; size < key.size && key.size <= reach.longest; size++) {
    uint32_t symbol = pws_symbols[key.bytes[size - 1]];
    room = pws_room_after(reach, room, pws_row_cost(pws_model_row(model, history), symbol));
    history = pws_history_push(history, symbol);
    if (room >= 0) continue;
    room = PWS_ROOM_AFTER_BRIDGE;
    uint64_t hash = pws_bridge_hash(pws_hash(key.bytes, size));
    if (!pws_buffer_append(found, (const uint8_t *)&hash, sizeof hash)) return false;
  }
  return true;
}

static int compare(const void *a, const void *b) {
  uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
  return (x > y) - (x < y);
}

static size_t keep_distinct(uint64_t *hashes, size_t count) {
  if (count > 0) qsort(hashes, count, sizeof *hashes, compare);
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    if (kept == 0 || hashes[i] != hashes[kept - 1]) hashes[kept++] = hashes[i];
  }
  return kept;
}

bool pws_write_bridges(pws_buffer *out, const pws_model *model, pws_reach reach,
                       const pws_key *keys, size_t count) {
  pws_buffer found = {0};
  bool written = true;
  for (size_t i = 0; written && i < count; i++)
    written = find_bridges(&found, model, reach, keys[i]);
  uint64_t *hashes = (void *)found.bytes;
  size_t distinct = keep_distinct(hashes, found.size / sizeof *hashes);
  written = written && pws_write_ribbon(out, PWS_BRIDGE_WIDTH, hashes, distinct, distinct);
  free(found.bytes);
  return written;
}
