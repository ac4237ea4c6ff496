/* Reads and writes .pwsf files for the tools. */
#ifndef PWS_TOOLS_FILES_H
#define PWS_TOOLS_FILES_H

#include "filter/format/buffer.h"
#include "filter/format/header.h"
#include "require.h"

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
  // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the filter reads its file until the program ends
  pws_filter_index(filter, allocate(pws_filter_index_size(filter) + 1));
} // NOLINT(clang-analyzer-unix.Malloc): and its index

#endif
