/* Puts files into one: pack [--spellings BODY] FILE... > PACK
 *
 * BODY is a spellings file without its header and checksum. */
#include "files.h"

int main(int argc, char **argv) {
  require(argc > 1, "usage: pack [--spellings BODY] FILE... > PACK");
  pws_buffer out = {0};
  require(pws_buffer_extend(&out, PWS_HEADER_SIZE) != NULL, "out of memory");
  uint64_t entries = 0;
  for (int i = 1; i < argc; i++) {
    size_t start = out.size;
    if (strcmp(argv[i], "--spellings") == 0 && i + 1 < argc) {
      require(pws_buffer_extend(&out, PWS_HEADER_SIZE) != NULL, "out of memory");
      append_file(&out, argv[++i]);
      seal(&out, start, PWS_KIND_SPELLINGS, 0);
    } else {
      append_file(&out, argv[i]);
      pws_header header;
      require(pws_header_read(&header, out.bytes + start, out.size - start) == PWS_OK,
              "not a filter");
      entries += header.entries;
    }
  }
  seal(&out, 0, PWS_KIND_PACK, entries);
  static pws_filter filter;
  open_filter(&filter, out.bytes, out.size);
  print_file(out.bytes, out.size);
  free(out.bytes);
  return 0;
}
