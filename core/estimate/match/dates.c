/* Years, and dates in any of the world's usual orders.
 *
 * A date in the context is taken for a birthday. That date or a part of it, in any shape, is a
 * match of the context. */
#include "estimate/match/date_reader.h"
#include "estimate/match/matchers.h"

enum { FIRST_NAMED = 15, LONGEST_DATE = 32, FEWEST_BIRTHDAY_DIGITS = 3 };

/* date_reader.h says what the fields are. */
/* clang-format off */
static const struct {
  char fields[7];
  uint8_t cost;
} SHAPES[] = {
    {"U", PWS_USUAL_YEAR_COST},   {"Y", PWS_YEAR_COST},
    {"dm", PWS_DAY_COST},         {"md", PWS_DAY_COST},
    {"dmy", PWS_SHORT_DATE_COST}, {"mdy", PWS_SHORT_DATE_COST}, {"ymd", PWS_SHORT_DATE_COST},
    {"dmY", PWS_LONG_DATE_COST},  {"mdY", PWS_LONG_DATE_COST},  {"Ymd", PWS_LONG_DATE_COST},
    {"d/m/y", PWS_SEPARATED_SHORT_DATE_COST}, {"m/d/y", PWS_SEPARATED_SHORT_DATE_COST},
    {"d/m/Y", PWS_SEPARATED_LONG_DATE_COST},  {"m/d/Y", PWS_SEPARATED_LONG_DATE_COST},
    {"Y/m/d", PWS_SEPARATED_LONG_DATE_COST},

    /* Of those with a month's name, none costs less than the first. */
    [FIRST_NAMED] =
    {"d M y", PWS_SEPARATED_SHORT_DATE_COST}, {"M d y", PWS_SEPARATED_SHORT_DATE_COST},
    {"d M Y", PWS_SEPARATED_LONG_DATE_COST},  {"M d Y", PWS_SEPARATED_LONG_DATE_COST},
    {"Y M d", PWS_SEPARATED_LONG_DATE_COST},

    /* These are too like any word or number to count, unless they are of a birthday. */
    [PWS_DATE_SHAPES] =
    {"y", 0},   {"my", 0},  {"mY", 0},  {"Ym", 0},  {"Ydm", 0}, {"y/m/d", 0}, {"d/m", 0},
    {"m/d", 0}, {"m/Y", 0}, {"d M", 0}, {"M d", 0}, {"M y", 0}, {"M Y", 0},
};
/* clang-format on */

enum { BIRTHDAY_SHAPES = sizeof SHAPES / sizeof *SHAPES };

/* The whole date, and each part of it that a shape may have. */
static void add_birthday(pws_calendar *calendar, pws_date d) {
  pws_bitset day = pws_bitset_of(d.day), no_day = pws_bitset_of(PWS_NO_DAY);
  calendar->days[d.year][d.month] |= day | no_day;
  calendar->days[d.year][PWS_NO_MONTH] = no_day;
  calendar->days[PWS_NO_YEAR][d.month] |= day;
}

/* An ambiguous date is added in each of its senses. */
static void read_whole_dates(pws_scan *scan, pws_calendar *room, pws_date start) {
  for (size_t i = 0; i < PWS_DATE_SHAPES; i++) {
    pws_date d = start;
    if (!pws_read_date(&d, SHAPES[i].fields, PWS_USUAL_DIGITS) || d.day == PWS_NO_DAY ||
        d.year == PWS_NO_YEAR || pws_is_digit(pws_date_code(&d, 0))) {
      continue;
    }
    if (!scan->birthdays) scan->birthdays = memset(room, 0, sizeof *room);
    add_birthday(room, d);
  }
}

void pws_read_birthday(pws_scan *scan, pws_calendar *room, const uint8_t *line,
                       const uint8_t *end) {
  pws_letter letters[LONGEST_DATE];
  uint32_t count = 0, digits = 0;
  for (; count < LONGEST_DATE && line < end; count++) {
    letters[count].code = pws_next_code(&line, end);
    if (pws_is_digit(letters[count].code)) digits++;
  }
  if (digits < FEWEST_BIRTHDAY_DIGITS) return;
  for (uint32_t at = 0; at < count; at++) {
    if (at == 0 || pws_is_symbol(letters[at - 1].code))
      read_whole_dates(scan, room, pws_date_from(letters + at, letters + count));
  }
}

/* A month's name that opens a date is soon followed by a non-letter. Testing that first spares most
 * letters the search for a name. */
static bool opens_with_month(const pws_text *text, pws_date d) {
  uint32_t from = d.next->from, reach = pws_min((uint32_t)(d.end - d.next), PWS_MONTH_ROOM);
  return pws_letters_in(text, from, from + reach) < reach && pws_read_month(&d) > 0;
}

/* A quick test: each shape with no name has a digit in its third or fourth place. */
static bool may_be_numeric(const pws_date *start) {
  return pws_is_digit(pws_date_code(start, 2)) || pws_is_digit(pws_date_code(start, 3));
}

static bool is_name_day_and_short_year(const char *fields) { /* "M d y" */
  return fields[0] == 'M' && fields[4] == 'y';
}

/* Part of almost any number is a day and a month, but seldom a usual year. And Marco2015 is a name
 * and a year, not the 20th of March. */
static bool is_clear(const pws_text *text, const pws_letter *first, const char *fields,
                     pws_date d) {
  if (is_name_day_and_short_year(fields) && d.filler_cost == 0) return false;
  return fields[0] == 'U' ||
         (pws_is_boundary(text, first->from) && pws_is_boundary(text, d.next[-1].to));
}

/* With a birthday to look for, every shape is tried, whatever it costs as a date. */
void pws_match_dates(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  const pws_date start = pws_date_from(here, reading->end);
  const pws_calendar *birthdays = scan->birthdays;
  int32_t limit = birthdays ? INT32_MAX : pws_limit_for(scan, PWS_MATCH_DATE);
  if (!pws_is_digit(here->code) &&
      (SHAPES[FIRST_NAMED].cost >= limit || !opens_with_month(&scan->text, start)))
    return;
  size_t first_shape = birthdays || may_be_numeric(&start) ? 0 : FIRST_NAMED;
  size_t shapes = birthdays ? BIRTHDAY_SHAPES : PWS_DATE_SHAPES;
  uint32_t all_flags = birthdays ? PWS_ONE_DIGIT_MONTH | PWS_ONE_DIGIT_DAY : PWS_USUAL_DIGITS;
  for (size_t i = first_shape; i < shapes; i++) {
    if (SHAPES[i].cost >= limit) continue;
    for (uint32_t one_digit = PWS_USUAL_DIGITS; one_digit <= all_flags; one_digit++) {
      pws_date d = start;
      if (!pws_read_date(&d, SHAPES[i].fields, one_digit)) continue;
      const pws_letter *last = d.next - 1;
      if (!pws_ends_character(last)) continue;
      if (birthdays && pws_bitset_has(birthdays->days[d.year][d.month], d.day))
        pws_offer(scan, reading, here, last, PWS_MATCH_CONTEXT, PWS_BIRTHDAY_COST);
      if (i >= PWS_DATE_SHAPES || one_digit != PWS_USUAL_DIGITS) continue;
      pws_offer_pattern(scan, is_clear(&scan->text, here, SHAPES[i].fields, d) ? here : NULL, here,
                        last, PWS_MATCH_DATE,
                        PWS_COSTS.date_shape[i] + SHAPES[i].cost + d.filler_cost +
                            pws_capitals_cost(&scan->text, here->from, last->to));
    }
  }
}
