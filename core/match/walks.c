/* Walks over neighbouring keys, such as zaq1234 or 78963214. A turn costs more than going on. */
#include "match/matchers.h"

enum { SHORTEST_WALK = 3, LONGEST_WALK = 32 };

#define KEY_COST PWS_BITS(5.25)    /* one of about 40 */
#define PAD_KEY_COST PWS_BITS(3.5) /* or of a dozen */
#define WAY_COST PWS_BITS(1.5)     /* a walk seldom goes back, so one of about three neighbours */

/* A keypad's rows are not staggered, so its keys touch on both diagonals. */
static bool are_neighbours(uint32_t layout, int32_t step) {
  uint32_t distance = (uint32_t)(step < 0 ? -step : step);
  uint32_t near = 1 << 1 | 1 << (PWS_ROW - 1) | 1 << PWS_ROW |
                  (uint32_t)(layout == PWS_KEYPAD) << (PWS_ROW + 1);
  return (distance < 32) & (near >> distance % 32);
}

static int32_t step_between(uint32_t layout, const pws_letter *letter) {
  return (int32_t)(pws_layout_places[layout][letter[1].code] % PWS_SHIFTED) -
         (int32_t)(pws_layout_places[layout][letter->code] % PWS_SHIFTED);
}

static void offer_walks(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                        uint32_t layout) {
  bool is_keypad = layout == PWS_KEYPAD;
  uint32_t cost = PWS_COSTS.layout[layout] + (is_keypad ? PAD_KEY_COST : KEY_COST) + WAY_COST +
                  PWS_COSTS.more_shift[false];
  const uint8_t *moves = PWS_COSTS.move[is_keypad][false];
  int32_t way = step_between(layout, here);
  bool is_counting = !is_keypad && pws_is_digit(here->code); /* 12345 is a sequence */
  for (const pws_letter *last = here + 1;
       last < reading->end && last->code < 0x80 && last - here < LONGEST_WALK; last++) {
    int32_t step = step_between(layout, last - 1);
    if (!are_neighbours(layout, step)) break; /* no key is next to place 0 */
    uint32_t change =
        pws_layout_places[layout][last[-1].code] ^ pws_layout_places[layout][last->code];
    cost += change & PWS_SHIFTED ? PWS_COSTS.more_shift[true] : 0;
    is_counting &= pws_is_digit(last->code);
    if (last - here + 1 >= SHORTEST_WALK) {
      cost += step == way ? moves[PWS_ONWARD] : moves[PWS_TURN] + WAY_COST;
      moves = PWS_COSTS.move[is_keypad][step == way];
      if (!is_counting)
        pws_offer_letters(scan, reading, here, last, PWS_MATCH_WALK, cost + moves[PWS_STOP]);
    }
    way = step;
  }
}

void pws_match_walks(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (here->next_change > LONGEST_WALK || reading->end - here < SHORTEST_WALK ||
      (here->code | here[1].code) >= 0x80)
    return;
  for (uint32_t layout = 0; layout < PWS_LAYOUTS; layout++) {
    if (are_neighbours(layout, step_between(layout, here)))
      offer_walks(scan, reading, here, layout);
  }
}
