/* Where each ASCII character is on the common Latin keyboards. */
#ifndef PWS_SCRIPTS_LAYOUTS_H
#define PWS_SCRIPTS_LAYOUTS_H

#include <stdbool.h>
#include <stdint.h>

#include "filter/format/bytes.h"

enum { PWS_QWERTY, PWS_AZERTY, PWS_QWERTZ, PWS_KEYPAD, PWS_DVORAK, PWS_LAYOUTS };

/* A place is `row * PWS_ROW + column`, and a key lies below the one in its column and the next. */
enum { PWS_ROW = 16, PWS_SHIFTED = 0x80 };

extern const uint8_t pws_layout_places[PWS_LAYOUTS][128];

/* For each of several countries, what its keys for 1 to 0 type besides, folded. A zero stands on
 * each side of every row. */
extern const uint16_t pws_digit_keys[], PWS_DIGIT_KEYS_SIZE;

/* The character's place, with PWS_SHIFTED if it needs that key; 0 if the layout lacks it. */
PWS_INLINE uint32_t pws_layout_place(uint32_t layout, uint32_t code) {
  return code < 128 ? pws_layout_places[layout][code] : 0;
}

/* A keypad's rows are not staggered, so its keys touch on both diagonals. */
PWS_INLINE bool pws_are_neighbours(uint32_t layout, int32_t step) {
  uint32_t distance = (uint32_t)(step < 0 ? -step : step);
  uint32_t near = 1 << 1 | 1 << (PWS_ROW - 1) | 1 << PWS_ROW |
                  (uint32_t)(layout == PWS_KEYPAD) << (PWS_ROW + 1);
  return (distance < 32) & (near >> distance % 32);
}

#endif
