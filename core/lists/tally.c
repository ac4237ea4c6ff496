#include "lists/tally.h"

#include <stdlib.h>
#include <string.h>

#include "filter/format/hash.h"

/* A slot is 0, or a key's index plus one under a few bits of its hash. Those bits spare most probes
 * a look at the key, which would miss the cache twice more. */
enum { INDEX_BITS = 26, INDEX_MASK = (1 << INDEX_BITS) - 1 };
_Static_assert((int)PWS_MAX_LIST_ENTRIES < (int)INDEX_MASK, "an index fits in a slot");

enum { FIRST_SIZE = 1 << 11, LONG_LIST = 2000000 };

/* Blocks never move, so keys can point into them. */
typedef struct pws_text_block {
  struct pws_text_block *previous;
  size_t used;
  uint8_t bytes[2 * PWS_MAX_KEY_SIZE];
} text_block;

static const uint8_t *keep_text(pws_tally *tally, pws_key key) {
  if (!tally->text || key.size > sizeof tally->text->bytes - tally->text->used) {
    text_block *block = malloc(sizeof *block);
    if (!block) return NULL;
    block->previous = tally->text;
    block->used = 0;
    tally->text = block;
  }
  uint8_t *kept = tally->text->bytes + tally->text->used;
  tally->text->used += key.size;
  return memcpy(kept, key.bytes, key.size);
}

static uint32_t tag_of(uint64_t hash) { return (uint32_t)hash << INDEX_BITS; }

static size_t home_of(const pws_tally *tally, uint64_t hash) {
  return (size_t)(hash >> 32) & (tally->slot_count - 1);
}

/* Hashes up to a batch of keys, and draws their slots into the cache. WebAssembly cannot prefetch,
 * but loads that nothing waits for overlap just as well, and misses are most of the work. */
static void hash_ahead(const pws_tally *tally, uint64_t *hashes, const pws_key *keys,
                       size_t count) {
  const volatile uint32_t *slots = tally->slots;
  for (size_t i = 0; i < count; i++) hashes[i] = pws_hash(keys[i].bytes, keys[i].size);
  for (size_t i = 0; i < count; i++) (void)slots[home_of(tally, hashes[i])];
}

/* The slot that holds the key, or else the empty one where it belongs. */
static uint32_t *find_slot(const pws_tally *tally, pws_key key, uint64_t hash) {
  for (size_t at = home_of(tally, hash);; at = (at + 1) & (tally->slot_count - 1)) {
    uint32_t *slot = &tally->slots[at];
    if (*slot == 0) return slot;
    if ((*slot ^ tag_of(hash)) > INDEX_MASK) continue;
    pws_key held = tally->keys[(*slot & INDEX_MASK) - 1];
    if (held.size == key.size && memcmp(held.bytes, key.bytes, key.size) == 0) return slot;
  }
}

/* A long list gets room for the most there can be. Pages that are never touched cost nothing, while
 * an array that keeps moving leaves holes, which a WebAssembly memory cannot give back. */
static bool grow_entries(pws_tally *tally) {
  size_t capacity =
      tally->capacity < LONG_LIST ? 2 * tally->capacity + FIRST_SIZE : PWS_MAX_LIST_ENTRIES;
  pws_key *keys = realloc(tally->keys, capacity * sizeof *keys);
  if (!keys) return false;
  tally->keys = keys;
  uint32_t *weights = realloc(tally->weights, capacity * sizeof *weights);
  if (!weights) return false;
  tally->weights = weights;
  tally->capacity = capacity;
  return true;
}

/* The table is made anew from the keys, so that two never take up memory at once. That is slow, so
 * it grows fourfold while memory is no concern. */
static bool grow_table(pws_tally *tally) {
  size_t growth = tally->slot_count < LONG_LIST ? 4 : 2;
  size_t slot_count = tally->slot_count ? growth * tally->slot_count : FIRST_SIZE;
  free(tally->slots);
  tally->slots = calloc(slot_count, sizeof *tally->slots);
  if (!tally->slots) return false;
  tally->slot_count = slot_count;

  uint64_t hashes[PWS_BATCH_KEYS];
  for (uint32_t i = 0; i < tally->count; i++) {
    size_t left = tally->count - i;
    if (i % PWS_BATCH_KEYS == 0) {
      hash_ahead(tally, hashes, tally->keys + i, left < PWS_BATCH_KEYS ? left : PWS_BATCH_KEYS);
    }
    uint64_t hash = hashes[i % PWS_BATCH_KEYS];
    *find_slot(tally, tally->keys[i], hash) = tag_of(hash) | (i + 1);
  }
  return true;
}

static uint32_t merged_weight(const pws_tally *tally, uint32_t a, uint32_t b) {
  if (tally->counted) return a > UINT32_MAX - b ? UINT32_MAX : a + b;
  return a > b ? a : b;
}

static pws_list_status insert(pws_tally *tally, pws_key key, uint64_t hash, uint32_t weight) {
  uint32_t *slot = find_slot(tally, key, hash);
  if (*slot != 0) {
    uint32_t *held = &tally->weights[(*slot & INDEX_MASK) - 1];
    *held = merged_weight(tally, *held, weight);
    return PWS_LIST_OK;
  }
  if (tally->count == PWS_MAX_LIST_ENTRIES) return PWS_LIST_TOO_MANY_ENTRIES;
  if (tally->count == tally->capacity && !grow_entries(tally)) return PWS_LIST_NO_MEMORY;
  key.bytes = keep_text(tally, key);
  if (!key.bytes) return PWS_LIST_NO_MEMORY;
  tally->keys[tally->count] = key;
  tally->weights[tally->count++] = weight;
  *slot = tag_of(hash) | (uint32_t)tally->count;
  return PWS_LIST_OK;
}

pws_list_status pws_tally_settle(pws_tally *tally) {
  if (tally->count >= tally->slot_count / 4 * 3 && !grow_table(tally)) return PWS_LIST_NO_MEMORY;
  struct pws_batch *batch = &tally->batch;
  size_t count = batch->count;
  batch->count = batch->text_size = 0;
  uint64_t hashes[PWS_BATCH_KEYS];
  hash_ahead(tally, hashes, batch->keys, count);
  pws_list_status status = PWS_LIST_OK;
  for (size_t i = 0; status == PWS_LIST_OK && i < count; i++) {
    status = insert(tally, batch->keys[i], hashes[i], batch->weights[i]);
  }
  return status;
}

uint8_t *pws_tally_room(pws_tally *tally) {
  struct pws_batch *batch = &tally->batch;
  if (!batch->text) batch->text = malloc(2 * PWS_MAX_KEY_SIZE);
  return batch->text ? batch->text + batch->text_size : NULL;
}

pws_list_status pws_tally_add(pws_tally *tally, size_t size, uint32_t weight) {
  struct pws_batch *batch = &tally->batch;
  batch->keys[batch->count] = (pws_key){batch->text + batch->text_size, size};
  batch->weights[batch->count++] = weight;
  batch->text_size += size;
  bool is_full = batch->count == PWS_BATCH_KEYS || batch->text_size > PWS_MAX_KEY_SIZE;
  return is_full ? pws_tally_settle(tally) : PWS_LIST_OK;
}

static bool is_ranked(const pws_tally *tally) {
  for (size_t i = 1; i < tally->count; i++) {
    if (tally->weights[i] > tally->weights[i - 1]) return false;
  }
  return true;
}

/* One pass of a radix sort: stable, and descending by one byte of the weight. */
static void sort_by_byte(const pws_tally *to, const pws_tally *from, uint32_t shift) {
  size_t next[UINT8_MAX + 2] = {0};
  for (size_t i = 0; i < from->count; i++) next[(uint8_t)(~from->weights[i] >> shift) + 1]++;
  for (size_t byte = 0; byte <= UINT8_MAX; byte++) next[byte + 1] += next[byte];
  for (size_t i = 0; i < from->count; i++) {
    size_t at = next[(uint8_t)(~from->weights[i] >> shift)]++;
    to->keys[at] = from->keys[i];
    to->weights[at] = from->weights[i];
  }
}

static bool sort(pws_tally *tally) {
  pws_tally spare = {.keys = calloc(tally->count, sizeof *spare.keys),
                     .weights = calloc(tally->count, sizeof *spare.weights),
                     .count = tally->count};
  bool has_room = spare.keys && spare.weights;
  for (uint32_t shift = 0; has_room && shift < 32; shift += 16) {
    sort_by_byte(&spare, tally, shift);
    sort_by_byte(tally, &spare, shift + 8);
  }
  pws_tally_free(&spare);
  return has_room;
}

pws_list_status pws_tally_rank(pws_tally *tally, uint32_t min_weight) {
  free(tally->slots);
  tally->slots = NULL;
  if (!is_ranked(tally) && !sort(tally)) return PWS_LIST_NO_MEMORY;
  while (tally->count > 0 && tally->weights[tally->count - 1] < min_weight) tally->count--;
  return PWS_LIST_OK;
}

void pws_tally_free(pws_tally *tally) {
  while (tally->text) {
    text_block *previous = tally->text->previous;
    free(tally->text);
    tally->text = previous;
  }
  free(tally->keys);
  free(tally->weights);
  free(tally->slots);
  free(tally->batch.text);
  *tally = (pws_tally){0};
}
