/* SHA-1 (FIPS 180-4), because lists of breached passwords are published in it. */
#include <string.h>

#include "filter/format/bytes.h"
#include "pwsieve/breach.h"

enum { BLOCK_SIZE = 64, LENGTH_SIZE = 8 };

static uint32_t rotate(uint32_t x, unsigned by) { return x << by | x >> (32 - by); }

static uint32_t mix(unsigned round, uint32_t b, uint32_t c, uint32_t d) {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

static void compress(uint32_t state[5], const uint8_t *block) {
  uint32_t w[16];
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
  for (unsigned t = 0; t < 80; t++) {
    if (t < 16) {
      const uint8_t *p = block + 4 * t;
      w[t] = (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
    } else {
      w[t % 16] = rotate(w[(t - 3) % 16] ^ w[(t - 8) % 16] ^ w[(t - 14) % 16] ^ w[t % 16], 1);
    }
    uint32_t next = rotate(a, 5) + mix(t, b, c, d) + e + w[t % 16];
    e = d;
    d = c;
    c = rotate(b, 30);
    b = a;
    a = next;
  }
  state[0] += a;
  state[1] += b;
  state[2] += c;
  state[3] += d;
  state[4] += e;
  pws_wipe(w, sizeof w);
}

void pws_sha1(uint8_t digest[PWS_SHA1_SIZE], const uint8_t *bytes, size_t size) {
  uint32_t state[5] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
  size_t left = size;
  for (; left >= BLOCK_SIZE; left -= BLOCK_SIZE, bytes += BLOCK_SIZE) compress(state, bytes);

  uint8_t tail[2 * BLOCK_SIZE] = {0};
  size_t tail_size = left < BLOCK_SIZE - LENGTH_SIZE ? BLOCK_SIZE : 2 * BLOCK_SIZE;
  if (left > 0) memcpy(tail, bytes, left);
  tail[left] = 0x80;
  for (unsigned i = 0; i < LENGTH_SIZE; i++) {
    tail[tail_size - 1 - i] = (uint8_t)((uint64_t)size * 8 >> 8 * i);
  }
  for (size_t at = 0; at < tail_size; at += BLOCK_SIZE) compress(state, tail + at);
  pws_wipe(tail, left);

  for (unsigned i = 0; i < PWS_SHA1_SIZE; i++) {
    digest[i] = (uint8_t)(state[i / 4] >> (24 - i % 4 * 8));
  }
}
