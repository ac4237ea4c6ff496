/* Follows a hash from the header down to its shard, trusting no byte on the way. */
#include "filter/breach/layout.h"

enum { SHARD_DEPTH = 2 };

static pws_breach_piece read_link(const uint8_t *link, uint64_t offset, uint32_t first) {
  return (pws_breach_piece){.offset = offset,
                            .checksum = pws_load64(link + PWS_AT_LINK_CHECKSUM),
                            .size = pws_load32(link + PWS_AT_LINK_SIZE),
                            .first = first,
                            .end = pws_load32(link + PWS_AT_LINK_END)};
}

/* Whether the piece serves some prefix, and lies between the header and `limit`. */
static bool is_sound(const pws_breach_piece *piece, uint64_t limit) {
  return piece->first < piece->end && piece->size > PWS_SHARD_TAIL_SIZE &&
         piece->size <= PWS_BREACH_MAX_PIECE_SIZE && piece->offset >= PWS_BREACH_HEADER_SIZE &&
         piece->offset <= limit && piece->size <= limit - piece->offset;
}

pws_status pws_breach_open(pws_breach *breach, const uint8_t *start, size_t size) {
  *breach = (pws_breach){0};
  pws_status status = pws_header_read(&breach->header, start, size);
  if (status != PWS_OK) return status;
  if (breach->header.kind != PWS_KIND_SHA1) return PWS_WRONG_KIND;
  if (size < PWS_BREACH_HEADER_SIZE) return PWS_CUT_SHORT;
  if (!pws_checksum_holds(start, PWS_BREACH_HEADER_SIZE)) return PWS_BAD_CHECKSUM;

  uint64_t file_size = breach->header.file_size;
  breach->width = pws_load16(start + PWS_AT_WIDTH);
  breach->prefix_bits = pws_load16(start + PWS_AT_PREFIX_BITS);
  breach->shards = pws_load32(start + PWS_AT_SHARDS);
  breach->root = read_link(start + PWS_AT_ROOT, 0, 0);
  breach->root.offset = file_size - breach->root.size;
  bool valid = breach->header.folding == PWS_FOLDING_NONE && breach->header.entries > 0 &&
               breach->width >= 1 && breach->width <= PWS_MAX_WIDTH &&
               breach->prefix_bits <= PWS_PREFIX_BITS && breach->shards >= 1 &&
               breach->shards <= UINT32_C(1) << breach->prefix_bits &&
               breach->root.end == PWS_PREFIXES && is_sound(&breach->root, file_size);
  return valid ? PWS_OK : PWS_BAD_FIELD;
}

void pws_breach_start(pws_breach_query *query, const pws_breach *breach,
                      const uint8_t digest[PWS_SHA1_SIZE]) {
  *query = (pws_breach_query){.piece = breach->root,
                              .width = (uint8_t)breach->width,
                              .prefix = pws_breach_prefix(digest),
                              .hash = pws_breach_hash(digest)};
}

/* Checks every link and not just the one followed, so that a bad node fails every query alike. */
static bool descend(pws_breach_query *query, const uint8_t *node, size_t size) {
  if (size % PWS_LINK_SIZE != PWS_AT_LINKS) return false;
  pws_breach_piece child = {.offset = pws_load64(node), .end = query->piece.first};
  pws_breach_piece chosen = child;
  for (size_t at = PWS_AT_LINKS; at < size; at += PWS_LINK_SIZE) {
    child = read_link(node + at, child.offset + child.size, child.end);
    if (!is_sound(&child, query->piece.offset)) return false;
    if (child.first <= query->prefix) chosen = child;
  }
  if (child.end != query->piece.end) return false;
  query->piece = chosen;
  query->depth++;
  return true;
}

static bool answer(pws_breach_query *query, const uint8_t *columns, size_t size) {
  if ((size - PWS_SHARD_TAIL_SIZE) % query->width != 0) return false;
  pws_shard shard = pws_breach_shard(columns, (uint32_t)size, query->width);
  query->found = pws_shard_contains(&shard, columns, pws_breach_key(query->hash));
  query->done = true;
  return true;
}

pws_status pws_breach_step(pws_breach_query *query, const uint8_t *piece, size_t size) {
  if (size < query->piece.size) return PWS_CUT_SHORT;
  if (size > query->piece.size) return PWS_TRAILING_BYTES;
  if (pws_hash(piece, size) != query->piece.checksum) return PWS_BAD_CHECKSUM;
  bool valid =
      query->depth < SHARD_DEPTH ? descend(query, piece, size) : answer(query, piece, size);
  return valid ? PWS_OK : PWS_BAD_FIELD;
}

pws_status pws_breach_find(bool *found, const pws_breach *breach, const uint8_t *file, size_t size,
                           const uint8_t digest[PWS_SHA1_SIZE]) {
  if (size < breach->header.file_size) return PWS_CUT_SHORT;
  if (size > breach->header.file_size) return PWS_TRAILING_BYTES;
  pws_breach_query query;
  pws_breach_start(&query, breach, digest);
  while (!query.done) {
    pws_status status = pws_breach_step(&query, file + query.piece.offset, query.piece.size);
    if (status != PWS_OK) return status;
  }
  *found = query.found;
  return PWS_OK;
}
