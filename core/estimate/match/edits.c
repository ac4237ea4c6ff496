/* The previous password with a few characters changed, added or dropped, as one match. */
#include "estimate/match/matchers.h"
#include "estimate/match/stored.h"

enum { MOST_EDITS = 3, CHARACTERS_PER_EDIT = 4 };

/* A place in each of the two passwords, and the edits that it took to get there. */
typedef struct {
  const pws_letter *letter;
  const uint8_t *previous;
  uint32_t edits;
} attempt;

/* Moves past what the two have in common. Gives the end of the previous password's next character,
 * if it has one left. */
static const uint8_t *pass_equal(attempt *a, const pws_letter *letters_end, const uint8_t *end) {
  const uint8_t *after = a->previous;
  while (after < end) {
    uint32_t code = pws_next_code(&after, end);
    if (a->letter == letters_end || a->letter->code != code) break;
    a->letter++;
    a->previous = after;
  }
  return after;
}

/* Equal characters never need an edit, so an attempt runs to the next pair that differs, and there
 * forks three ways: added, dropped or changed. That makes at most 3^MOST_EDITS passes. */
void pws_find_edits(pws_scan *scan) {
  const pws_question *question = scan->question;
  const pws_reading *plain = &scan->text.readings[PWS_PLAIN];
  const uint8_t *end = question->previous + question->previous_size;
  uint32_t most = pws_min(scan->text.size / CHARACTERS_PER_EDIT, MOST_EDITS), fewest = most + 1;
  attempt stack[2 * MOST_EDITS + 1] = {{plain->letters, question->previous, 0}};
  for (uint32_t count = 1; count > 0;) {
    attempt a = stack[--count];
    const uint8_t *after = pass_equal(&a, plain->end, end);
    bool has_letter = a.letter < plain->end, has_previous = a.previous < end;
    if (!has_letter && !has_previous) {
      fewest = pws_min(fewest, a.edits);
    } else if (a.edits < most) {
      uint32_t edits = a.edits + 1;
      if (has_letter) stack[count++] = (attempt){a.letter + 1, a.previous, edits};
      if (has_previous) stack[count++] = (attempt){a.letter, after, edits};
      if (has_letter && has_previous) stack[count++] = (attempt){a.letter + 1, after, edits};
    }
  }
  if (fewest > most) return;
  scan->whole_match = PWS_MATCH_PREVIOUS;
  pws_store_match(scan, PWS_OF_PREVIOUS, 0, scan->text.size,
                  PWS_CONTEXT_COST + fewest * PWS_EDIT_COST, PWS_PLAIN);
}
