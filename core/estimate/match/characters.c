/* Characters with no pattern, and no entry in a list. The widest alphabet holds them all, so every
 * text has a cover. */
#include "estimate/match/matchers.h"
#include "filter/format/log2.h"

enum { SHORTEST_STUTTER = 3, FEW = 3, USES_OF_EACH = 4, LONGEST_OF_FEW = 32 };

#define LONGEST_WORD_COST PWS_BITS(36) /* about ten Russian letters, or six Chinese characters */
#define COMMA_COST PWS_BITS(3)         /* about one space in eight comes after one */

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

/* Letters of a script other than Latin, as a word of a language that no list has. */
void pws_match_unlisted_words(const pws_scan *scan, const pws_reading *reading,
                              const pws_letter *here) {
  uint32_t cost = PWS_UNLISTED_WORD_COST;
  for (const pws_letter *last = here; last < reading->end && cost < LONGEST_WORD_COST; last++) {
    uint32_t own = scan->text.positions[last->from].in_language;
    if (own == 0) return;
    if (last->to == 0) continue;
    cost += own + (last->to - last->from > 1 ? PWS_ACCENT_COST : 0);
    pws_offer(scan, reading, here, last, PWS_MATCH_WORD,
              cost + pws_capitals_cost(&scan->text, here->from, last->to));
  }
}

/* The cost of saying which character a pattern is made of. */
static uint32_t choice_cost(const pws_scan *scan, const pws_letter *letter) {
  return (uint32_t)ALPHABETS[!pws_is_digit(letter->code)].cost +
         scan->text.positions[letter->from].extra;
}

/* One character several times, as in aaaa. The reading's cost already includes the count. */
void pws_match_stutters(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  (void)reading;
  if (here->next_change > 1) return;
  pws_offer_pattern(scan, here->to - here->from >= SHORTEST_STUTTER ? here : NULL, here, here,
                    PWS_MATCH_STUTTER, choice_cost(scan, here) + here->after - here->before);
}

/* Two or three characters in any order, as in xoxxoxoo. They are an alphabet of their own, if
 * each comes four times on average. */
void pws_match_few_characters(const pws_scan *scan, const pws_reading *reading,
                              const pws_letter *here) {
  if (reading->end - here < 2 * USES_OF_EACH) return;
  uint32_t codes[FEW], count = 0, cost = 0, lone = 0; /* a mask of those that came only once */
  for (const pws_letter *last = here; last < reading->end && last - here < LONGEST_OF_FEW; last++) {
    uint32_t length = (uint32_t)(last - here) + 1, known = 0;
    while (known < count && codes[known] != last->code) known++;
    if (known == FEW) return;
    lone &= ~(1U << known);
    if (known == count) {
      lone |= 1U << known;
      codes[count++] = last->code;
      cost += choice_cost(scan, last);
    }
    if (count == 1 || lone || length < USES_OF_EACH * count) continue;
    pws_offer_pattern(scan, here, here, last, PWS_MATCH_STUTTER,
                      cost + (length - 1) * pws_log2(count, PWS_COST_FRACTION) +
                          pws_count_cost(length) + pws_letters_cost(scan, reading, here, last));
  }
}
