/* Telephone numbers: +1 (415) 555-0132, 020 7946 0958, 4155552671. Only the digits of the national
 * number are a choice to speak of. The punctuation and the prefix are a country's habit. */
#include "estimate/match/matchers.h"

enum { FEWEST_DIGITS = 7, MOST_DIGITS = 15, NATIONAL_DIGITS = 10, DOTS_OF_AN_IP_ADDRESS = 3 };
enum { MOST_MARKS = 2 };  /* in a row */
enum { CODE_GROUPS = 2 }; /* a country's and a trunk's, which alone may be of one digit */

typedef struct {
  const pws_letter *last; /* digit */
  uint32_t digits, dots, groups;
  uint32_t in_group; /* digits in the last one */
} number;

static bool is_mark(uint32_t code) {
  return pws_is_separator(code) || code == '(' || code == ')' || code == '/';
}

/* With or without a mark between. */
static bool follows_digit(const pws_letter *here) {
  if (here->from == 0) return false;
  const pws_letter *before = here - 1;
  if (here->from > 1 && is_mark(before->code)) before--;
  return pws_is_digit(before->code);
}

/* Reads all the groups of digits from `here`. False if no telephone number has such groups. */
static bool read_groups(number *n, const pws_letter *here, const pws_letter *end) {
  *n = (number){.last = here};
  for (const pws_letter *next = here->code == '+' ? here + 1 : here; next < end; next++) {
    if (!pws_is_digit(next->code)) {
      if (!is_mark(next->code) || next - n->last > MOST_MARKS) break;
      if (next->code == '.') n->dots++;
      continue;
    }
    if (n->digits == 0 || next - n->last > 1) {
      if (n->groups > CODE_GROUPS && n->in_group == 1) return false;
      n->groups++;
      n->in_group = 0;
    }
    if (++n->digits > MOST_DIGITS) return false;
    n->in_group++;
    n->last = next;
  }
  return n->in_group > 1;
}

/* A match is a whole number: it begins after no digit, and takes all that there are. */
void pws_match_phones(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  uint32_t first = here->code;
  if (!pws_is_digit(first) && first != '+' && first != '(') return;
  number n;
  if (follows_digit(here) || !read_groups(&n, here, reading->end)) return;

  uint32_t breaks = first == '+' ? n.groups : n.groups - 1;
  bool may_have_prefix = !pws_is_between(first, '2', '9');
  uint32_t prefix = may_have_prefix ? pws_excess(n.digits, NATIONAL_DIGITS) : 0;
  uint32_t national = n.digits - prefix;
  if (breaks == 0) {
    if (national != NATIONAL_DIGITS || prefix > 1) return;
  } else {
    bool is_decimal = breaks == 1 && here[1].code == '.';
    if (n.digits < FEWEST_DIGITS || n.dots == DOTS_OF_AN_IP_ADDRESS || is_decimal) return;
  }
  pws_offer(scan, reading, here, n.last, PWS_MATCH_PHONE,
            national * PWS_ONE_OF(10) + prefix * PWS_PHONE_PREFIX_COST +
                breaks * PWS_PHONE_BREAK_COST);
}
