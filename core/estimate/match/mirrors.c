/* The start of the text again, backwards: ((monkey[))], or monkey[yeknom]. */
#include "estimate/match/matchers.h"

enum { SHORTEST_CLEAR = 4, LONGEST_MIRROR = 20 };

/* Brackets face the other way in a mirror. */
static bool mirrors(uint32_t before, uint32_t code) {
  if (before == '(') return code - before < 2;
  return code == before || ((before == '<' || (before | 0x20) == '{') && code == before + 2);
}

void pws_match_mirrors(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  const pws_letter *start = reading->letters;
  for (const pws_letter *last = here;
       last < reading->end && last - here < here - start && last - here < LONGEST_MIRROR; last++) {
    const pws_letter *source = start, *next = last;
    bool has_same_capitals = true;
    for (; next >= here && mirrors(source->code, next->code); source++, next--) {
      has_same_capitals &= scan->text.positions[source->from].is_capital ==
                           scan->text.positions[next->from].is_capital;
    }
    uint32_t length = (uint32_t)(last - here) + 1;
    if (next >= here || (length == 1 && !pws_is_punctuation(here->code)) || last->to == 0) continue;
    uint32_t capitals =
        has_same_capitals ? 0 : pws_capitals_cost(&scan->text, here->from, last->to);
    /* It is usually of the opening signs, or of all the text. */
    bool is_whole = pws_is_boundary(&scan->text, length) || length == here->from;
    uint32_t extent =
        PWS_COSTS.whole_rounds[is_whole] + (is_whole ? PWS_BITS(0.5) : pws_count_cost(length));
    bool is_clear = length >= SHORTEST_CLEAR || pws_is_punctuation(here->code); /* not Han[nah] */
    pws_offer_pattern(scan, is_clear ? here : NULL, here, last, PWS_MATCH_REPEAT,
                      PWS_COSTS.source[PWS_MIRRORED] + extent + capitals);
  }
}
