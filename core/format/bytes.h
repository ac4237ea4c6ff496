/* Little-endian loads and stores at any alignment, and a cursor that cannot leave its buffer. */
#ifndef PWS_BYTES_H
#define PWS_BYTES_H

#include <stddef.h>
#include <stdint.h>

static inline uint32_t pws_load16(const uint8_t *p) { return p[0] | (uint32_t)p[1] << 8; }

static inline uint32_t pws_load32(const uint8_t *p) {
  return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}

static inline uint64_t pws_load64(const uint8_t *p) {
  return p[0] | (uint64_t)p[1] << 8 | (uint64_t)p[2] << 16 | (uint64_t)p[3] << 24 |
         (uint64_t)p[4] << 32 | (uint64_t)p[5] << 40 | (uint64_t)p[6] << 48 | (uint64_t)p[7] << 56;
}

static inline void pws_store16(uint8_t *p, uint32_t value) {
  p[0] = (uint8_t)value;
  p[1] = (uint8_t)(value >> 8);
}

static inline void pws_store32(uint8_t *p, uint32_t value) {
  pws_store16(p, value);
  pws_store16(p + 2, value >> 16);
}

static inline void pws_store64(uint8_t *p, uint64_t value) {
  pws_store32(p, (uint32_t)value);
  pws_store32(p + 4, (uint32_t)(value >> 32));
}

typedef struct {
  const uint8_t *next;
  size_t left;
} pws_cursor;

/* The next `size` bytes, or NULL if fewer are left. */
static inline const uint8_t *pws_cursor_take(pws_cursor *cursor, uint64_t size) {
  if (size > cursor->left) return NULL;
  const uint8_t *taken = cursor->next;
  cursor->next += size;
  cursor->left -= (size_t)size;
  return taken;
}

#endif
