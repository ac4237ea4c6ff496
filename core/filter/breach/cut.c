#include "filter/breach/cut.h"

static pws_record *pending(const pws_cutter *cutter) { return (pws_record *)cutter->pending.bytes; }

static size_t unmerged(const pws_cutter *cutter) {
  return cutter->pending.size / sizeof(pws_record) - cutter->merged;
}

/* Turns the latest prefix's records into entries: one for each hash that is common enough. */
static bool merge(pws_cutter *cutter) {
  size_t count = unmerged(cutter);
  if (count == 0) return true;
  uint32_t slots = 4 * (uint32_t)count;
  cutter->table.size = 0;
  uint32_t *table = (uint32_t *)pws_buffer_extend(&cutter->table, slots * sizeof *table);
  if (!table) return false;

  pws_record *group = pending(cutter) + cutter->merged;
  uint32_t distinct = 0; /* a slot holds 0, or one more than an index in `group` */
  for (size_t i = 0; i < count; i++) {
    pws_record record = group[i];
    uint32_t slot = pws_hash_pick(record.hash, slots);
    while (table[slot] && group[table[slot] - 1].hash != record.hash) slot = (slot + 1) % slots;
    if (table[slot]) {
      uint32_t *sum = &group[table[slot] - 1].count;
      *sum = *sum > UINT32_MAX - record.count ? UINT32_MAX : *sum + record.count;
    } else {
      group[distinct++] = record;
      table[slot] = distinct;
    }
  }
  size_t kept = 0;
  for (size_t i = 0; i < distinct; i++) {
    if (group[i].count >= cutter->min_count) group[kept++] = group[i];
  }
  cutter->duplicates += count - distinct;
  cutter->rare += distinct - kept;
  cutter->entries += kept;
  cutter->merged += kept;
  cutter->pending.size = cutter->merged * sizeof *group;
  return true;
}

/* Moves the next shard to the batch: the widest range at `first` that ends by `limit`. */
static bool cut(pws_cutter *cutter, uint32_t limit) {
  uint32_t first = cutter->first;
  uint32_t span = first > 0 ? first & -first : PWS_PREFIXES;
  while (span > 1 && first + span > limit) span /= 2;

  pws_record *entries = pending(cutter);
  uint32_t count = 0;
  while (count < cutter->merged && entries[count].prefix < first + span) count++;
  pws_batch_shard *shard = (pws_batch_shard *)pws_buffer_extend(
      &cutter->batch, sizeof *shard + count * sizeof *shard->hashes);
  if (!shard) return false;
  shard->end = cutter->first = first + span;
  shard->count = count;
  for (uint32_t i = 0; i < count; i++) shard->hashes[i] = entries[i].hash;

  cutter->merged -= count;
  cutter->pending.size = cutter->merged * sizeof *entries;
  if (count > 0) memmove(entries, entries + count, cutter->pending.size);
  return true;
}

static bool end_prefix(pws_cutter *cutter) {
  if (!merge(cutter)) return false;
  while (cutter->merged > PWS_MAX_SHARD_ENTRIES) {
    if (!cut(cutter, pending(cutter)[PWS_MAX_SHARD_ENTRIES].prefix)) return false;
  }
  return true;
}

pws_cut_status pws_cutter_add(pws_cutter *cutter, const pws_record *records, size_t count) {
  for (size_t start = 0, end = 0; start < count; start = end) {
    uint32_t prefix = records[start].prefix;
    if (prefix < cutter->prefix) return PWS_CUT_DISORDER;
    if (prefix > cutter->prefix && !end_prefix(cutter)) return PWS_CUT_NO_MEMORY;
    cutter->prefix = prefix;

    while (end < count && records[end].prefix == prefix) end++;
    if (unmerged(cutter) + (end - start) > PWS_MAX_RECORDS_PER_PREFIX) return PWS_CUT_CROWDED;
    if (!pws_buffer_append(&cutter->pending, (const uint8_t *)(records + start),
                           (end - start) * sizeof *records)) {
      return PWS_CUT_NO_MEMORY;
    }
  }
  return PWS_CUT_OK;
}

pws_cut_status pws_cutter_finish(pws_cutter *cutter) {
  if (!end_prefix(cutter)) return PWS_CUT_NO_MEMORY;
  while (cutter->first < PWS_PREFIXES) {
    if (!cut(cutter, PWS_PREFIXES)) return PWS_CUT_NO_MEMORY;
  }
  return PWS_CUT_OK;
}

void pws_cutter_free(pws_cutter *cutter) {
  free(cutter->batch.bytes);
  free(cutter->pending.bytes);
  free(cutter->table.bytes);
  *cutter = (pws_cutter){0};
}
