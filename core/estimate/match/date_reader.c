#include "estimate/match/date_reader.h"

enum { FIRST_YEAR = 1900, LAST_YEAR = 2059, FIRST_USUAL_YEAR = 1955, LAST_USUAL_YEAR = 2030 };
enum { MOST_DAYS = 31, SHORTEST_MONTH = 3, MOST_FILLERS = 5 };

/* In the languages whose words the presets have. Any three letters or more of one stand for it. */
/* clang-format off */
static const char MONTHS[][PWS_MONTH_ROOM] = {
    "january", "february", "march", "april", "may",    "june",   "july",    "august", "september",  "october", "november",  "december",
    "enero",   "febrero",  "marzo", "abril", "mayo",   "junio",  "julio",   "agosto", "septiembre", "octubre", "noviembre", "diciembre",
    "janvier", "fevrier",  "mars",  "avril", "mai",    "juin",   "juillet", "aout",   "septembre",  "octobre", "novembre",  "decembre",
    "januar",  "februar",  "marz",  "april", "mai",    "juni",   "juli",    "august", "september",  "oktober", "november",  "dezember",
    "janeiro", "fevereiro","marco", "abril", "maio",   "junho",  "julho",   "agosto", "setembro",   "outubro", "novembro",  "dezembro",
    "gennaio", "febbraio", "marzo", "aprile","maggio", "giugno", "luglio",  "agosto", "settembre",  "ottobre", "novembre",  "dicembre",
};
/* clang-format on */

/* Of four readable bytes, as a number that can be compared in one step. */
PWS_INLINE uint32_t first_three(const char *name) {
  return pws_load32((const uint8_t *)name) & 0xffffff;
}

uint32_t pws_read_month(pws_date *d) {
  char typed[PWS_MONTH_ROOM] = {0};
  uint32_t count = 0;
  for (; count < PWS_MONTH_ROOM - 1; count++) {
    uint32_t code = pws_plain_letter(pws_date_code(d, count));
    if (!pws_is_latin(code)) break;
    typed[count] = (char)code;
  }
  if (count < SHORTEST_MONTH) return 0;
  uint32_t longest = 0, start = first_three(typed);
  for (uint32_t i = 0; i < sizeof MONTHS / sizeof *MONTHS; i++) {
    if (first_three(MONTHS[i]) != start) continue;
    uint32_t length = SHORTEST_MONTH;
    while (length < count && typed[length] == MONTHS[i][length]) length++;
    if (length <= longest) continue;
    longest = length;
    d->month = i % PWS_MONTHS + 1;
  }
  return longest;
}

/* A filler is a symbol, an ordinal's ending or the word for "of": 3rd of May, 15 de enero, 1er mai.
 * Gives the length of the next one, or 0. */
static uint32_t filler_length(const pws_date *d) {
  static const char WORDS[][3] = {"st", "nd", "rd", "th", "er", "of"};
  uint32_t first = d->next->code, second = pws_date_code(d, 1);
  for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
    if (first == (uint8_t)WORDS[i][0] && second == (uint8_t)WORDS[i][1]) return 2;
  }
  /* Without a separator, "de" may be the start of December. */
  if (first == 'd' && second == 'e' && pws_is_separator(pws_date_code(d, 2))) return 2;
  return pws_is_symbol(first) ? 1 : 0;
}

static void pass_fillers(pws_date *d) {
  for (uint32_t i = 0; i < MOST_FILLERS && d->next < d->end; i++) {
    uint32_t length = filler_length(d);
    if (length == 0) return;
    d->next += length;
    d->filler_cost += PWS_DATE_FILLER_COST;
  }
}

uint32_t pws_read_number(pws_date *d, uint32_t *value, uint32_t most) {
  uint32_t digits = 0;
  for (*value = 0; digits < most && pws_is_digit(pws_date_code(d, 0)); digits++)
    *value = *value * 10 + d->next++->code - '0';
  return digits;
}

static bool read_day_or_month(pws_date *d, bool is_day, uint32_t one_digit, bool is_separated) {
  uint32_t *value = is_day ? &d->day : &d->month;
  uint32_t flag = is_day ? PWS_ONE_DIGIT_DAY : PWS_ONE_DIGIT_MONTH;
  uint32_t width = one_digit & flag ? 1 : 2;
  uint32_t digits = pws_read_number(d, value, width);
  return (digits == width || is_separated) &&
         pws_is_between(*value, 1, is_day ? MOST_DAYS : PWS_MONTHS);
}

static bool read_year(pws_date *d, char field) {
  uint32_t width = field == 'y' ? 2 : 4;
  if (pws_read_number(d, &d->year, width) < width) return false;
  if (field == 'Y' && !pws_is_between(d->year, FIRST_YEAR, LAST_YEAR)) return false;
  if (field == 'U' && !pws_is_between(d->year, FIRST_USUAL_YEAR, LAST_USUAL_YEAR)) return false;
  d->year %= 100;
  return true;
}

/* Or 0 if it is none. The marks for year and month in Chinese, Japanese and Korean count as one. */
static uint32_t as_separator(uint32_t code) {
  if (code == U'年' || code == U'月' || code == U'년' || code == U'월') return U'年';
  return pws_is_separator(code) || code == '/' ? code : 0;
}

bool pws_read_date(pws_date *d, const char *shape, uint32_t one_digit) {
  bool is_separated = shape[1] == '/' || shape[1] == ' ';
  uint32_t separator = 0;
  for (const char *field = shape; *field; field++) {
    if (*field == '/') {
      uint32_t found = as_separator(pws_date_code(d, 0));
      if (!found || (separator && found != separator)) return false;
      separator = found;
      d->next++;
    } else if (*field == ' ') {
      pass_fillers(d);
    } else if (*field == 'M') {
      uint32_t length = pws_read_month(d);
      if (length == 0) return false;
      d->next += length;
    } else if (*field == 'd' || *field == 'm') {
      if (!read_day_or_month(d, *field == 'd', one_digit, is_separated)) return false;
    } else if (!read_year(d, *field)) {
      return false;
    }
  }
  return true;
}
