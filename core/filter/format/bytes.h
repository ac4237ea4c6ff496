/* Small things done to bytes: little-endian loads and stores at any alignment, wiping, counting,
 * and a cursor that cannot leave its buffer. */
#ifndef PWS_BYTES_H
#define PWS_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* For a helper on a hot path, which a build for size would otherwise call. */
#define PWS_INLINE static inline __attribute__((always_inline))

/* Clang does not join loads of single bytes into one when it compiles for WebAssembly. */
PWS_INLINE uint64_t pws_load(const uint8_t *p, size_t size) {
  uint64_t value = 0;
  memcpy(&value, p, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  value = __builtin_bswap64(value);
#endif
  return value;
}

PWS_INLINE uint32_t pws_load16(const uint8_t *p) { return (uint32_t)pws_load(p, 2); }
PWS_INLINE uint32_t pws_load32(const uint8_t *p) { return (uint32_t)pws_load(p, 4); }
PWS_INLINE uint64_t pws_load64(const uint8_t *p) { return pws_load(p, 8); }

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

/* Zeroes a secret. The empty assembly keeps the compiler from dropping stores that nothing reads.
 */
static inline void pws_wipe(void *secret, size_t size) {
  memset(secret, 0, size);
  __asm__ volatile("" : : "r"(secret) : "memory");
}

static inline size_t pws_count_code_points(const uint8_t *utf8, size_t size) {
  size_t count = 0;
  for (size_t i = 0; i < size; i++) count += (utf8[i] & 0xc0) != 0x80;
  return count;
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
