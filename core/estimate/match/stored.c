#include "estimate/match/stored.h"

#include "estimate/match/matchers.h"

static const uint8_t KINDS[PWS_ORIGINS] = {
    [PWS_OF_PREVIOUS] = PWS_MATCH_PREVIOUS,
    [PWS_OF_CONTEXT] = PWS_MATCH_CONTEXT,
    [PWS_OF_TERMS] = PWS_MATCH_TERM,
    [PWS_OF_NEAR_TERMS] = PWS_MATCH_BANNED,
    [PWS_OF_TOP_PASSWORDS] = PWS_MATCH_PASSWORD,
};

/* A slot holds a cost and, below it, a kind of reading. So the lower of two is the cheaper or, at
 * the same cost, the less disguised. */
enum { READING_ROOM = 8 };
_Static_assert((int)PWS_READING_KINDS <= READING_ROOM, "a kind of reading must fit below the cost");

static uint32_t slot_for(uint32_t length) { return pws_min(length, PWS_LONG_MATCH) - 1; }

void pws_store_match(const pws_scan *scan, pws_origin origin, uint32_t from, uint32_t to,
                     uint32_t cost, pws_reading_kind reading_kind) {
  uint32_t length = to - from, slot = slot_for(length), packed = cost * READING_ROOM + reading_kind;
  pws_stored_row *row = &scan->stored[from].rows[origin];
  if (packed > UINT16_MAX) return;
  if (length > row->longest) row->longest = length;
  if (pws_bitset_has(row->filled_slots, slot) && row->slots[slot] <= packed) return;
  pws_bitset_add(&row->filled_slots, slot);
  row->slots[slot] = (uint16_t)packed;
}

void pws_match_stored(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  (void)reading;
  for (size_t origin = 0; origin < PWS_ORIGINS; origin++) {
    const pws_stored_row *row = &scan->stored[here->from].rows[origin];
    for (uint32_t length = 1; length <= row->longest; length++) {
      uint32_t slot = slot_for(length);
      if (!pws_bitset_has(row->filled_slots, slot)) continue;
      uint32_t packed = row->slots[slot];
      bool is_number = origin == PWS_OF_TOP_PASSWORDS &&
                       pws_letters_in(&scan->text, here->from, here->from + length) == 0;
      pws_offer(scan, &scan->text.readings[packed % READING_ROOM], here, here + length - 1,
                is_number ? PWS_MATCH_NUMBER : KINDS[origin], packed / READING_ROOM);
    }
  }
}
