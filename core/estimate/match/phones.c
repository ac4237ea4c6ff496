/* Telephone numbers: +1 (415) 555-0132, 020 7946 0958, 4155552671. Only the digits of the national
 * number are a choice to speak of. The punctuation and the prefix are a country's habit. */
#include "estimate/match/matchers.h"

enum { FEWEST_DIGITS = 7, MOST_DIGITS = 15, NATIONAL_DIGITS = 10, DOTS_OF_AN_ADDRESS = 3 };

#define DIGIT_COST PWS_BITS(3.25)  /* a little under log2(10), as not every code is in use */
#define PREFIX_COST PWS_BITS(1.25) /* for each digit before those, which begin with + or 0 or 1 */
#define MARK_COST PWS_BITS(1.25)   /* between two groups of digits */

static bool is_mark(uint32_t code) {
  return pws_is_joiner(code) || code == '(' || code == ')' || code == '/';
}

/* A match is a whole number: it begins after no digit, and takes all that there are. */
void pws_match_phones(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  uint32_t first = here->code;
  if (!pws_is_digit(first) && first != '+' && first != '(') return;
  const pws_letter *before = here - (here->from > 1 && is_mark(here[-1].code));
  if (here->from > 0 && pws_is_digit(before[-1].code)) return;

  const pws_letter *last = here;
  uint32_t digits = 0, dots = 0, groups = 0, group = 0;
  for (const pws_letter *next = here + (first == '+'); next < reading->end; next++) {
    if (pws_is_digit(next->code)) {
      bool is_new = digits == 0 || next - last > 1;
      /* Only a country's or a trunk's code is one digit. */
      if (++digits > MOST_DIGITS || (is_new && groups > 2 && group == 1)) return;
      groups += is_new;
      group = is_new ? 1 : group + 1;
      last = next;
    } else if (!is_mark(next->code) || next - last > 2) {
      break;
    }
    dots += next->code == '.';
  }
  uint32_t marks = groups - 1 + (first == '+');
  uint32_t prefix = digits > NATIONAL_DIGITS && first <= '1' ? digits - NATIONAL_DIGITS : 0;
  bool is_decimal = marks == 1 && here[1].code == '.';
  bool is_dialled = marks > 0 ? digits >= FEWEST_DIGITS && dots != DOTS_OF_AN_ADDRESS && !is_decimal
                              : digits - (prefix > 0) == NATIONAL_DIGITS;
  if (!is_dialled || group < 2) return;
  pws_offer(scan, reading, here, last, PWS_MATCH_PHONE,
            (digits - prefix) * DIGIT_COST + prefix * PREFIX_COST + marks * MARK_COST);
}
