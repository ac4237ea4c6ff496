/* Keyboard patterns. A walk goes over neighbouring keys, as zaq1234 and 78963214 do, and a turn
 * costs more than going straight on. A mash stays on a few keys, as fdsfdsfsdfsd does. */
#include "estimate/match/matchers.h"

enum { SHORTEST_WALK = 3, LONGEST_WALK = 32, SHORTEST_WINDING = 6, KEYS_PER_TURN = 2 };
enum { SHORTEST_MASH = 7, SHORTEST_CLEAR_MASH = 9, FEWEST_MASHED_KEYS = 3, MOST_MASHED_KEYS = 8 };

/* From an ASCII letter's key to the next letter's. */
PWS_INLINE int32_t step_after(uint32_t layout, const pws_letter *letter) {
  return (int32_t)(pws_layout_places[layout][letter[1].code] % PWS_SHIFTED) -
         (int32_t)(pws_layout_places[layout][letter->code] % PWS_SHIFTED);
}

static bool is_shifted(uint32_t layout, const pws_letter *letter) {
  return pws_layout_places[layout][letter->code] & PWS_SHIFTED;
}

/* How a walk has gone so far. */
typedef struct {
  uint32_t length, turns;
  uint32_t off_row; /* keys that are not along a row of digits */
  bool goes_back;
  uint32_t symbol_shifts, all_shifts; /* presses and releases: for symbols, or for capitals too */
} route;

/* Adds the step to the letter `last`, after one in the direction `way`. */
static void extend(route *r, const pws_text *text, uint32_t layout, const pws_letter *last,
                   int32_t step, int32_t way) {
  bool had_shift = is_shifted(layout, last - 1), has_shift = is_shifted(layout, last);
  if (had_shift != has_shift) r->symbol_shifts++;
  had_shift |= pws_is_capital(text, last - 1);
  has_shift |= pws_is_capital(text, last);
  if (had_shift != has_shift) r->all_shifts++;

  bool is_along_digits = layout == PWS_KEYPAD ? step == 1 || step == -1 : pws_is_digit(last->code);
  if (!is_along_digits) r->off_row++;
  if (step != way) r->turns++;
  if (step == -way) r->goes_back = true;
  r->length++;
}

/* Capitals are paid for as in any word, or as Shift: zaq1@WSX has one press of it. */
static uint32_t shift_cost(route r, uint32_t capitals_cost) {
  uint32_t each = PWS_COSTS.more_shift[true];
  return pws_min(r.symbol_shifts * each + capitals_cost, r.all_shifts * each);
}

/* Drew is a walk too, as are 2025 and 123 on a keypad, and @12345. A clear one is mostly straight,
 * or is long and never goes back. */
static bool is_clear(route r) {
  return r.off_row > 1 && (r.length >= SHORTEST_WALK + KEYS_PER_TURN * r.turns ||
                           (r.length >= SHORTEST_WINDING && !r.goes_back));
}

static void offer_walks(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                        uint32_t layout) {
  bool is_keypad = layout == PWS_KEYPAD;
  uint32_t cost = PWS_COSTS.layout[layout] + PWS_DIRECTION_COST + PWS_COSTS.more_shift[false] +
                  (is_keypad ? PWS_FIRST_KEYPAD_KEY_COST : PWS_FIRST_KEY_COST);
  const uint8_t *moves = PWS_COSTS.move[is_keypad][false];
  int32_t way = step_after(layout, here);
  route r = {.length = 1};
  if (is_keypad || !pws_is_digit(here->code)) r.off_row++;
  for (const pws_letter *last = here + 1;
       last < reading->end && pws_is_ascii(last->code) && last - here < LONGEST_WALK; last++) {
    int32_t step = step_after(layout, last - 1);
    if (!pws_are_neighbours(layout, step)) break; /* as a character with no key never is */
    extend(&r, &scan->text, layout, last, step, way);
    bool is_onward = step == way;
    way = step;
    if (r.length < SHORTEST_WALK) continue;
    cost += is_onward ? moves[PWS_ONWARD] : moves[PWS_TURN] + PWS_DIRECTION_COST;
    moves = PWS_COSTS.move[is_keypad][is_onward];
    if (r.off_row == 0) continue; /* 12345 is a sequence */
    uint32_t shift = shift_cost(r, pws_capitals_cost(&scan->text, here->from, last->from + 1));
    pws_offer_pattern(scan, is_clear(r) ? here : NULL, here, last, PWS_MATCH_WALK,
                      cost + moves[PWS_STOP] + shift + pws_disguise_cost(reading, here, last));
  }
}

void pws_match_walks(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (here->change_distance >= LONGEST_WALK || reading->end - here < SHORTEST_WALK ||
      !pws_is_ascii(here->code) || !pws_is_ascii(here[1].code) ||
      !pws_affords(scan, PWS_MATCH_WALK, PWS_FIRST_KEYPAD_KEY_COST + PWS_DIRECTION_COST))
    return;
  for (uint32_t layout = 0; layout < PWS_LAYOUTS; layout++) {
    if (pws_are_neighbours(layout, step_after(layout, here)))
      offer_walks(scan, reading, here, layout);
  }
}

static uint32_t span_of(pws_bitset set) {
  return pws_bitset_highest(set) - pws_bitset_lowest(set) + 1;
}

/* Each letter is priced as one of the other keys in the smallest rectangle that holds them all. To
 * tell a mash from chance, it must have two letters for each of those keys. */
void pws_match_mashes(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  uint32_t least_cost = PWS_FIRST_KEY_COST + SHORTEST_MASH * PWS_ONE_OF(FEWEST_MASHED_KEYS - 1);
  if (reading->end - here < SHORTEST_MASH || !pws_affords(scan, PWS_MATCH_WALK, least_cost)) return;
  pws_bitset rows = 0, columns = 0;
  uint32_t doubles = 0;
  for (const pws_letter *last = here; last < reading->end && last - here < LONGEST_WALK; last++) {
    uint32_t place = last->places[PWS_QWERTY] % PWS_SHIFTED, length = pws_length(here, last);
    pws_bitset_add(&rows, place / PWS_ROW);
    pws_bitset_add(&columns, place % PWS_ROW);
    uint32_t keys = span_of(rows) * span_of(columns), other_keys = keys - 1;
    if (place == PWS_NO_KEY || pws_is_digit(last->code) || keys > MOST_MASHED_KEYS) return;
    if (last > here && last->code == last[-1].code) doubles++;
    if (length < SHORTEST_MASH || length < 2 * other_keys || keys < FEWEST_MASHED_KEYS) continue;
    uint32_t cost = PWS_COSTS.layout[PWS_MASHED] + PWS_FIRST_KEY_COST +
                    length * pws_one_of(other_keys) + doubles * PWS_DIRECTION_COST +
                    pws_count_cost(length + 1 - SHORTEST_MASH);
    pws_offer_pattern(scan, length >= SHORTEST_CLEAR_MASH + doubles ? here : NULL, here, last,
                      PWS_MATCH_WALK, cost + pws_letters_cost(scan, reading, here, last));
  }
}

/* `key` is that of `here` in pws_digit_keys, and `way` is 1 or -1. */
static void offer_digit_keys(const pws_scan *scan, const pws_reading *reading,
                             const pws_letter *here, const uint16_t *key, ptrdiff_t way) {
  for (const pws_letter *last = here + 1; last < reading->end; last++) {
    key += way;
    if (*key == PWS_NO_KEY || *key != last->code) return;
    uint32_t length = pws_length(here, last);
    if (length < SHORTEST_WALK) continue;
    pws_offer_pattern(scan, here, here, last, PWS_MATCH_WALK,
                      PWS_COSTS.layout[PWS_DIGIT_KEYS] + PWS_FIRST_KEY_COST +
                          pws_count_cost(length - 1));
  }
}

/* A run of the symbols on some country's digit keys, in either direction: !"§$%&/()= */
void pws_match_digit_keys(const pws_scan *scan, const pws_reading *reading,
                          const pws_letter *here) {
  if (pws_is_digit(here->code) || pws_is_latin(here->code) || here->code == PWS_NO_KEY) return;
  for (const uint16_t *key = pws_digit_keys; key < pws_digit_keys + PWS_DIGIT_KEYS_SIZE; key++) {
    if (*key != here->code) continue;
    for (ptrdiff_t way = -1; way <= 1; way += 2) offer_digit_keys(scan, reading, here, key, way);
  }
}
