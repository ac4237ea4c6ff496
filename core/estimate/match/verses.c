/* Chapter and verse: 3:16, or 13:4-7. A time of day is written so too. */
#include "estimate/match/date_reader.h"
#include "estimate/match/matchers.h"

enum { MOST_DIGITS = 3 };

#define VERSE_COST PWS_BITS(10) /* a book has about 30 chapters, of 30 verses */
#define RANGE_COST PWS_BITS(3)  /* and a passage ends within a few */

void pws_match_verses(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (!pws_is_digit(here->code)) return;
  pws_date d = {here, reading->end, .cost = VERSE_COST};
  uint32_t number;
  for (const char *mark = ":-"; pws_read_number(&d, &number, MOST_DIGITS) < MOST_DIGITS;
       d.next++, mark++) {
    if (*mark != ':') pws_offer(scan, reading, here, d.next - 1, PWS_MATCH_VERSE, d.cost);
    if (!*mark || pws_date_code(&d, 0) != (uint8_t)*mark) return;
    if (*mark == '-') d.cost += RANGE_COST;
  }
}
