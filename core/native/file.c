/* NOLINTBEGIN(bugprone-reserved-identifier): POSIX's own names */
#define _POSIX_C_SOURCE 200809L
#define _FILE_OFFSET_BITS 64
/* NOLINTEND(bugprone-reserved-identifier) */

#include "native/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "filter/format/header.h"

enum { FIRST_READ_SIZE = 4096 };

/* Good until this thread's next failure. */
static const char *system_problem(void) {
  static _Thread_local char phrase[128];
  return strerror_r(errno, phrase, sizeof phrase) == 0 ? phrase : "could not be read";
}

/* Reads until `room` bytes are held, or the file ends. */
static const char *fill(pws_file *file, size_t room) {
  uint8_t *bytes = realloc(file->bytes, room);
  if (!bytes) return pws_problem(PWS_NO_MEMORY);
  file->bytes = bytes;
  while (file->held < room) {
    ssize_t count = read(file->descriptor, bytes + file->held, room - file->held);
    if (count == 0) break;
    if (count > 0)
      file->held += (size_t)count;
    else if (errno != EINTR)
      return system_problem();
  }
  return NULL;
}

/* Stops a byte past the size that the header states, so a wrong path costs little. */
static const char *read_rest(pws_file *file) {
  pws_header header;
  const char *problem = pws_problem(pws_header_read(&header, file->bytes, file->held));
  for (size_t room = FIRST_READ_SIZE; !problem && file->held == room && room <= header.file_size;) {
    if (room > SIZE_MAX / 2) return pws_problem(PWS_NO_MEMORY);
    room = 2 * room <= header.file_size ? 2 * room : (size_t)header.file_size + 1;
    problem = fill(file, room);
  }
  return problem;
}

const char *pws_file_open(pws_file *file, const char *path) {
  *file = (pws_file){.descriptor = open(path, O_RDONLY | O_CLOEXEC)};
  struct stat about;
  if (file->descriptor < 0 || fstat(file->descriptor, &about) != 0) return system_problem();
  const char *problem = fill(file, FIRST_READ_SIZE);
  if (problem) return problem;
  if (S_ISREG(about.st_mode) && pws_file_is_breach(file)) {
    file->size = (uint64_t)about.st_size;
    return NULL;
  }
  problem = read_rest(file);
  close(file->descriptor);
  file->descriptor = -1;
  file->size = file->held;
  return problem;
}

const char *pws_file_copy(pws_file *file, const void *bytes, size_t size) {
  *file = (pws_file){.held = size, .size = size, .descriptor = -1};
  if (size == 0) return pws_problem(PWS_NOT_A_FILTER);
  file->bytes = malloc(size);
  if (!file->bytes) return pws_problem(PWS_NO_MEMORY);
  memcpy(file->bytes, bytes, size);
  return NULL;
}

void pws_file_close(pws_file *file) {
  free(file->bytes);
  if (pws_file_is_on_disk(file)) close(file->descriptor);
}

bool pws_file_is_breach(const pws_file *file) {
  return file->held > PWS_AT_KIND && file->bytes[PWS_AT_KIND] == PWS_KIND_SHA1;
}

const char *pws_file_read_at(const pws_file *file, uint64_t offset, uint8_t *to, size_t *size) {
  for (size_t done = 0; done < *size;) {
    ssize_t count = pread(file->descriptor, to + done, *size - done, (off_t)(offset + done));
    if (count == 0)
      *size = done;
    else if (count > 0)
      done += (size_t)count;
    else if (errno != EINTR)
      return system_problem();
  }
  return NULL;
}
