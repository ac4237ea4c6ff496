/* The start of the text again, backwards: the )) of ((monkey)), or the yeknom of monkeyyeknom. */
#include "estimate/match/matchers.h"

enum { SHORTEST_CLEAR = 4, LONGEST_MIRROR = 20 };

/* Brackets may face the other way in a mirror. */
static bool mirrors(uint32_t before, uint32_t code) {
  if (code == before) return true;
  if (before == '(') return code == ')';
  if (before == '<') return code == '>';
  if (before == '[') return code == ']';
  return before == '{' && code == '}';
}

/* It is usually of the opening word or symbols, or of all the text before it. */
static uint32_t extent_cost(const pws_text *text, const pws_letter *here, uint32_t length) {
  bool is_whole = pws_is_boundary(text, length) || length == here->from;
  return PWS_COSTS.whole_repeats[is_whole] +
         (is_whole ? PWS_MIRROR_EXTENT_COST : pws_count_cost(length));
}

void pws_match_mirrors(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  const pws_text *text = &scan->text;
  uint32_t longest = pws_min((uint32_t)(here - reading->letters), LONGEST_MIRROR);
  for (uint32_t length = 1; length <= longest && here + length <= reading->end; length++) {
    const pws_letter *last = here + length - 1, *source = reading->letters, *next = last;
    bool has_same_capitals = true;
    for (; next >= here && mirrors(source->code, next->code); source++, next--) {
      if (pws_is_capital(text, source) != pws_is_capital(text, next)) has_same_capitals = false;
    }
    if (next >= here || !pws_ends_character(last)) continue;
    bool is_symbols = pws_is_symbol(here->code);
    if (length == 1 && !is_symbols) continue;
    uint32_t capitals = has_same_capitals ? 0 : pws_capitals_cost(text, here->from, last->to);
    bool is_clear = length >= SHORTEST_CLEAR || is_symbols; /* not the nah of Hannah */
    pws_offer_pattern(scan, is_clear ? here : NULL, here, last, PWS_MATCH_REPEAT,
                      PWS_COSTS.source[PWS_MIRRORED] + extent_cost(text, here, length) + capitals);
  }
}
