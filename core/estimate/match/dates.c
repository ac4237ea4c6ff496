/* Years, and dates in any of the world's usual orders.
 *
 * A date in the context is taken for a birthday. That date or a part of it, in any shape, matches
 * as a quotation of the context. */
#include "estimate/match/date_reader.h"
#include "estimate/match/matchers.h"

enum { FIRST_NAMED = 15, LONGEST_DATE = 32 };

/* Each shape costs log2 of the number of dates that it can hold. Of those with a month's name, none
 * costs less than the first. */
/* clang-format off */
static const struct {
  char fields[7];
  uint8_t cost;
} SHAPES[] = {
    {"U", PWS_BITS(6.25)},     {"Y", PWS_BITS(7.25)},     {"dm", PWS_BITS(8.5)},
    {"md", PWS_BITS(8.5)},     {"dmy", PWS_BITS(15.25)},  {"mdy", PWS_BITS(15.25)},
    {"ymd", PWS_BITS(15.25)},  {"dmY", PWS_BITS(15.875)}, {"mdY", PWS_BITS(15.875)},
    {"Ymd", PWS_BITS(15.875)}, {"d/m/y", PWS_BITS(17.5)}, {"m/d/y", PWS_BITS(17.5)},
    {"d/m/Y", PWS_BITS(18)},   {"m/d/Y", PWS_BITS(18)},   {"Y/m/d", PWS_BITS(18)},

    [FIRST_NAMED] =
    {"d M y", PWS_BITS(17.5)}, {"M d y", PWS_BITS(17.5)}, {"d M Y", PWS_BITS(18)},
    {"M d Y", PWS_BITS(18)},   {"Y M d", PWS_BITS(18)},

    /* These are too like any word or number to count, unless they are of a birthday. */
    [PWS_DATE_SHAPES] =
    {"y", 0},   {"my", 0},  {"mY", 0},  {"Ym", 0},  {"Ydm", 0}, {"y/m/d", 0}, {"d/m", 0},
    {"m/d", 0}, {"m/Y", 0}, {"d M", 0}, {"M d", 0}, {"M y", 0}, {"M Y", 0},
};
/* clang-format on */

/* An ambiguous date is kept in each of its senses. */
static void keep_birthdays(pws_scan *scan, pws_calendar *room, pws_date start) {
  for (size_t i = 0; i < PWS_DATE_SHAPES; i++) {
    pws_date d = start;
    if (!pws_read_date(&d, SHAPES[i].fields, 0) || !d.day || d.year == PWS_NO_YEAR ||
        pws_is_digit(pws_date_code(&d, 0))) {
      continue;
    }
    if (!scan->birthdays) scan->birthdays = memset(room, 0, sizeof *room);
    room->days[d.year][d.month] |= 1U << d.day | 1;
    room->days[d.year][0] = 1;
    room->days[PWS_NO_YEAR][d.month] |= 1U << d.day;
  }
}

void pws_read_birthday(pws_scan *scan, pws_calendar *room, const uint8_t *line,
                       const uint8_t *end) {
  pws_letter letters[LONGEST_DATE];
  uint32_t count = 0, digits = 0;
  for (; count < LONGEST_DATE && line < end; count++)
    digits += pws_is_digit(letters[count].code = pws_next_code(&line, end));
  for (uint32_t at = 0; digits > 2 && at < count; at++) {
    if (at == 0 || pws_is_punctuation(letters[at - 1].code))
      keep_birthdays(scan, room, (pws_date){letters + at, letters + count, .year = PWS_NO_YEAR});
  }
}

/* A month's name that opens a date is soon followed by a non-letter. Testing that first spares most
 * letters the search for a name. */
static bool opens_with_month(const pws_text *text, pws_date d) {
  const pws_position *here = &text->positions[d.next->from];
  size_t reach = d.end - d.next < PWS_MONTH_ROOM ? (size_t)(d.end - d.next) : PWS_MONTH_ROOM;
  return here[reach].letters - here->letters < reach && pws_read_month(&d) > 0;
}

/* Part of almost any number is a day and a month, but seldom a usual year. And Marco2015 is a name
 * and a year, not the 20th of March. */
static bool is_clear(const pws_text *text, const pws_letter *first, const char *fields,
                     pws_date d) {
  if (fields[0] == 'M' && fields[4] == 'y' && d.cost == 0) return false;
  return *fields == 'U' ||
         (pws_is_boundary(text, first->from) && pws_is_boundary(text, d.next[-1].to));
}

void pws_match_dates(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  const pws_date start = {here, reading->end, .year = PWS_NO_YEAR};
  const pws_calendar *birthdays = scan->birthdays;
  int32_t limit = birthdays ? INT32_MAX : pws_limit_for(scan, PWS_MATCH_DATE);
  if (!pws_is_digit(here->code) &&
      (SHAPES[FIRST_NAMED].cost >= limit || !opens_with_month(&scan->text, start)))
    return;
  bool has_digits =
      pws_is_digit(pws_date_code(&start, 2)) || pws_is_digit(pws_date_code(&start, 3));
  size_t count = birthdays ? sizeof SHAPES / sizeof *SHAPES : PWS_DATE_SHAPES;
  for (size_t i = has_digits || birthdays ? 0 : FIRST_NAMED; i < count; i++) {
    if (SHAPES[i].cost >= limit) continue;
    for (uint32_t narrow = 0; narrow <= (birthdays ? 3U : 0); narrow++) {
      pws_date d = start;
      if (!pws_read_date(&d, SHAPES[i].fields, narrow) || d.next[-1].to == 0) continue;
      if (birthdays && birthdays->days[d.year][d.month] >> d.day & 1)
        pws_offer(scan, reading, here, d.next - 1, PWS_MATCH_CONTEXT, PWS_BIRTHDAY_COST);
      if (i >= PWS_DATE_SHAPES || narrow) continue;
      pws_offer_pattern(scan, is_clear(&scan->text, here, SHAPES[i].fields, d) ? here : NULL, here,
                        d.next - 1, PWS_MATCH_DATE,
                        PWS_COSTS.date_shape[i] + SHAPES[i].cost + d.cost +
                            pws_capitals_cost(&scan->text, here->from, d.next[-1].to));
    }
  }
}
