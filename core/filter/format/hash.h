/* The one hash of the file format, and the arithmetic that derives more bits from it. */
#ifndef PWS_HASH_H
#define PWS_HASH_H

#include <stddef.h>
#include <stdint.h>

/* 2^64 divided by the golden ratio: odd, with evenly spread multiples. */
#define PWS_GOLDEN UINT64_C(0x9e3779b97f4a7c15)

/* XXH3, 64 bits, unseeded. */
uint64_t pws_hash(const uint8_t *bytes, size_t size);

/* Output number `index` of the SplitMix64 generator whose state starts at `hash`. */
static inline uint64_t pws_hash_derive(uint64_t hash, uint32_t index) {
  uint64_t x = hash + PWS_GOLDEN * (index + 1);
  x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
  x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
  return x ^ x >> 31;
}

/* Maps the top 32 bits of a hash evenly onto 0 .. count - 1. */
static inline uint32_t pws_hash_pick(uint64_t hash, uint32_t count) {
  return (uint32_t)((hash >> 32) * count >> 32);
}

#endif
