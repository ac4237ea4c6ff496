/* Chapter and verse: 3:16, or 13:4-7. A time of day is written so too. */
#include "estimate/match/date_reader.h"
#include "estimate/match/matchers.h"

enum { MOST_DIGITS = 3 };

/* Each number that may follow the chapter, with the mark before it and the cost of ending there. */
static const struct {
  uint8_t mark, cost;
} VERSES[] = {{':', PWS_BIBLE_VERSE_COST}, {'-', PWS_BIBLE_VERSE_COST + PWS_LAST_VERSE_COST}};

void pws_match_bible_verses(const pws_scan *scan, const pws_reading *reading,
                            const pws_letter *here) {
  if (!pws_is_digit(here->code)) return;
  pws_date d = {.next = here, .end = reading->end};
  uint32_t number;
  pws_read_number(&d, &number, MOST_DIGITS);
  for (size_t i = 0; i < sizeof VERSES / sizeof *VERSES; i++) {
    if (pws_date_code(&d, 0) != VERSES[i].mark) return;
    d.next++;
    if (pws_read_number(&d, &number, MOST_DIGITS) == 0) return;
    pws_offer(scan, reading, here, d.next - 1, PWS_MATCH_BIBLE_VERSE, VERSES[i].cost);
  }
}
