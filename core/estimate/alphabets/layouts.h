/* Where each ASCII character is on the common Latin keyboards. */
#ifndef PWS_LAYOUTS_H
#define PWS_LAYOUTS_H

#include "estimate/alphabets/alphabets.h"

enum { PWS_QWERTY, PWS_AZERTY, PWS_QWERTZ, PWS_KEYPAD, PWS_DVORAK, PWS_LAYOUTS };

/* A place is `row * PWS_ROW + column`, and a key lies below the one in its column and the next. */
enum { PWS_NO_KEY = 0, PWS_ROW = 16, PWS_SHIFTED = 0x80 };

extern const uint8_t pws_layout_places[PWS_LAYOUTS][128];

/* For each of several countries, what its keys for 1 to 0 type besides, folded. PWS_NO_KEY stands
 * on each side of every row. */
extern const uint16_t pws_digit_keys[], PWS_DIGIT_KEYS_SIZE;

/* The character's place, with PWS_SHIFTED if it needs that key; or PWS_NO_KEY. */
PWS_INLINE uint32_t pws_layout_place(uint32_t layout, uint32_t code) {
  return pws_is_ascii(code) ? pws_layout_places[layout][code] : PWS_NO_KEY;
}

/* Whether two places that differ by `step` touch. A keypad's rows are not staggered, so its keys
 * touch on both diagonals. */
PWS_INLINE bool pws_are_neighbours(uint32_t layout, int32_t step) {
  uint32_t distance = (uint32_t)(step < 0 ? -step : step);
  uint32_t farthest = layout == PWS_KEYPAD ? PWS_ROW + 1 : PWS_ROW;
  return distance == 1 || pws_is_between(distance, PWS_ROW - 1, farthest);
}

#endif
