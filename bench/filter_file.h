#ifndef PWS_BENCH_FILTER_FILE_H
#define PWS_BENCH_FILTER_FILE_H

#include <stdio.h>
#include <stdlib.h>

#include "pwsieve.h"

/* Opens the one filter that a benchmark uses, of up to 16 MiB. */
static inline bool open_filter_file(pws_filter *filter, const char *path) {
  static uint8_t file[1 << 24];
  FILE *stream = fopen(path, "rb");
  if (!stream) return false;
  size_t size = fread(file, 1, sizeof file, stream);
  fclose(stream);
  return pws_filter_open(filter, file, size) == PWS_OK;
}

#endif
