/* A piece is a match of the cover, with the name that its matcher gave it. But a list holds abc@123
 * as it does any word, and the search sees a[bcd] where a user sees one sequence. So a clear
 * pattern is a piece wherever it runs from one cut to another.
 *
 *     cover     '-entry-------'-entry'
 *     cuts      |a b c|@|1 2 3|4 5|
 *     pieces    '-seq-' '-sequence'
 */
#include "estimate/explain/explain.h"

enum { SHORTEST_PATTERN = 3, SHORTEST_CONTINUATION = 2, LONGEST_BY_CHANCE = 3 };
enum { LONG_IN_WORD = 8, LONG_IN_NUMBER = 6 }; /* Mississippi has a repeat of seven */
enum { NO_PATTERN = 0 };                       /* in place of its end */

/* Notes each position's match, and its share of the guesses. A match's share is in proportion to
 * its cost, and is spread evenly over its positions. */
static void note_cover(const pws_estimate *estimate, uint64_t guesses) {
  pws_step step = estimate->last;
  uint32_t whole_cost = estimate->nodes[step.at].paths[step.state].cost, cost_so_far = whole_cost;
  while (step.at > 0) {
    pws_match match = pws_step_back(&step, estimate->nodes, &estimate->scan.text);
    uint32_t unspread = match.cost;
    for (uint32_t end = match.to; end > match.from; end--) {
      pws_note *note = &estimate->scan.notes[end - 1];
      note->chosen = match;
      note->guesses_so_far =
          (uint32_t)(whole_cost > 0 ? cost_so_far * guesses / whole_cost : guesses);
      uint32_t share = unspread / (end - match.from);
      cost_so_far -= share;
      unspread -= share;
    }
  }
}

static bool is_context(pws_piece_kind kind) {
  return kind == PWS_PIECE_CONTEXT || kind == PWS_PIECE_PREVIOUS;
}

/* A list or a character model says that text is common, but not what it is made of. */
static bool is_vague(pws_piece_kind kind) {
  return kind == PWS_PIECE_WORD || kind == PWS_PIECE_LIKELY;
}

static bool is_long(const pws_scan *scan, uint32_t from, uint32_t to) {
  return to >= from + LONG_IN_WORD ||
         (to >= from + LONG_IN_NUMBER && pws_letters_in(&scan->text, from, to) == 0);
}

/* Cuts are between matches, and between the words, numbers and symbols of a vague one that is not
 * in l33t. A pattern that is too long for chance may cut that anywhere. */
static bool is_cut(const pws_scan *scan, uint32_t at, bool is_for_long) {
  if (at == scan->text.size) return true;
  const pws_match *match = &scan->notes[at].chosen;
  if (match->from == at) return true;
  if (!is_vague(match->piece)) return false;
  return is_for_long ||
         (pws_is_word_edge(&scan->text, at) && !pws_saw_leet_word(scan, match->from, match->to));
}

/* The last cut that a pattern from `from` reaches, or NO_PATTERN. It hides no context, and is not
 * made of characters that the cover takes for random. */
static uint32_t end_of_pattern(const pws_scan *scan, uint32_t from) {
  const pws_match *pattern = &scan->notes[from].pattern;
  if (!is_cut(scan, from, is_long(scan, from, pattern->to))) return NO_PATTERN;
  uint32_t end = NO_PATTERN;
  bool is_random = true;
  for (uint32_t at = from; at < pattern->to;) {
    pws_piece_kind kind = scan->notes[at++].chosen.piece;
    if (is_context(kind)) break;
    if (kind != PWS_PIECE_RANDOM) is_random = false;
    bool is_enough = at >= from + SHORTEST_PATTERN && at >= pattern->from + SHORTEST_CONTINUATION;
    if (!is_random && is_enough && is_cut(scan, at, is_long(scan, from, at))) end = at;
  }
  return end;
}

/* Of all or part of a match. An entry such as ncc1701 is no word, nor is the end of 2026!, and Drew
 * is one even where it is cheaper as something else. */
static pws_piece_kind kind_of(const pws_scan *scan, uint32_t from, uint32_t to) {
  pws_piece_kind kind = scan->notes[from].chosen.piece;
  if (!is_vague(kind)) return kind;
  if (to == from + 1 && pws_is_symbol(pws_code_at(&scan->text, from))) return PWS_PIECE_SEPARATOR;
  uint32_t letters = pws_letters_in(&scan->text, from, to);
  /* A date that is not clear has letters only in a month's name. */
  bool is_listed = kind == PWS_PIECE_WORD || scan->notes[from].chosen.kind == PWS_MATCH_DATE ||
                   pws_saw_plain_word(scan, from, to);
  bool is_half_letters = 2 * letters >= to - from;
  bool is_word = (is_listed && is_half_letters) ||
                 (kind == PWS_PIECE_WORD && letters > 0 && pws_saw_leet_word(scan, from, to));
  return is_word ? PWS_PIECE_WORD : PWS_PIECE_LIKELY;
}

/* A pattern, or else the cover's match up to its end or the next pattern. It has no cost yet. */
static pws_piece piece_from(const pws_scan *scan, uint32_t from) {
  const pws_note *note = &scan->notes[from];
  pws_piece piece = {from, end_of_pattern(scan, from), note->pattern.piece, 0};
  if (piece.end == NO_PATTERN) {
    piece.end = from + 1;
    while (piece.end < note->chosen.to && end_of_pattern(scan, piece.end) == NO_PATTERN)
      piece.end++;
    piece.kind = kind_of(scan, from, piece.end);
  }
  return piece;
}

/* Random characters in a row are one piece. */
void pws_name_pieces(pws_explanation *explanation, const pws_estimate *estimate, uint32_t guesses) {
  note_cover(estimate, guesses);
  const pws_note *notes = estimate->scan.notes;
  pws_piece *pieces = explanation->pieces;
  uint32_t count = 0;
  for (uint32_t at = 0; at < estimate->scan.text.size; at = pieces[count - 1].end) {
    pws_piece piece = piece_from(&estimate->scan, at);
    if (count > 0 && piece.kind == PWS_PIECE_RANDOM && pieces[count - 1].kind == piece.kind)
      piece.start = pieces[--count].start;
    piece.cost = notes[piece.end - 1].guesses_so_far;
    if (piece.start > 0) piece.cost -= notes[piece.start - 1].guesses_so_far;
    pieces[count++] = piece;
  }
  explanation->piece_count = count;
  explanation->attack_cost = guesses;
}

void pws_rename_chance_context(pws_explanation *explanation) {
  for (uint32_t i = 0; i < explanation->piece_count; i++) {
    pws_piece *piece = &explanation->pieces[i];
    if (is_context(piece->kind) && piece->end - piece->start <= LONGEST_BY_CHANCE)
      piece->kind = PWS_PIECE_LIKELY;
  }
}
