/* Walks over neighbouring keys, such as zaq1234 or 78963214. A turn costs more than going on. */
#include "estimate/cover.h"
#include "estimate/layouts.h"

enum { SHORTEST_WALK = 3, LONGEST_WALK = 32 };

#define ONWARD_COST PWS_BITS(0.625)
#define TURN_COST PWS_BITS(3.75)
#define SHIFT_COST PWS_BITS(4) /* for pressing it or letting go */

/* Of the layout and the first key, less what the first step overpays: it always counts as a turn.
 */
static const uint8_t START_COSTS[PWS_LAYOUTS] = {PWS_BITS(5.25), PWS_BITS(6.5), PWS_BITS(6.5),
                                                 PWS_BITS(5)};

/* A keypad's rows are not staggered, so its keys touch on both diagonals. */
static bool are_neighbours(uint32_t layout, int32_t step) {
  int32_t distance = step < 0 ? -step : step;
  return distance == 1 || distance == PWS_ROW - 1 || distance == PWS_ROW ||
         (distance == PWS_ROW + 1 && layout == PWS_KEYPAD);
}

void pws_match_keyboards(pws_cover *cover, uint32_t at) {
  for (uint32_t layout = 0; layout < PWS_LAYOUTS; layout++) {
    uint32_t cost = PWS_COST_KEYBOARD + START_COSTS[layout];
    uint32_t place = pws_layout_place(layout, cover->text[at]);
    int32_t direction = 0;
    for (uint32_t end = at + 2; end <= cover->size && end - at <= LONGEST_WALK; end++) {
      uint32_t next = pws_layout_place(layout, cover->text[end - 1]);
      int32_t step = (int32_t)(next % PWS_SHIFTED) - (int32_t)(place % PWS_SHIFTED);
      if (!are_neighbours(layout, step)) break; /* no key is next to place 0 */
      cost += step == direction ? ONWARD_COST : TURN_COST;
      cost += (place ^ next) & PWS_SHIFTED ? SHIFT_COST : 0;
      if (end - at >= SHORTEST_WALK) pws_cover_offer(cover, at, end, cost);
      place = next;
      direction = step;
    }
  }
}
