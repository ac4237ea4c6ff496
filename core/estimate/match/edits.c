/* The previous password with a few characters changed, added or dropped, as one match. */
#include "estimate/match/kept.h"
#include "estimate/match/matchers.h"

enum { MOST_EDITS = 3, CHARACTERS_PER_EDIT = 4 };

#define EDIT_COST PWS_BITS(9) /* where, and to what */

typedef struct {
  const pws_letter *letter;
  const uint8_t *previous;
  uint32_t edits;
} attempt;

/* Equal characters never need an edit, so an attempt runs to the next pair that differs, and there
 * forks three ways. That makes at most 3^MOST_EDITS passes. */
void pws_find_edits(pws_scan *scan) {
  const pws_question *question = scan->question;
  const pws_reading *reading = scan->text.readings;
  const uint8_t *end = question->previous + question->previous_size;
  uint32_t most = scan->text.size / CHARACTERS_PER_EDIT;
  attempt stack[2 * MOST_EDITS + 1] = {{reading->letters, question->previous, 0}};
  uint32_t fewest = UINT32_MAX;
  for (uint32_t count = 1; count > 0;) {
    attempt a = stack[--count];
    const uint8_t *after = a.previous;
    while (after < end &&
           pws_next_code(&after, end) == (a.letter < reading->end ? a.letter->code : UINT32_MAX)) {
      a.letter++;
      a.previous = after;
    }
    bool has_letter = a.letter < reading->end, has_previous = a.previous < end;
    if (!has_letter && !has_previous) {
      if (a.edits < fewest) fewest = a.edits;
    } else if (a.edits++ < most && a.edits <= MOST_EDITS) {
      if (has_letter) stack[count++] = (attempt){a.letter + 1, a.previous, a.edits};
      if (has_previous) stack[count++] = (attempt){a.letter, after, a.edits};
      if (has_letter && has_previous) stack[count++] = (attempt){a.letter + 1, after, a.edits};
    }
  }
  if (fewest > MOST_EDITS) return;
  scan->whole_quote = PWS_MATCH_PREVIOUS;
  pws_keep(scan, PWS_OF_PREVIOUS, 0, scan->text.size, PWS_QUOTE_COST + fewest * EDIT_COST,
           PWS_PLAIN);
}
