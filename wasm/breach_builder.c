/* The builder of SHA-1 filters as a WebAssembly module. The thread that reads the lists parses,
 * sorts and cuts; each worker has an instance of its own that only solves.
 *
 * The caller writes to the input area, and then says how much it wrote. A call leaves its results
 * in two output areas. */
#include "export.h"
#include "filter/breach/parse.h"
#include "filter/breach/write.h"

static pws_buffer input;
static pws_buffer outputs[2];
static pws_cutter cutter;

static void *renew(pws_buffer *buffer, size_t size) {
  buffer->size = 0;
  return pws_buffer_extend(buffer, size);
}

/* The input area, with room for `size` bytes. NULL when there is none. */
EXPORT(reserve) uint8_t *reserve(size_t size) {
  return input.bytes && size <= input.capacity ? input.bytes : renew(&input, size);
}

EXPORT(outputAddress) uint8_t *output_address(size_t which) { return outputs[which].bytes; }
EXPORT(outputSize) size_t output_size(size_t which) { return outputs[which].size; }
EXPORT(recordSize) size_t record_size(void) { return sizeof(pws_record); }

/* Text to records and a pws_parse_tally. Returns a pws_parse_problem, or -1 if out of memory. */
EXPORT(parse) int parse(size_t size, int prefix) {
  pws_record *records = renew(&outputs[0], size / PWS_SUFFIX_DIGITS * sizeof *records);
  pws_parse_tally *tally = renew(&outputs[1], sizeof *tally);
  if (!records || !tally) return -1;
  pws_parse_problem problem = pws_breach_parse(tally, records, input.bytes, size,
                                               prefix < 0 ? PWS_NO_PREFIX : (uint32_t)prefix);
  outputs[0].size = tally->records * sizeof *records;
  return (int)problem;
}

/* Records to sorted records and their `ends`. */
EXPORT(sort) bool sort(size_t size, unsigned shift, unsigned bits) {
  pws_record *sorted = renew(&outputs[0], size);
  uint32_t *ends = renew(&outputs[1], sizeof *ends << bits);
  if (!sorted || !ends) return false;
  pws_records_sort(sorted, ends, (pws_record *)input.bytes, size / sizeof *sorted, shift, bits);
  return true;
}

EXPORT(startCutting) void start_cutting(uint32_t min_count) {
  pws_cutter_free(&cutter);
  cutter.min_count = min_count;
}

EXPORT(cut) pws_cut_status cut(size_t size) {
  return pws_cutter_add(&cutter, (pws_record *)input.bytes, size / sizeof(pws_record));
}

EXPORT(finishCutting) pws_cut_status finish_cutting(void) { return pws_cutter_finish(&cutter); }
EXPORT(entries) double entries(void) { return (double)cutter.entries; }
EXPORT(duplicates) double duplicates(void) { return (double)cutter.duplicates; }
EXPORT(rare) double rare(void) { return (double)cutter.rare; }
EXPORT(batchSize) size_t batch_size(void) { return cutter.batch.size; }

/* The batch's bytes stay where they are until the next `cut`. */
EXPORT(takeBatch) uint8_t *take_batch(void) {
  cutter.batch.size = 0;
  return cutter.batch.bytes;
}

/* A batch to shards and their links. */
EXPORT(writeShards) bool write_shards(size_t size, uint32_t width) {
  outputs[0].size = outputs[1].size = 0;
  return pws_breach_write_shards(&outputs[0], &outputs[1], width, input.bytes, size);
}

/* All links to the index and the header. */
EXPORT(writeIndex) bool write_index(size_t size, uint32_t width) {
  outputs[0].size = 0;
  uint8_t *header = renew(&outputs[1], PWS_BREACH_HEADER_SIZE);
  return header &&
         pws_breach_write_index(header, &outputs[0], width, cutter.entries, input.bytes, size);
}
