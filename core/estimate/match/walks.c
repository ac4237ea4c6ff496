/* Keyboard patterns. A walk goes over neighbouring keys, as zaq1234 and 78963214 do, and a turn
 * costs more than going straight on. A mash stays on a few keys, as fdsfdsfsdfsd does. */
#include "estimate/match/matchers.h"
#include "filter/format/log2.h"

enum { SHORTEST_WALK = 3, LONGEST_WALK = 32, WIDEST_MASH = 8, SHORTEST_MASH = 7 };
enum { SHORTEST_WINDING = 6, SHORTEST_CLEAR_MASH = 9 };

#define KEY_COST PWS_BITS(5.25)    /* one of about 40 */
#define PAD_KEY_COST PWS_BITS(3.5) /* or of a dozen */
#define WAY_COST PWS_BITS(1.5)     /* a walk seldom goes back, so one of about three neighbours */

PWS_INLINE int32_t step_between(uint32_t layout, const pws_letter *letter) {
  return (int32_t)(pws_layout_places[layout][letter[1].code] % PWS_SHIFTED) -
         (int32_t)(pws_layout_places[layout][letter->code] % PWS_SHIFTED);
}

static bool is_shifted(uint32_t layout, const pws_letter *letter) {
  return pws_layout_places[layout][letter->code] & PWS_SHIFTED;
}

/* How a walk has gone so far. */
typedef struct {
  uint32_t length, turns;
  uint32_t others; /* keys that are not along a row of digits */
  bool goes_back;
} route;

/* Drew is a walk too, as are 2025 and 123 on a keypad, and @12345. A clear one is mostly straight,
 * or is long and never goes back. */
static bool is_clear(route r) {
  return r.others > 1 && (r.length >= SHORTEST_WALK + 2 * r.turns ||
                          (r.length >= SHORTEST_WINDING && !r.goes_back));
}

static void offer_walks(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                        uint32_t layout) {
  bool is_keypad = layout == PWS_KEYPAD;
  uint32_t cost = PWS_COSTS.layout[layout] + (is_keypad ? PAD_KEY_COST : KEY_COST) + WAY_COST +
                  PWS_COSTS.more_shift[false];
  const uint8_t *moves = PWS_COSTS.move[is_keypad][false];
  int32_t way = step_between(layout, here);
  route r = {.length = 1, .others = is_keypad || !pws_is_digit(here->code)};
  /* Capitals are paid for as in any word, or as Shift: zaq1@WSX has one press of it. */
  const pws_position *positions = scan->text.positions;
  uint32_t for_signs = 0, for_all = 0;
  for (const pws_letter *last = here + 1;
       last < reading->end && last->code < 0x80 && last - here < LONGEST_WALK; last++) {
    int32_t step = step_between(layout, last - 1);
    if (!pws_are_neighbours(layout, step)) break; /* no key is next to place 0 */
    bool was = is_shifted(layout, last - 1), is = is_shifted(layout, last);
    for_signs += was != is ? PWS_COSTS.more_shift[true] : 0;
    was |= positions[last[-1].from].is_capital;
    is |= positions[last->from].is_capital;
    for_all += was != is ? PWS_COSTS.more_shift[true] : 0;
    r.others += is_keypad ? step != 1 && step != -1 : !pws_is_digit(last->code);
    r.turns += step != way;
    r.goes_back |= step == -way;
    if (++r.length >= SHORTEST_WALK) {
      cost += step == way ? moves[PWS_ONWARD] : moves[PWS_TURN] + WAY_COST;
      moves = PWS_COSTS.move[is_keypad][step == way];
      uint32_t shift = for_signs + pws_capitals_cost(&scan->text, here->from, last->from + 1);
      if (for_all < shift) shift = for_all;
      if (r.others > 0) /* 12345 is a sequence */
        pws_offer_pattern(scan, is_clear(r) ? here : NULL, here, last, PWS_MATCH_WALK,
                          cost + moves[PWS_STOP] + shift + pws_disguise_cost(reading, here, last));
    }
    way = step;
  }
}

void pws_match_walks(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (here->next_change > LONGEST_WALK || reading->end - here < SHORTEST_WALK ||
      (here->code | here[1].code) >= 0x80 ||
      !pws_affords(scan, PWS_MATCH_WALK, PAD_KEY_COST + WAY_COST))
    return;
  for (uint32_t layout = 0; layout < PWS_LAYOUTS; layout++) {
    if (pws_are_neighbours(layout, step_between(layout, here)))
      offer_walks(scan, reading, here, layout);
  }
}

/* From the lowest bit to the highest. */
static uint32_t span_of(uint32_t mask) {
  return (uint32_t)(32 - __builtin_clz(mask) - __builtin_ctz(mask));
}

/* Each letter is priced as one of the keys in the smallest rectangle that holds them all. To tell a
 * mash from chance, it must have about twice as many letters as the rectangle has keys. */
void pws_match_mashes(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (reading->end - here < SHORTEST_MASH ||
      !pws_affords(scan, PWS_MATCH_WALK, KEY_COST + SHORTEST_MASH * PWS_BIT))
    return;
  uint32_t rows = 0, columns = 0, doubles = 0;
  for (const pws_letter *last = here; last < reading->end && last - here < LONGEST_WALK; last++) {
    uint32_t place = last->places % PWS_SHIFTED, length = (uint32_t)(last - here) + 1;
    rows |= 1U << place / PWS_ROW;
    columns |= 1U << place % PWS_ROW;
    uint32_t keys = span_of(rows) * span_of(columns);
    if (place == 0 || pws_is_digit(last->code) || keys > WIDEST_MASH) return;
    doubles += last > here && last->code == last[-1].code;
    if (length < SHORTEST_MASH || length + 2 < 2 * keys || keys < 3) continue;
    pws_offer_pattern(
        scan, length >= SHORTEST_CLEAR_MASH + doubles ? here : NULL, here, last, PWS_MATCH_WALK,
        pws_letters_cost(scan, reading, here, last) + PWS_COSTS.layout[PWS_MASHED] + KEY_COST +
            doubles * WAY_COST + length * pws_log2(keys - 1, PWS_COST_FRACTION) +
            pws_count_cost(length + 1 - SHORTEST_MASH));
  }
}

/* A run of the symbols on some country's digit keys, in either direction: !"§$%&/()= */
void pws_match_digit_keys(const pws_scan *scan, const pws_reading *reading,
                          const pws_letter *here) {
  if (pws_is_digit(here->code) || pws_is_latin(here->code)) return;
  for (const uint16_t *key = pws_digit_keys + 1; key < pws_digit_keys + PWS_DIGIT_KEYS_SIZE;
       key++) {
    for (ptrdiff_t way = -1; way <= 1 && *key == here->code; way += 2) {
      for (ptrdiff_t i = 1;
           here + i < reading->end && *key && key[i * way] && key[i * way] == here[i].code; i++) {
        uint32_t cost = PWS_COSTS.layout[PWS_DIGIT_KEYS] + KEY_COST + pws_count_cost((uint32_t)i);
        if (i + 1 >= SHORTEST_WALK)
          pws_offer_pattern(scan, here, here, here + i, PWS_MATCH_WALK, cost);
      }
    }
  }
}
