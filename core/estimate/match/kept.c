#include "estimate/match/kept.h"

#include "estimate/match/matchers.h"

static const uint8_t KINDS[PWS_ORIGINS] = {
    [PWS_OF_PREVIOUS] = PWS_MATCH_PREVIOUS,   [PWS_OF_CONTEXT] = PWS_MATCH_CONTEXT,
    [PWS_OF_TERMS] = PWS_MATCH_TERM,          [PWS_OF_NEAR_TERMS] = PWS_MATCH_BANNED,
    [PWS_OF_FAVOURITES] = PWS_MATCH_PASSWORD,
};

void pws_keep(const pws_scan *scan, pws_origin origin, uint32_t from, uint32_t to, uint32_t cost,
              pws_reading_kind reading_kind) {
  uint32_t length = to - from, entry = 8 * cost + reading_kind;
  uint32_t slot = (length < PWS_LONG_MATCH ? length : PWS_LONG_MATCH) - 1;
  pws_kept_row *row = &scan->kept[from].rows[origin];
  if (entry > UINT16_MAX) return;
  if (length > row->longest) row->longest = length;
  if (row->lengths >> slot & 1 && row->entries[slot] <= entry) return;
  row->lengths |= 1U << slot;
  row->entries[slot] = (uint16_t)entry;
}

void pws_match_kept(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  (void)reading;
  for (size_t origin = 0; origin < PWS_ORIGINS; origin++) {
    const pws_kept_row *row = &scan->kept[here->from].rows[origin];
    for (uint32_t i = 0; i < row->longest; i++) {
      uint32_t slot = i < PWS_LONG_MATCH ? i : PWS_LONG_MATCH - 1;
      if (!(row->lengths >> slot & 1)) continue;
      bool is_number = origin == PWS_OF_FAVOURITES &&
                       pws_letters_in(&scan->text, here->from, here->from + i + 1) == 0;
      pws_offer(scan, &scan->text.readings[row->entries[slot] % 8], here, here + i,
                is_number ? PWS_MATCH_NUMBER : KINDS[origin], row->entries[slot] / 8U);
    }
  }
}
