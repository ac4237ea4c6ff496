/* A .pwsf file that a checker owns. This is the only part of the library that does I/O. */
#ifndef PWS_FILE_H
#define PWS_FILE_H

#include "pwsieve/filter.h"

typedef struct {
  uint8_t *bytes; /* all of the file, or the start of one that stays on disk */
  size_t held;    /* how many of those there are */
  uint64_t size;
  int descriptor; /* -1, unless it stays on disk */
} pws_file;

/* NULL, or a phrase for what went wrong: how every call in this folder fails. */
static inline const char *pws_problem(pws_status status) {
  return status == PWS_OK ? NULL : pws_status_message(status);
}

/* A SHA-1 filter stays on disk, unless it comes through a pipe. Whether or not these two fail, the
 * caller passes `file` to pws_file_close. Neither vouches for its contents. */
const char *pws_file_open(pws_file *file, const char *path);
const char *pws_file_copy(pws_file *file, const void *bytes, size_t size);
void pws_file_close(pws_file *file);

bool pws_file_is_breach(const pws_file *file);
static inline bool pws_file_is_on_disk(const pws_file *file) { return file->descriptor >= 0; }

/* Reads `*size` bytes of a file on disk, and lowers that if it ends first. Threads may share it. */
const char *pws_file_read_at(const pws_file *file, uint64_t offset, uint8_t *to, size_t *size);

#endif
