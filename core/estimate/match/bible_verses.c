/* Chapter and verse: 3:16, or 13:4-7. A time of day is written so too. */
#include "estimate/match/date_reader.h"
#include "estimate/match/matchers.h"

enum { MOST_DIGITS = 3 };

/* Moves past the mark and a number after it, if both are there. */
static bool pass_marked_number(pws_date *d, uint32_t mark) {
  if (pws_date_code(d, 0) != mark) return false;
  d->next++;
  uint32_t number;
  return pws_read_number(d, &number, MOST_DIGITS) > 0;
}

void pws_match_bible_verses(const pws_scan *scan, const pws_reading *reading,
                            const pws_letter *here) {
  if (!pws_is_digit(here->code)) return;
  pws_date d = {.next = here, .end = reading->end};
  uint32_t chapter;
  pws_read_number(&d, &chapter, MOST_DIGITS);
  if (!pass_marked_number(&d, ':')) return;
  pws_offer(scan, reading, here, d.next - 1, PWS_MATCH_BIBLE_VERSE, PWS_BIBLE_VERSE_COST);
  if (!pass_marked_number(&d, '-')) return;
  pws_offer(scan, reading, here, d.next - 1, PWS_MATCH_BIBLE_VERSE,
            PWS_BIBLE_VERSE_COST + PWS_LAST_VERSE_COST);
}
