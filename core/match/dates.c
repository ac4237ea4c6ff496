/* Years from 1900 to 2059, and dates in any of the world's usual orders. */
#include "match/matchers.h"

enum { FIRST_YEAR = 1900, YEARS = 160, FIRST_USUAL_YEAR = 1955, USUAL_YEARS = 76 };

/* d is a day and m a month, in two digits or, beside a separator, in one; y is a year in two and Y
 * in four, and U a usual one alone; / is a separator, the same both times. Beside each is log2 of
 * the dates that it spells. */
static const struct {
  char fields[7];
  uint8_t cost;
} SHAPES[PWS_DATE_SHAPES] = {
    {"U", PWS_BITS(6.25)},     {"Y", PWS_BITS(7.25)},     {"dm", PWS_BITS(8.5)},
    {"md", PWS_BITS(8.5)},     {"dmy", PWS_BITS(15.25)},  {"mdy", PWS_BITS(15.25)},
    {"ymd", PWS_BITS(15.25)},  {"dmY", PWS_BITS(15.875)}, {"mdY", PWS_BITS(15.875)},
    {"Ymd", PWS_BITS(15.875)}, {"d/m/y", PWS_BITS(17.5)}, {"m/d/y", PWS_BITS(17.5)},
    {"d/m/Y", PWS_BITS(18)},   {"m/d/Y", PWS_BITS(18)},   {"Y/m/d", PWS_BITS(18)},
};

/* The marks for year, month and day in Chinese, Japanese and Korean count as one separator. */
static uint32_t as_separator(uint32_t code) {
  if (code == 0x5e74 || code == 0x6708 || code == 0xb144 || code == 0xc6d4) return 0x5e74;
  return pws_is_joiner(code) || code == '/' ? code : 0;
}

/* The letter after the shape if it starts at `next`, or NULL if the text does not have it. */
static const pws_letter *match_shape(const pws_letter *next, const pws_letter *end,
                                     const char *field) {
  bool is_separated = field[1] == '/';
  uint32_t separator = 0;
  for (; *field; field++) {
    if (*field == '/') {
      uint32_t found = next < end ? as_separator(next++->code) : 0;
      if (!found || (separator && found != separator)) return NULL;
      separator = found;
      continue;
    }
    uint32_t value = 0, missing = *field < 'a' ? 4 : 2;
    for (; missing > 0 && next < end && pws_is_digit(next->code); missing--) {
      value = value * 10 + next++->code - '0';
    }
    bool is_valid = missing <= is_separated && value - 1 < (*field == 'd' ? 31U : 12U);
    if (*field == 'y') is_valid = missing == 0;
    if (*field == 'Y') is_valid = value - FIRST_YEAR < YEARS;
    if (*field == 'U') is_valid = value - FIRST_USUAL_YEAR < USUAL_YEARS;
    if (!is_valid) return NULL;
  }
  return next;
}

void pws_match_dates(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (reading->end - here < 4 || !pws_is_digit(here->code) ||
      !(pws_is_digit(here[2].code) || pws_is_digit(here[3].code))) {
    return;
  }
  for (size_t i = 0; i < PWS_DATE_SHAPES; i++) {
    const pws_letter *after = match_shape(here, reading->end, SHAPES[i].fields);
    uint32_t cost = PWS_COSTS.date_shape[i] + SHAPES[i].cost;
    if (after) pws_offer(scan, reading, here, after - 1, PWS_MATCH_DATE, cost);
  }
}
