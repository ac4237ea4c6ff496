#include "filter/build/write_ribbon.h"

#include "filter/ribbon/ribbon.h"
#include "filter/ribbon/solve.h"

/* Smaller shards solve sooner; larger ones spread their 4 bytes and spare slots over more keys. */
enum { KEYS_PER_SHARD = 2560 };

typedef struct {
  const uint64_t *hashes;
  size_t count, members;
  uint32_t shards;
  uint32_t *order; /* the indices of the hashes, shard by shard */
  uint32_t *ends;  /* of each shard's part of `order` */
} grouping;

/* A stable counting sort. Returns the size of the largest shard. */
static size_t group_by_shard(const grouping *g) {
  size_t largest = 0;
  for (size_t i = 0; i < g->count; i++) g->ends[pws_hash_pick(g->hashes[i], g->shards) + 1]++;
  for (uint32_t i = 0; i < g->shards; i++) {
    if (g->ends[i + 1] > largest) largest = g->ends[i + 1];
    g->ends[i + 1] += g->ends[i];
  }
  for (uint32_t i = 0; i < g->count; i++) {
    g->order[g->ends[pws_hash_pick(g->hashes[i], g->shards)]++] = i;
  }
  return largest;
}

/* A hash that must be refused is given the opposite of its fingerprint. */
static size_t gather(pws_shard_key *keys, const grouping *g, uint32_t shard) {
  size_t count = 0;
  for (size_t i = shard > 0 ? g->ends[shard - 1] : 0; i < g->ends[shard]; i++) {
    uint64_t hash = g->hashes[g->order[i]];
    keys[count++] = (pws_shard_key){hash, (uint32_t)(g->order[i] < g->members ? hash : ~hash)};
  }
  return count;
}

static bool write_shards(pws_buffer *out, uint32_t width, const grouping *g) {
  size_t directory = out->size + 4;
  uint8_t *head = pws_buffer_extend(out, 4 + (size_t)g->shards * PWS_DIRECTORY_ENTRY_SIZE);
  pws_shard_key *keys = head ? calloc(group_by_shard(g) + 1, sizeof *keys) : NULL;
  if (!keys) return false;
  pws_store32(head, g->shards);

  pws_solver solver = {0};
  uint32_t total = 0;
  uint32_t done = 0;
  for (; done < g->shards; done++) {
    pws_shard shard = {.width = width};
    if (pws_solver_solve(&solver, &shard, keys, gather(keys, g, done)) != PWS_OK) break;
    if (!pws_buffer_append(out, solver.columns, (size_t)width * shard.column_size)) break;
    total += shard.column_size;
    pws_store32(out->bytes + directory + (size_t)done * PWS_DIRECTORY_ENTRY_SIZE,
                total << PWS_SEED_BITS | shard.seed);
  }
  pws_solver_free(&solver);
  free(keys);
  return done == g->shards;
}

bool pws_write_ribbon(pws_buffer *out, uint32_t width, const uint64_t *hashes, size_t count,
                      size_t members) {
  uint32_t shards = (uint32_t)((count + KEYS_PER_SHARD - 1) / KEYS_PER_SHARD);
  grouping g = {
      .hashes = hashes,
      .count = count,
      .members = members,
      .shards = shards,
      .order = calloc(count + 1, sizeof *g.order),
      .ends = calloc(shards + 1, sizeof *g.ends),
  };
  bool written = g.order && g.ends && write_shards(out, width, &g);
  free(g.order);
  free(g.ends);
  return written;
}
