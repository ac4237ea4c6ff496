/* The reader of SHA-1 filters as a WebAssembly module. One instance serves one file.
 *
 * The caller writes to the scratch area, and then says how much it wrote. It keeps each query's
 * bytes between steps, so that several can be under way at once. */
#include <string.h>

#include "export.h"
#include "filter/format/bytes.h"
#include "heap.h"
#include "pwsieve/breach.h"

static pws_breach breach;
static pws_breach_query query;

/* The scratch area, with room for `size` bytes. NULL when there is none. */
EXPORT(reserve) uint8_t *reserve(size_t size) {
  return heap_reach(__heap_base, size) ? __heap_base : NULL;
}

/* NULL, or what is wrong with the header. A negative `file_size` is an unknown one. */
EXPORT(open) const char *open_header(size_t size, double file_size) {
  pws_status status = pws_breach_open(&breach, __heap_base, size);
  double stated = (double)breach.header.file_size;
  if (status != PWS_OK || file_size < 0 || file_size == stated) return problem(status);
  return problem(file_size < stated ? PWS_CUT_SHORT : PWS_TRAILING_BYTES);
}

EXPORT(fileSize) double file_size(void) { return (double)breach.header.file_size; }
EXPORT(entries) double entries(void) { return (double)breach.header.entries; }
EXPORT(width) uint32_t width(void) { return breach.width; }
EXPORT(shards) uint32_t shards(void) { return breach.shards; }
EXPORT(prefixBits) uint32_t prefix_bits(void) { return breach.prefix_bits; }

EXPORT(queryAddress) pws_breach_query *query_address(void) { return &query; }
EXPORT(querySize) size_t query_size(void) { return sizeof query; }

EXPORT(startPassword) void start_password(size_t size) {
  uint8_t digest[PWS_SHA1_SIZE];
  pws_sha1(digest, __heap_base, size);
  memset(__heap_base, 0, size);
  pws_breach_start(&query, &breach, digest);
  pws_wipe(digest, sizeof digest);
}

/* Starts a query that leads to the shard with this 20-bit prefix. */
EXPORT(startPrefix) void start_prefix(uint32_t prefix) {
  uint8_t digest[PWS_SHA1_SIZE] = {(uint8_t)(prefix >> 12), (uint8_t)(prefix >> 4),
                                   (uint8_t)(prefix << 4)};
  pws_breach_start(&query, &breach, digest);
}

/* NULL, or what is wrong with the piece. */
EXPORT(step) const char *step(size_t size) {
  return problem(pws_breach_step(&query, __heap_base, size));
}

/* Wipes the query, and the copies of its hash that calls left on the stack. A guess at the password
 * could be tested against any of them. */
EXPORT(forget) void forget(void) {
  uint8_t stack[512]; /* more than any call here uses */
  pws_wipe(stack, sizeof stack);
  pws_wipe(&query, sizeof query);
}

EXPORT(pieceOffset) double piece_offset(void) { return (double)query.piece.offset; }
EXPORT(pieceSize) uint32_t piece_size(void) { return query.piece.size; }
EXPORT(pieceEnd) uint32_t piece_end(void) { return query.piece.end; }
EXPORT(done) bool done(void) { return query.done; }
EXPORT(found) bool found(void) { return query.found; }
