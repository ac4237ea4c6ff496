/* The memory above a module's own data, for modules that have no allocator. */
#ifndef PWS_HEAP_H
#define PWS_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PAGE_SIZE = 65536 };

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name for it */
extern uint8_t __heap_base[];

/* Grows the memory, if need be, until `size` bytes from `start` exist. */
static inline bool heap_reach(const uint8_t *start, uint64_t size) {
  uint64_t pages = ((uintptr_t)start + size + PAGE_SIZE - 1) / PAGE_SIZE;
  size_t have = __builtin_wasm_memory_size(0);
  return pages <= have || __builtin_wasm_memory_grow(0, (size_t)(pages - have)) != SIZE_MAX;
}

#endif
