#include "filter/breach/write.h"

#include "filter/format/log2.h"
#include "filter/ribbon/solve.h"

enum { FULL_NODE = PWS_LINKS_PER_NODE * PWS_LINK_SIZE };

/* Describes the piece that runs from `start` to the end of the buffer. */
static void write_link(uint8_t *link, uint32_t end, const pws_buffer *buffer, size_t start) {
  size_t size = buffer->size - start;
  pws_store32(link + PWS_AT_LINK_END, end);
  pws_store32(link + PWS_AT_LINK_SIZE, (uint32_t)size);
  pws_store64(link + PWS_AT_LINK_CHECKSUM, pws_hash(buffer->bytes + start, size));
}

static bool write_shard(pws_buffer *shards, pws_solver *solver, pws_buffer *work, uint32_t width,
                        const pws_batch_shard *given) {
  work->size = 0;
  pws_shard_key *keys = (pws_shard_key *)pws_buffer_extend(work, given->count * sizeof *keys);
  if (!keys) return false;
  for (uint32_t i = 0; i < given->count; i++) keys[i] = pws_breach_key(given->hashes[i]);

  pws_shard shard = {.width = width};
  if (pws_solver_solve(solver, &shard, keys, given->count) != PWS_OK) return false;
  uint8_t tail[PWS_SHARD_TAIL_SIZE] = {(uint8_t)shard.seed};
  return pws_buffer_append(shards, solver->columns, (size_t)width * shard.column_size) &&
         pws_buffer_append(shards, tail, sizeof tail);
}

bool pws_breach_write_shards(pws_buffer *shards, pws_buffer *links, uint32_t width,
                             const uint8_t *batch, size_t size) {
  pws_solver solver = {0};
  pws_buffer work = {0};
  size_t at = 0;
  while (at < size) {
    const pws_batch_shard *given = (const pws_batch_shard *)(batch + at);
    size_t start = shards->size;
    uint8_t *link = pws_buffer_extend(links, PWS_LINK_SIZE);
    if (!link || !write_shard(shards, &solver, &work, width, given)) break;
    write_link(link, given->end, shards, start);
    at += sizeof *given + given->count * sizeof *given->hashes;
  }
  pws_solver_free(&solver);
  free(work.bytes);
  return at == size;
}

/* Appends a node over these links, describes it in `link`, and moves `offset` past its children. */
static bool write_node(pws_buffer *index, uint8_t *link, uint64_t *offset, const uint8_t *links,
                       size_t size) {
  size_t start = index->size;
  uint8_t *node = pws_buffer_extend(index, PWS_AT_LINKS + size);
  if (!node) return false;
  pws_store64(node, *offset);
  memcpy(node + PWS_AT_LINKS, links, size);
  write_link(link, pws_load32(links + size - PWS_LINK_SIZE + PWS_AT_LINK_END), index, start);
  for (size_t at = 0; at < size; at += PWS_LINK_SIZE) {
    *offset += pws_load32(links + at + PWS_AT_LINK_SIZE);
  }
  return true;
}

static uint32_t prefix_bits(const uint8_t *links, size_t size) {
  uint32_t narrowest = PWS_PREFIXES;
  uint32_t first = 0;
  for (size_t at = 0; at < size; at += PWS_LINK_SIZE) {
    uint32_t end = pws_load32(links + at + PWS_AT_LINK_END);
    if (end - first < narrowest) narrowest = end - first;
    first = end;
  }
  return PWS_PREFIX_BITS - pws_log2(narrowest, 0);
}

bool pws_breach_write_index(uint8_t header[PWS_BREACH_HEADER_SIZE], pws_buffer *index,
                            uint32_t width, uint64_t entries, const uint8_t *links, size_t size) {
  uint64_t offset = PWS_BREACH_HEADER_SIZE;
  pws_buffer pages = {0};
  bool written = true;
  for (size_t at = 0; written && at < size; at += FULL_NODE) {
    uint8_t *link = pws_buffer_extend(&pages, PWS_LINK_SIZE);
    written = link && write_node(index, link, &offset, links + at,
                                 size - at < FULL_NODE ? size - at : FULL_NODE);
  }
  uint64_t index_offset = offset;
  written = written && pages.size > 0 &&
            write_node(index, header + PWS_AT_ROOT, &offset, pages.bytes, pages.size);
  free(pages.bytes);
  if (!written) return false;

  pws_header_write(
      header, &(pws_header){PWS_KIND_SHA1, PWS_FOLDING_NONE, index_offset + index->size, entries});
  pws_store16(header + PWS_AT_WIDTH, width);
  pws_store16(header + PWS_AT_PREFIX_BITS, prefix_bits(links, size));
  pws_store32(header + PWS_AT_SHARDS, (uint32_t)(size / PWS_LINK_SIZE));
  pws_checksum_write(header, PWS_BREACH_HEADER_SIZE);
  return true;
}
