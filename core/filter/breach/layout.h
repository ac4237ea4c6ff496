/* What the reader and the builder of a SHA-1 filter agree on. ../FORMAT.md is the specification.
 *
 *     header | shards | index pages | root
 *
 * The header holds the root's checksum, the root each page's and a page each of its shards'. So a
 * piece is good only in its own place in its own file, and the builder can write a shard before it
 * knows anything of the rest. */
#ifndef PWS_BREACH_LAYOUT_H
#define PWS_BREACH_LAYOUT_H

#include "filter/format/hash.h"
#include "filter/format/header.h"
#include "filter/ribbon/shard.h"
#include "pwsieve/breach.h"

/* A shard never splits the hashes that share a prefix, so reading it tells no more than that. */
enum { PWS_PREFIX_BITS = 20, PWS_PREFIXES = 1 << PWS_PREFIX_BITS };

/* Offsets of the header's fields after those of the envelope. Its checksum comes last. */
enum { PWS_AT_WIDTH = 32, PWS_AT_PREFIX_BITS = 34, PWS_AT_SHARDS = 36, PWS_AT_ROOT = 40 };

/* A link describes a piece. The root and the pages are nodes: the offset of their first child, and
 * then a link for each. Children lie end to end, in the file and in their prefixes. */
enum { PWS_AT_LINK_END = 0, PWS_AT_LINK_SIZE = 4, PWS_AT_LINK_CHECKSUM = 8, PWS_LINK_SIZE = 16 };
enum { PWS_AT_LINKS = 8, PWS_LINKS_PER_NODE = 1024 };

/* After a shard's columns come its seed and then zeros, as far as a query may read. */
enum { PWS_SHARD_TAIL_SIZE = PWS_SHARD_OVERREAD };

static inline pws_shard pws_breach_shard(const uint8_t *piece, uint32_t size, uint32_t width) {
  uint32_t columns_size = size - PWS_SHARD_TAIL_SIZE;
  return (pws_shard){columns_size / width, width, piece[columns_size]};
}

static inline uint32_t pws_breach_prefix(const uint8_t *digest) {
  return (uint32_t)digest[0] << 12 | (uint32_t)digest[1] << 4 | (uint32_t)digest[2] >> 4;
}

/* All 160 bits count, so hashes that share a prefix still differ in all 64 of these. */
static inline uint64_t pws_breach_hash(const uint8_t *digest) {
  return pws_hash(digest, PWS_SHA1_SIZE);
}

/* Equal hashes get equal fingerprints, so no two entries can contradict each other. Only hashes in
 * one shard can be confused, which adds about 2^-52 to the rate however large the filter is. */
static inline pws_shard_key pws_breach_key(uint64_t hash) {
  return (pws_shard_key){hash, (uint32_t)hash};
}

#endif
