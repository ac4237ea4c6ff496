/* Finds whether a cover uses the context, the previous password or a banned list. */
#include "estimate/explain/explain.h"

/* Of four digits, a year or a day and month is too often someone else's. */
enum { CLEAR_SIZE = 5, CLEAR_LETTERS = 4, SHORTEST_NAME = 3, FEWEST_INITIALS = 2 };

/* Initials can spell a word, so they are clear only where the password has no other letters. */
static bool is_clear(const pws_text *text, uint32_t from, uint32_t to) {
  uint32_t letters = pws_letters_in(text, from, to), fewest = CLEAR_LETTERS;
  if (pws_is_word_edge(text, from) && pws_is_word_edge(text, to)) fewest = SHORTEST_NAME;
  if (letters == text->positions[text->size].letters_before) fewest = FEWEST_INITIALS;
  return to - from >= CLEAR_SIZE || letters >= fewest || !pws_is_ascii(pws_code_at(text, from));
}

/* Matches that touch count as one, as those of wuli do for Li Wu. */
pws_context_match pws_context_match_in(const pws_estimate *estimate) {
  const pws_scan *scan = &estimate->scan;
  if (scan->whole_match != PWS_NO_MATCH) return (pws_context_match){scan->whole_match, true};
  pws_context_match found = {PWS_NO_MATCH, false};
  pws_step step = estimate->last;
  uint32_t end = step.at; /* of the matches that touch this one */
  while (step.at > 0) {
    pws_match match = pws_step_back(&step, estimate->nodes, &scan->text);
    bool is_banned = match.kind == PWS_MATCH_BANNED;
    if (!PWS_KINDS[match.kind].is_from_caller) {
      end = match.from;
    } else if (is_clear(&scan->text, match.from, end)) {
      found = (pws_context_match){match.kind, true};
      if (!is_banned) break;
    } else if (found.kind == PWS_NO_MATCH && !is_banned) {
      found.kind = match.kind;
    }
  }
  return found;
}
