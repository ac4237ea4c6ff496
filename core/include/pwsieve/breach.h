/* Reads a SHA-1 filter: a set of breached passwords that may be far too large to load. A query
 * names the few pieces of the file that it needs, and the caller fetches them as it likes. Nothing
 * here allocates or does I/O, and any number of threads may share an open filter. */
#ifndef PWSIEVE_BREACH_H
#define PWSIEVE_BREACH_H

#include "filter.h"

enum {
  PWS_SHA1_SIZE = 20,
  PWS_BREACH_HEADER_SIZE = 64,
  /* No piece is larger. Those of a filter of real hashes are under 17 kB. */
  PWS_BREACH_MAX_PIECE_SIZE = 8 << 20,
};

typedef struct {
  uint64_t offset;
  uint64_t checksum;
  uint32_t size;
  uint32_t first, end; /* it serves these 20-bit hash prefixes, `end` excluded */
} pws_breach_piece;

typedef struct {
  pws_header header;
  uint32_t width; /* one in 2^width other passwords is taken for an entry */
  uint32_t shards;
  uint32_t prefix_bits; /* which shard is read tells at most this many bits of a hash */
  pws_breach_piece root;
} pws_breach;

typedef struct {
  pws_breach_piece piece; /* what to fetch next */
  bool done, found;
  /* The rest is the query's own. */
  uint8_t depth, width;
  uint32_t prefix;
  uint64_t hash;
} pws_breach_query;

/* A password's digest is that of its UTF-8 bytes. Look it up as typed and, if that differs, in NFC,
 * and put the answer in pws_evidence.breached. */
PWS_API void pws_sha1(uint8_t digest[PWS_SHA1_SIZE], const uint8_t *bytes, size_t size);

/* Checks the header, given at least PWS_BREACH_HEADER_SIZE bytes from the start of the file. Keeps
 * no pointer to them. A caller who knows the file's size should compare `header.file_size`. */
PWS_API pws_status pws_breach_open(pws_breach *breach, const uint8_t *start, size_t size);

/* Starts a query. Give `pws_breach_step` each piece that it asks for until it is `done`. There are
 * three, and the first is `breach->root` for every query, so it is worth keeping. */
PWS_API void pws_breach_start(pws_breach_query *query, const pws_breach *breach,
                              const uint8_t digest[PWS_SHA1_SIZE]);

/* Refuses any bytes but the very piece that the header vouches for, and then changes nothing. */
PWS_API pws_status pws_breach_step(pws_breach_query *query, const uint8_t *piece, size_t size);

/* A whole query, for a file that is in memory or mapped. Touches only the three pieces. */
PWS_API pws_status pws_breach_find(bool *found, const pws_breach *breach, const uint8_t *file,
                                   size_t size, const uint8_t digest[PWS_SHA1_SIZE]);

#endif
