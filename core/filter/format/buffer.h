/* A byte array that grows at its end. Start it zeroed; `bytes` is the caller's to free. */
#ifndef PWS_BUFFER_H
#define PWS_BUFFER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  uint8_t *bytes;
  size_t size, capacity;
} pws_buffer;

/* Appends `size` zeros and points to them, until the next call. NULL when memory runs out. */
static inline uint8_t *pws_buffer_extend(pws_buffer *buffer, size_t size) {
  if (size > SIZE_MAX / 2 - buffer->size) return NULL;
  size_t needed = buffer->size + size;
  if (!buffer->bytes || needed > buffer->capacity) {
    size_t capacity = needed + needed / 2 + 256;
    uint8_t *grown = realloc(buffer->bytes, capacity);
    if (!grown) return NULL;
    buffer->bytes = grown;
    buffer->capacity = capacity;
  }
  uint8_t *added = memset(buffer->bytes + buffer->size, 0, size);
  buffer->size = needed;
  return added;
}

static inline bool pws_buffer_append(pws_buffer *buffer, const uint8_t *bytes, size_t size) {
  uint8_t *added = pws_buffer_extend(buffer, size);
  if (added) memcpy(added, bytes, size);
  return added != NULL;
}

#endif
