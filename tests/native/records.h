/* How Node's tests talk to these programs: byte strings, each after its size in four bytes. */
#ifndef PWS_RECORDS_H
#define PWS_RECORDS_H

#include "../c/test.h"
#include "filter/format/bytes.h"

typedef struct {
  uint8_t *bytes; /* with a NUL after them; NULL at the end of the input */
  size_t size;
} record;

static inline record record_read(void) {
  uint8_t head[4];
  if (fread(head, sizeof head, 1, stdin) != 1) return (record){0};
  size_t size = pws_load32(head);
  uint8_t *bytes = calloc(size + 1, 1);
  EXPECT(bytes && fread(bytes, 1, size, stdin) == size);
  return (record){bytes, size};
}

static inline void record_write(const void *bytes, size_t size) {
  uint8_t head[4];
  pws_store32(head, (uint32_t)size);
  EXPECT(fwrite(head, sizeof head, 1, stdout) == 1 && fwrite(bytes, 1, size, stdout) == size);
}

#endif
