/* Years from 1900 to 2059, and dates in any of the world's usual orders. */
#include "estimate/cover.h"

enum { FIRST_YEAR = 1900, YEARS = 160 };

/* d is a day and m a month, in two digits; y is a year in two and Y in four; / is a separator, the
 * same both times. A shape costs log2 of the dates it spells, plus its share of the kind. */
static const struct {
  char fields[7];
  uint8_t cost;
} SHAPES[] = {
    {"Y", PWS_BITS(7.25 + 1.5)},     {"dm", PWS_BITS(8.5 + 4)},     {"md", PWS_BITS(8.5 + 4)},
    {"dmy", PWS_BITS(15.25 + 4)},    {"mdy", PWS_BITS(15.25 + 4)},  {"ymd", PWS_BITS(15.25 + 3.5)},
    {"dmY", PWS_BITS(15.875 + 3.5)}, {"mdY", PWS_BITS(15.875 + 4)}, {"Ymd", PWS_BITS(15.875 + 3.5)},
    {"d/m/y", PWS_BITS(17.5 + 7)},   {"m/d/y", PWS_BITS(17.5 + 7)}, {"d/m/Y", PWS_BITS(18 + 7)},
    {"m/d/Y", PWS_BITS(18 + 7)},     {"Y/m/d", PWS_BITS(18 + 7)},
};

/* Where the shape ends if it starts at `at`, or 0 if the text does not have it. */
static uint32_t match_shape(const pws_cover *cover, uint32_t at, const char *field) {
  uint8_t separator = 0;
  for (; *field; field++) {
    uint32_t end = at + (*field == '/' ? 1 : *field == 'Y' ? 4 : 2);
    if (end > cover->size) return 0;
    if (*field == '/') {
      uint8_t byte = cover->text[at++];
      bool usual = byte == '-' || byte == '.' || byte == '/' || byte == '_' || byte == ' ';
      if (separator ? byte != separator : !usual) return 0;
      separator = byte;
      continue;
    }
    uint32_t value = 0;
    for (; at < end; at++) {
      if (!pws_is_digit(cover->text[at])) return 0;
      value = value * 10 + cover->text[at] - '0';
    }
    if (*field == 'Y' ? value - FIRST_YEAR >= YEARS
                      : *field != 'y' && value - 1 >= (*field == 'd' ? 31U : 12U)) {
      return 0;
    }
  }
  return at;
}

void pws_match_dates(pws_cover *cover, uint32_t at) {
  if (cover->size - at < 4 || !pws_is_digit(cover->text[at]) ||
      !pws_is_digit(cover->text[at + 1])) {
    return;
  }
  for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
    uint32_t end = match_shape(cover, at, SHAPES[i].fields);
    if (end > 0) pws_cover_offer(cover, at, end, PWS_COST_DATE + SHAPES[i].cost);
  }
}
