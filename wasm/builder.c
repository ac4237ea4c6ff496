/* The list reader and the builder as a WebAssembly module. One instance makes one filter:
 *
 *     (startList, addLines or add ..., finishList) ..., rank, build, open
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
static pws_reader reader;
static size_t built_size;
static pws_filter filter;

EXPORT(allocate) void *allocate(size_t size) { return malloc(size); }

EXPORT(startList)
void start_list(bool has_counts, bool has_ranks, uint32_t min_length, bool keep_case) {
  tally.counted = has_counts;
  reader = (pws_reader){.tally = &tally, .options = {has_ranks, min_length, keep_case, host_fold}};
}

static const char *list_problem(pws_list_status status) {
  if (status == PWS_LIST_TOO_MANY_ENTRIES) return "more than 50,000,000 distinct entries";
  return status == PWS_LIST_NO_MEMORY ? "out of memory" : NULL;
}

/* These four give NULL, or what went wrong. */
EXPORT(addLines) const char *add_lines(uint8_t *text, size_t size) {
  return list_problem(pws_reader_add_lines(&reader, text, size));
}

EXPORT(add) const char *add(uint8_t *password, size_t size, uint32_t number, double line) {
  reader.line = (uint64_t)line;
  return list_problem(pws_reader_add(&reader, password, size, number));
}

EXPORT(finishList) const char *finish_list(void) { return list_problem(pws_tally_settle(&tally)); }

EXPORT(rank) const char *rank(uint32_t min_count) {
  return list_problem(pws_tally_rank(&tally, min_count));
}

EXPORT(line) double line(void) { return (double)reader.line; }

/* How many lines were of a kind, and the number of the first. */
#define EXPORT_LINES(name, kind)                                                                   \
  EXPORT(name##Count) double kind##_count(void) { return (double)reader.kind.count; }              \
  EXPORT(name##First) double kind##_first(void) { return (double)reader.kind.first; }

EXPORT_LINES(entry, entries)
EXPORT_LINES(blank, blank)
EXPORT_LINES(comment, comments)
EXPORT_LINES(notUtf8, not_utf8)
EXPORT_LINES(tooShort, too_short)
EXPORT_LINES(padded, padded)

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
