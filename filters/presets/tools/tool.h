/* What the programs that make presets and packs share. make runs them; they exit on any error. */
#ifndef PWS_TOOL_H
#define PWS_TOOL_H

#include <stdio.h>
#include <stdlib.h>

#include "build/buffer.h"
#include "build/build.h"
#include "format/header.h"
#include "pwsieve/check.h"

enum { LONGEST_TEXT = 255 };

static inline void require(bool holds, const char *problem) {
  if (holds) return;
  fprintf(stderr, "%s\n", problem);
  exit(2);
}

static inline pws_key copy_key(const void *bytes, size_t size) {
  uint8_t *copy = malloc(size + 1);
  require(copy != NULL, "out of memory");
  return (pws_key){memcpy(copy, bytes, size), size};
}

static inline void append_file(pws_buffer *out, const char *path) {
  FILE *stream = fopen(path, "rb");
  require(stream != NULL, "cannot open an input");
  uint8_t chunk[4096];
  for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
    require(pws_buffer_append(out, chunk, size), "out of memory");
  }
  require(!ferror(stream) && fclose(stream) == 0, "cannot read an input");
}

/* Puts a header and a checksum around what was appended from `start` on, after room for the first.
 */
static inline void seal(pws_buffer *out, size_t start, pws_kind kind, uint64_t entries) {
  require(pws_buffer_extend(out, PWS_CHECKSUM_SIZE) != NULL, "out of memory");
  size_t size = out->size - start;
  pws_header_write(out->bytes + start, &(pws_header){kind, PWS_FOLDING_NFKC_LOWER, size, entries});
  pws_checksum_write(out->bytes + start, size);
}

static inline void print_file(const uint8_t *file, size_t size) {
  require(fwrite(file, 1, size, stdout) == size && fflush(stdout) == 0, "cannot write");
}

static inline void open_filter(pws_filter *filter, const uint8_t *file, size_t size) {
  pws_status status = pws_filter_open(filter, file, size);
  require(status == PWS_OK, pws_status_message(status));
}

static inline void load_filter(pws_filter *filter, const char *path) {
  pws_buffer file = {0};
  append_file(&file, path);
  open_filter(filter, file.bytes, file.size);
} // NOLINT(clang-analyzer-unix.Malloc): the filter reads them in place until the program ends

/* A list that is built again and again, as entries are chosen for it. */
typedef struct {
  uint8_t *file;
  size_t size;
} draft;

static inline void build_draft(draft *d, pws_filter *filter, const pws_key *keys, size_t count,
                               const pws_plan *plan, const pws_traits *traits) {
  free(d->file);
  pws_status status = pws_build_list(&d->file, &d->size, keys, count, plan, traits);
  require(status == PWS_OK, pws_status_message(status));
  open_filter(filter, d->file, d->size);
}

/* Of folded text of at most LONGEST_TEXT bytes, however short. */
static inline pws_verdict judge(const pws_filter *filters, size_t count, pws_key text) {
  static void *work;
  if (!work) work = malloc(pws_check_work_size(LONGEST_TEXT));
  require(work != NULL, "out of memory");
  return pws_check(&(pws_policy){filters, count, 0, LONGEST_TEXT, 3},
                   &(pws_password){text.bytes, text.size, text.bytes, text.size},
                   &(pws_evidence){0}, work);
}

#endif
