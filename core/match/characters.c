/* Characters with no pattern. The widest alphabet holds them all, so every text has a cover. */
#include "match/matchers.h"

#define COMMA_COST PWS_BITS(3) /* about one space in eight comes after one */

static const struct {
  uint8_t kind, classes;
  uint8_t cost; /* log2 of the alphabet's size */
} ALPHABETS[] = {
    {PWS_MATCH_DIGIT, PWS_DIGITS, PWS_BITS(3.25)},
    {PWS_MATCH_LETTER, PWS_LETTERS, PWS_BITS(4.75)},
    {PWS_MATCH_ALNUM, PWS_DIGITS | PWS_LETTERS, PWS_BITS(5.125)},
    {PWS_MATCH_ANY, PWS_DIGITS | PWS_LETTERS | PWS_SIGNS, PWS_BITS(6)}, /* 69 in folded ASCII */
};

void pws_match_characters(const pws_scan *scan, const pws_reading *reading,
                          const pws_letter *here) {
  const pws_letter *last = here;
  while (last->to == 0) last++;
  uint32_t class = pws_class_of(here->code), marks = last > here ? PWS_MARK_COST : 0;
  const pws_position *position = &scan->text.positions[here->from];
  uint32_t cost = position->extra + marks;
  for (size_t i = 0; i < sizeof ALPHABETS / sizeof *ALPHABETS; i++) {
    if (ALPHABETS[i].classes & class)
      pws_offer(scan, reading, here, last, ALPHABETS[i].kind, cost + ALPHABETS[i].cost);
  }
  if (class != PWS_SIGNS) return;
  /* An emoji with all its marks is one choice. */
  pws_match_kind kind = pws_kind_of_sign(here->code);
  pws_offer(scan, reading, here, last, kind,
            pws_symbol_cost(here->code) + (kind == PWS_MATCH_EMOJI ? 0 : marks));
  bool has_comma = here->code == ',' && here + 1 < reading->end && here[1].code == ' ';
  if (has_comma || pws_is_joiner(here->code)) {
    pws_offer(scan, reading, here, last + has_comma, PWS_MATCH_JOINER,
              pws_joiner_cost(here[has_comma].code, position + has_comma, position->is_spaced) +
                  marks + has_comma * COMMA_COST);
  }
}

/* One character several times, as in aaaa. The reading's cost already includes the count. */
void pws_match_stutters(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (here->next_change > 1) return;
  uint32_t cost = ALPHABETS[!pws_is_digit(here->code)].cost +
                  scan->text.positions[here->from].extra + here->after - here->before;
  pws_offer(scan, reading, here, here, PWS_MATCH_STUTTER, cost);
}
