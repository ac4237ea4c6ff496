/* The list reader and the builder as a WebAssembly module. One instance makes one filter:
 *
 *     (startList, feed or addRow ..., finishList) ..., rank, build, open
 *
 * or describes one, with `allocate` and `open`. Its memory goes when the caller drops it. */
#include <stdlib.h>

#include "export.h"
#include "filter/build/fit.h"
#include "filter/build/rates.h"
#include "filter/format/header.h"
#include "lists/reader.h"

/* Unicode's tables are the host's. */
__attribute__((import_module("host"), import_name("fold"))) pws_folder host_fold;

static pws_tally tally;
static pws_reader *reader;
static size_t built_size;
static pws_filter filter;

EXPORT(allocate) void *allocate(size_t size) { return malloc(size); }

EXPORT(startList)
pws_list_status start_list(pws_list_format format, bool counted, uint32_t min_length,
                           bool keep_case) {
  if (!reader) reader = malloc(sizeof *reader);
  if (!reader) return PWS_LIST_NO_MEMORY;
  tally.counted = counted;
  pws_reader_start(reader, &tally, (pws_reader_options){format, min_length, keep_case, host_fold});
  return PWS_LIST_OK;
}

EXPORT(feed) pws_list_status feed(const uint8_t *chunk, size_t size) {
  return pws_reader_feed(reader, chunk, size);
}

/* The cells are a password and then its count. */
EXPORT(addRow) pws_list_status add_row(uint8_t *cells, size_t size, size_t count_at, double line) {
  pws_span both = {cells, size};
  reader->line = (uint64_t)line;
  return pws_reader_add_row(reader, pws_span_before(both, count_at),
                            pws_span_after(both, count_at));
}

EXPORT(finishList) pws_list_status finish_list(void) { return pws_reader_finish(reader); }

/* Whether these lines, such as the cells of a column, look like passwords. */
EXPORT(survey) pws_list_status survey(uint8_t *text, size_t size) {
  pws_layout layout;
  pws_list_status status = pws_survey(&layout, (pws_span){text, size}, PWS_FORMAT_UNSTATED);
  return status == PWS_LIST_OK ? layout.warning : status;
}

EXPORT(surveyColumn) uint32_t survey_column(uint8_t *cells, size_t size) {
  return pws_survey_column((pws_span){cells, size});
}

static const pws_field *field(bool rank) {
  return rank ? &reader->layout.rank : &reader->layout.count;
}

EXPORT(fieldMark) const char *field_mark(bool rank) { return field(rank)->mark; }
EXPORT(fieldIsFirst) bool field_is_first(bool rank) { return field(rank)->first; }
EXPORT(fieldWidth) size_t field_width(bool rank) { return field(rank)->width; }
EXPORT(warning) pws_list_status warning(void) { return reader->layout.warning; }
EXPORT(countsRise) bool counts_rise(void) { return reader->counts.rises > 0; }

EXPORT(line) double line(void) { return (double)reader->line; }
EXPORT(lineCount) double line_count(pws_line_fate f) { return (double)reader->fates[f].count; }
EXPORT(firstLine) double first_line(pws_line_fate f) { return (double)reader->fates[f].first_line; }

EXPORT(rank) pws_list_status rank(uint32_t min_count) { return pws_tally_rank(&tally, min_count); }

EXPORT(keyCount) size_t key_count(void) { return tally.count; }
EXPORT(keyBytes) const uint8_t *key_bytes(size_t index) { return tally.keys[index].bytes; }
EXPORT(keySize) size_t key_size(size_t index) { return tally.keys[index].size; }
EXPORT(keyWeight) double key_weight(size_t index) { return tally.weights[index]; }

/* The file; or NULL, with `builtSize` 0 if no entry fits and otherwise for want of memory. */
EXPORT(build) const uint8_t *build(size_t count, uint8_t width, size_t max_size) {
  free(tally.weights); /* the largest builds need their room */
  tally.weights = NULL;
  uint8_t *file = NULL;
  built_size = SIZE_MAX;
  pws_build_within(&file, &built_size, tally.keys, count, width, max_size);
  return file;
}

EXPORT(builtSize) size_t get_built_size(void) { return built_size; }

/* These two give NULL, or what is wrong with the file. The first takes every kind. */
EXPORT(openHeader) const char *open_header(const uint8_t *file, size_t size) {
  return problem(pws_header_read(&filter.header, file, size));
}

EXPORT(open) const char *open_filter(const uint8_t *file, size_t size) {
  return problem(pws_filter_open(&filter, file, size));
}

/* These three take a file, or a part of a pack, that has opened. */
EXPORT(version) uint32_t version(const uint8_t *file) { return pws_load16(file + PWS_AT_VERSION); }

EXPORT(fileSize) size_t file_size(const uint8_t *file) {
  return (size_t)pws_load64(file + PWS_AT_FILE_SIZE);
}

/* The first for NULL, and NULL after the last. */
EXPORT(nextPart) const uint8_t *next_part(const uint8_t *pack, const uint8_t *part) {
  const uint8_t *next = part ? part + file_size(part) : pack + PWS_HEADER_SIZE;
  return next < pack + file_size(pack) - PWS_CHECKSUM_SIZE ? next : NULL;
}

EXPORT(kind) pws_kind kind(void) { return filter.header.kind; }
EXPORT(entries) double entries(void) { return (double)filter.header.entries; }
EXPORT(hiddenUnits) uint32_t hidden_units(void) { return 2 * filter.network.row_size; }
EXPORT(spellings) uint32_t spellings(void) { return filter.spellings.count; }
EXPORT(holdsWords) bool holds_words(void) { return filter.lists->role == PWS_WORDS; }
EXPORT(minWidth) uint8_t min_width(void) { return filter.lists->widths.min; }
EXPORT(maxWidth) uint8_t max_width(void) { return filter.lists->widths.max; }
EXPORT(tierCount) uint32_t tier_count(void) { return filter.lists->tier_count; }
EXPORT(tierRank) uint32_t tier_rank(uint32_t tier) { return filter.lists->tiers[tier].rank; }
EXPORT(humanRate) double human_rate(void) { return pws_rate_of_human_strings(&filter); }

EXPORT(randomRate) double random_rate(size_t length) {
  return pws_rate_of_random_strings(&filter, length);
}
