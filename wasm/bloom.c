/* The arithmetic of Bloom filters as a WebAssembly module, with none of their cells.
 *
 * A module's memory never shrinks and cannot be shared without Emscripten's runtime, so the cells
 * stay in JavaScript's buffers, which the collector frees and workers share. Keys and cells pass
 * through one small window, a piece at a time, and the module's memory never grows. */
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "export.h"
#include "filter/bloom/census.h"
#include "filter/bloom/word.h"
#include "filter/format/hash.h"

enum { WINDOW_SIZE = 32768, GROUP = 4 };

static _Alignas(uint64_t) uint8_t window[WINDOW_SIZE];
static uint32_t positions[PWS_BLOOM_MAX_PROBES + GROUP];
static pws_header header;
static pws_bloom_plan plan;
static pws_census census;
static XXH3_state_t stream;

EXPORT(window) uint8_t *window_address(void) { return window; }
EXPORT(windowSize) size_t window_size(void) { return WINDOW_SIZE; }
EXPORT(headSize) size_t head_size(void) { return PWS_BLOOM_HEAD_SIZE; }
EXPORT(positions) uint32_t *positions_address(void) { return positions; }

/* Writes the head of a new filter to the window. Returns its file's size, or 0 if there is none. */
EXPORT(create)
double create(double capacity, double fpr, bool counting, bool blocked, pws_folding folding) {
  pws_bloom_options options = {(uint64_t)capacity, fpr, counting, blocked, folding};
  if (!pws_bloom_plan_make(&plan, &options)) return 0;
  pws_bloom_plan_write(window, &plan, 0);
  return (double)pws_bloom_plan_file_size(&plan);
}

static pws_status read_head(size_t size) {
  pws_status status = pws_header_read(&header, window, size);
  if (status != PWS_OK) return status;
  if (header.kind == PWS_KIND_SHA1) return PWS_WRONG_KIND;
  if (size != header.file_size) return size < header.file_size ? PWS_CUT_SHORT : PWS_TRAILING_BYTES;
  pws_cursor body = {window + PWS_HEADER_SIZE, size - PWS_HEADER_SIZE - PWS_CHECKSUM_SIZE};
  return pws_bloom_plan_read(&plan, &header, body);
}

/* The window holds the head of a file of this size. NULL, or what is wrong with it. On success a
 * census of that filter begins. */
EXPORT(open) const char *open_head(size_t size) {
  pws_status status = read_head(size);
  census = (pws_census){.plan = &plan};
  return problem(status);
}

/* What the open head says. */
EXPORT(fields) const double *fields(void) {
  static double result[8];
  result[0] = (double)plan.options.capacity;
  result[1] = plan.options.fpr;
  result[2] = plan.options.blocked;
  result[3] = plan.options.folding;
  result[4] = (double)plan.shape.cells;
  result[5] = plan.shape.cell_bits;
  result[6] = plan.shape.probes;
  result[7] = (double)header.entries;
  return result;
}

EXPORT(censusTake) void census_take(size_t size) {
  for (size_t at = 0; at < size; at += 4) pws_census_take(&census, pws_load32(window + at));
}

EXPORT(censusEnd) const double *census_end(void) {
  static double result[4];
  pws_bloom_info info = pws_census_info(&census);
  result[0] = info.fill;
  result[1] = info.count;
  result[2] = info.rate;
  result[3] = (double)pws_census_entries(&census);
  return result;
}

/* Writes the open head to the window again, with this count. */
EXPORT(writeHead) void write_head(double entries) {
  pws_bloom_plan_write(window, &plan, (uint64_t)entries);
}

/* pws_hash of more than the window holds. The end leaves it in the window, and nothing else. */
EXPORT(hashStart) void hash_start(void) { XXH3_64bits_reset(&stream); }
EXPORT(hashTake) void hash_take(size_t size) { XXH3_64bits_update(&stream, window, size); }
EXPORT(hashEnd) void hash_end(void) {
  memset(window, 0, WINDOW_SIZE);
  pws_store64(window, XXH3_64bits_digest(&stream));
  memset(&stream, 0, sizeof stream);
}

/* Works in whole groups, as V8 makes slow loops, and fills out the last with the first position. */
static inline void write_positions(pws_probe probe, uint32_t probes) {
  for (uint32_t i = 0; i < probes; i += GROUP) {
#pragma unroll
    for (uint32_t j = 0; j < GROUP; j++) (positions + i)[j] = (uint32_t)pws_probe_next(&probe);
  }
  for (uint32_t j = 0; j < GROUP - 1; j++) (positions + probes)[j] = positions[0];
}

static inline void locate(uint64_t hash, uint32_t cells, uint32_t probes, bool blocked) {
  write_positions(pws_probe_start(&(pws_bloom_shape){.cells = cells, .blocked = blocked}, hash),
                  probes);
}

/* Finds the cells of the key in the window, and wipes it: by words, as memset costs a call. */
EXPORT(locateKey) void locate_key(size_t size, uint32_t cells, uint32_t probes, bool blocked) {
  locate(pws_hash(window, size), cells, probes, blocked);
  for (size_t at = 0; at < size; at += 8) *(volatile uint64_t *)(window + at) = 0;
}

/* The same for a key of up to eight bytes that comes in two words. The hash reads words, and a
 * processor stalls on a word that was written a moment ago as separate bytes. */
EXPORT(locateShortKey)
void locate_short_key(uint32_t low, uint32_t high, size_t size, uint32_t cells, uint32_t probes,
                      bool blocked) {
  volatile uint64_t *key = (volatile uint64_t *)window;
  *key = low | (uint64_t)high << 32;
  locate(XXH3_64bits(window, size < 8 ? size : 8), cells, probes, blocked);
  *key = 0;
}

EXPORT(locateHash) void locate_hash(uint32_t cells, uint32_t probes, bool blocked) {
  locate(pws_load64(window), cells, probes, blocked);
}

EXPORT(step) uint32_t step(uint32_t word, uint32_t shift, int32_t by) {
  return pws_word_step(word, shift, by);
}

EXPORT(merge) uint32_t merge(uint32_t a, uint32_t b, uint32_t cell_bits) {
  return pws_word_merge(a, b, cell_bits);
}
