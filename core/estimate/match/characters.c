/* Characters with no pattern, and no entry in a list. The widest set holds them all, so every text
 * has a cover. */
#include "estimate/match/matchers.h"

enum { SHORTEST_CLEAR_STUTTER = 3, FEW = 3, USES_OF_EACH = 4, LONGEST_OF_FEW = 32 };

enum { DIGIT = PWS_CLASS_DIGIT, LETTER = PWS_CLASS_LETTER, SYMBOL = PWS_CLASS_SYMBOL };

/* What a random character may be drawn from. */
static const struct {
  uint8_t kind, classes, cost;
} SETS[] = {
    {PWS_MATCH_DIGIT, DIGIT, PWS_ONE_OF(10)},
    {PWS_MATCH_LETTER, LETTER, PWS_LETTER_COST},
    {PWS_MATCH_ALNUM, DIGIT | LETTER, PWS_ONE_OF(10 + 26)},
    {PWS_MATCH_ANY, DIGIT | LETTER | SYMBOL, PWS_ONE_OF(10 + 26 + PWS_ASCII_SYMBOLS)},
};

/* The symbol from `here` to `last`, whose marks cost so much, as itself and as a separator. */
static void offer_symbol(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                         const pws_letter *last, uint32_t marks) {
  pws_match_kind kind = pws_kind_of_symbol(here->code);
  bool is_one_choice = kind == PWS_MATCH_EMOJI; /* with all its marks */
  pws_offer(scan, reading, here, last, kind,
            pws_symbol_cost(here->code) + (is_one_choice ? 0 : marks));

  const pws_letter *separator = here;
  uint32_t cost = marks;
  if (here->code == ',' && here + 1 < reading->end && here[1].code == ' ') {
    separator = last = here + 1;
    cost += PWS_COMMA_COST;
  }
  if (!pws_is_separator(separator->code)) return;
  const pws_position *positions = scan->text.positions;
  cost += pws_separator_cost(separator->code, &positions[separator->from],
                             positions[here->from].is_separated);
  pws_offer(scan, reading, here, last, PWS_MATCH_SEPARATOR, cost);
}

void pws_match_characters(const pws_scan *scan, const pws_reading *reading,
                          const pws_letter *here) {
  const pws_letter *last = here;
  while (!pws_ends_character(last)) last++;
  uint32_t class = pws_class_of(here->code), marks = last > here ? PWS_MARK_COST : 0;
  uint32_t extra = scan->text.positions[here->from].random_extra + marks;
  for (size_t i = 0; i < sizeof SETS / sizeof *SETS; i++) {
    if (SETS[i].classes & class)
      pws_offer(scan, reading, here, last, SETS[i].kind, SETS[i].cost + extra);
  }
  if (class == SYMBOL) offer_symbol(scan, reading, here, last, marks);
}

/* Letters of an alphabet other than Latin, as a word of a language that no list has. */
void pws_match_unlisted_words(const pws_scan *scan, const pws_reading *reading,
                              const pws_letter *here) {
  uint32_t cost = PWS_UNLISTED_WORD_COST;
  for (const pws_letter *last = here; last < reading->end && cost < PWS_LONGEST_WORD_COST; last++) {
    uint32_t letter_cost = scan->text.positions[last->from].unlisted_cost;
    if (letter_cost == 0) return;
    if (!pws_ends_character(last)) continue;
    bool has_accent = last->to - last->from > 1;
    cost += letter_cost + (has_accent ? PWS_ACCENT_COST : 0);
    pws_offer(scan, reading, here, last, PWS_MATCH_WORD,
              cost + pws_capitals_cost(&scan->text, here->from, last->to));
  }
}

/* The cost of saying which character a pattern is made of. */
static uint32_t choice_cost(const pws_scan *scan, const pws_letter *letter) {
  return (pws_is_digit(letter->code) ? PWS_ONE_OF(10) : PWS_LETTER_COST) +
         scan->text.positions[letter->from].random_extra;
}

/* One character several times, as in aaaa. The reading has changed that to one letter, and the
 * change's cost is that of the count. */
void pws_match_stutters(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  (void)reading;
  if (here->change_distance > 0) return;
  bool is_clear = here->to - here->from >= SHORTEST_CLEAR_STUTTER;
  pws_offer_pattern(scan, is_clear ? here : NULL, here, here, PWS_MATCH_STUTTER,
                    choice_cost(scan, here) + pws_changes_cost(here, here));
}

/* Two or three characters in any order, as in xoxxoxoo. They are a set of their own, if each comes
 * more than once, and four times on average. */
void pws_match_few_characters(const pws_scan *scan, const pws_reading *reading,
                              const pws_letter *here) {
  if (reading->end - here < 2 * USES_OF_EACH) return;
  uint32_t codes[FEW], count = 0, set_cost = 0;
  pws_bitset seen_once = 0;
  for (const pws_letter *last = here; last < reading->end && last - here < LONGEST_OF_FEW; last++) {
    uint32_t length = pws_length(here, last), index = 0;
    while (index < count && codes[index] != last->code) index++;
    if (index == FEW) return;
    pws_bitset_remove(&seen_once, index);
    if (index == count) {
      pws_bitset_add(&seen_once, index);
      codes[count++] = last->code;
      set_cost += choice_cost(scan, last);
    }
    if (count == 1 || seen_once || length < USES_OF_EACH * count) continue;
    uint32_t order_cost = (length - 1) * pws_one_of(count);
    pws_offer_pattern(scan, here, here, last, PWS_MATCH_STUTTER,
                      set_cost + order_cost + pws_count_cost(length) +
                          pws_letters_cost(scan, reading, here, last));
  }
}
