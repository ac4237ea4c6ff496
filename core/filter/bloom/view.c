#include "filter/bloom/view.h"

#include "filter/bloom/probe.h"

/* Positive doubles are ordered as their bits are. */
#define BITS_OF_ONE UINT64_C(0x3ff0000000000000)

static bool from_one_to(uint64_t value, uint64_t max) { return value - 1 < max; }

bool pws_bloom_view_open(pws_bloom_view *view, const pws_header *header, pws_cursor *body) {
  const uint8_t *fields = pws_cursor_take(body, PWS_BLOOM_FIELDS_SIZE);
  if (!fields) return false;
  uint32_t blocked = pws_load32(fields + PWS_AT_BLOCKED);
  pws_bloom_shape shape = {
      .cells = pws_load64(fields + PWS_AT_CELLS),
      .cell_bits = header->kind == PWS_KIND_BLOOM ? 1 : 4,
      .probes = pws_load32(fields + PWS_AT_PROBES),
      .blocked = blocked,
  };
  *view = (pws_bloom_view){shape, body->next};
  return from_one_to(shape.cells, PWS_BLOOM_MAX_CELLS) &&
         from_one_to(pws_load64(fields + PWS_AT_CAPACITY), PWS_BLOOM_MAX_CAPACITY) &&
         from_one_to(pws_load64(fields + PWS_AT_FPR), BITS_OF_ONE - 1) &&
         from_one_to(shape.probes, PWS_BLOOM_MAX_PROBES) &&
         blocked <= (shape.cells % PWS_BLOOM_BLOCK == 0) &&
         body->left == 4 * pws_bloom_words(&shape);
}

bool pws_bloom_view_contains(const pws_bloom_view *view, uint64_t hash) {
  const pws_bloom_shape *shape = &view->shape;
  pws_probe probe = pws_probe_start(shape, hash);
  for (uint32_t i = 0; i < shape->probes; i++) {
    uint64_t bit = pws_probe_next(&probe) * shape->cell_bits;
    if (!(view->bytes[bit / 8] >> bit % 8 & ((1 << shape->cell_bits) - 1))) return false;
  }
  return true;
}
