#include "build/write_ribbon.h"

#include "ribbon/ribbon.h"
#include "ribbon/solve.h"

/* Smaller shards solve sooner; larger ones spread their 4 bytes and spare slots over more keys. */
enum { KEYS_PER_SHARD = 2560 };

/* A stable counting sort by shard. Leaves in ends[i] the index after shard i's last key. */
static void group_by_shard(pws_shard_key *keys, uint32_t *ends, uint32_t shards,
                           const uint64_t *hashes, size_t count, size_t members) {
  for (size_t i = 0; i < count; i++) ends[pws_hash_pick(hashes[i], shards) + 1]++;
  for (uint32_t i = 0; i < shards; i++) ends[i + 1] += ends[i];
  for (size_t i = 0; i < count; i++) {
    uint32_t fingerprint = (uint32_t)hashes[i];
    keys[ends[pws_hash_pick(hashes[i], shards)]++] =
        (pws_shard_key){hashes[i], i < members ? fingerprint : ~fingerprint};
  }
}

static bool write_shards(pws_buffer *out, uint32_t width, const pws_shard_key *keys,
                         const uint32_t *ends, uint32_t shards) {
  uint8_t *count = pws_buffer_extend(out, 4 + (size_t)shards * PWS_DIRECTORY_ENTRY_SIZE);
  if (!count) return false;
  pws_store32(count, shards);
  size_t directory = (size_t)(count + 4 - out->bytes);

  pws_solver solver = {0};
  uint32_t total = 0;
  uint32_t done = 0;
  for (uint32_t first = 0; done < shards; first = ends[done++]) {
    pws_shard shard = {.width = width};
    if (pws_solver_solve(&solver, &shard, keys + first, ends[done] - first) != PWS_OK) break;
    if (!pws_buffer_append(out, solver.columns, (size_t)width * shard.column_size)) break;
    total += shard.column_size;
    pws_store32(out->bytes + directory + (size_t)done * PWS_DIRECTORY_ENTRY_SIZE,
                total << PWS_SEED_BITS | shard.seed);
  }
  pws_solver_free(&solver);
  return done == shards;
}

bool pws_write_ribbon(pws_buffer *out, uint32_t width, const uint64_t *hashes, size_t count,
                      size_t members) {
  uint32_t shards = (uint32_t)((count + KEYS_PER_SHARD - 1) / KEYS_PER_SHARD);
  pws_shard_key *keys = malloc((count + 1) * sizeof *keys);
  uint32_t *ends = calloc(shards + 1, sizeof *ends);
  bool written = keys && ends;
  if (written) {
    group_by_shard(keys, ends, shards, hashes, count, members);
    written = write_shards(out, width, keys, ends, shards);
  }
  free(keys);
  free(ends);
  return written;
}
