#include "estimate/match/date_reader.h"

enum { FIRST_YEAR = 1900, YEARS = 160, FIRST_USUAL_YEAR = 1955, USUAL_YEARS = 76 };
enum { SHORTEST_MONTH = 3, LONGEST_GAP = 4 };

#define GAP_COST PWS_BITS(0.5) /* for each thing that stands beside a month's name */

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

/* The marks for year, month and day in Chinese, Japanese and Korean count as one separator. */
static uint32_t as_separator(uint32_t code) {
  if (code == 0x5e74 || code == 0x6708 || code == 0xb144 || code == 0xc6d4) return 0x5e74;
  return pws_is_joiner(code) || code == '/' ? code : 0;
}

uint32_t pws_read_month(pws_date *d) {
  uint32_t most = 0, count = 0;
  uint8_t typed[sizeof *MONTHS] = {0};
  for (uint32_t code;
       count + 1 < sizeof typed && pws_is_latin(code = pws_plain_letter(pws_date_code(d, count)));)
    typed[count++] = (uint8_t)code;
  if (count < SHORTEST_MONTH) return 0;
  for (uint32_t i = 0, head = pws_load32(typed); i < sizeof MONTHS / sizeof *MONTHS; i++) {
    if ((head ^ pws_load32((const uint8_t *)MONTHS[i])) << 8) continue;
    uint32_t length = SHORTEST_MONTH;
    while (length < count && typed[length] == (uint8_t)MONTHS[i][length]) length++;
    if (length > most) most = length, d->month = i % 12 + 1;
  }
  return most;
}

/* Punctuation, an ordinal's ending, and the word for "of": 3rd of May, 15 de enero, 1er mai. */
static void pass_gap(pws_date *d) {
  for (uint32_t i = 0; i <= LONGEST_GAP && d->next < d->end; i++) {
    uint32_t length = pws_is_punctuation(d->next->code);
    for (const char *word = "stndrdtherofde"; *word; word += 2) {
      if (d->next->code == (uint8_t)word[0] && pws_date_code(d, 1) == (uint8_t)word[1] &&
          (*word != 'd' || pws_is_joiner(pws_date_code(d, 2))))
        length = 2;
    }
    if (length == 0) return;
    d->next += length;
    d->cost += GAP_COST;
  }
}

uint32_t pws_read_number(pws_date *d, uint32_t *value, uint32_t most) {
  for (*value = 0; most > 0 && pws_is_digit(pws_date_code(d, 0)); most--)
    *value = *value * 10 + d->next++->code - '0';
  return most;
}

bool pws_read_date(pws_date *d, const char *field, uint32_t narrow) {
  bool is_separated = field[1] == '/' || field[1] == ' ';
  for (uint32_t separator = 0, count; *field; field++) {
    if (*field == '/') {
      uint32_t found = as_separator(pws_date_code(d, 0));
      if (!found || (separator && found != separator)) return false;
      separator = found;
      d->next++;
    } else if (*field == ' ') {
      pass_gap(d);
    } else if (*field == 'M') {
      if ((count = pws_read_month(d)) == 0) return false;
      d->next += count;
    } else if (*field == 'd' || *field == 'm') {
      bool is_day = *field == 'd';
      uint32_t *value = is_day ? &d->day : &d->month;
      if (pws_read_number(d, value, 2 - (narrow >> is_day & 1)) > is_separated ||
          *value - 1 >= (is_day ? 31U : 12U))
        return false;
    } else {
      if (pws_read_number(d, &d->year, *field == 'y' ? 2 : 4) > 0 ||
          (*field == 'Y' && d->year - FIRST_YEAR >= YEARS) ||
          (*field == 'U' && d->year - FIRST_USUAL_YEAR >= USUAL_YEARS))
        return false;
      d->year %= 100;
    }
  }
  return true;
}
