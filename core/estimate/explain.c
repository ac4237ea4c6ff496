#include "estimate/explain.h"

#include "estimate/blame.h"

/* A word's letters can be neighbours on a keyboard by chance, and part of almost any number is a
 * date or a walk. A pattern is taken to be deliberate only if each character costs at most this. */
#define EVIDENT_COST PWS_BITS(3)
#define EVIDENT_DIGIT_COST PWS_BITS(2)
#define CHARACTER_COST PWS_BITS(5) /* of a random one, for what a pattern saves */

pws_match_kind pws_quote_in(pws_step last, const pws_node *nodes, const pws_text *text) {
  pws_match_kind kind = 0;
  while (last.at > 0) {
    pws_match match = pws_step_back(&last, nodes, text);
    const pws_letter *first = &text->readings->letters[match.from], *next = first;
    uint32_t size = match.to - match.from;
    while (next < first + size && next->code == first->code) next++;
    bool is_telling = first->code >= 0x80 || (size > 2 && next < first + size);
    if (PWS_KINDS[match.kind].traits & PWS_IS_QUOTE && is_telling &&
        (!kind || match.kind != PWS_MATCH_BANNED)) {
      kind = match.kind;
    }
  }
  return kind;
}

/* A walk whose keys are each struck several times, as in 1112222111, is a repeat to a reader. */
static pws_match_kind kind_of(const pws_match *match) {
  bool is_stutter = match->kind == PWS_MATCH_WALK && match->reading_kind == PWS_UNSTUTTERED;
  return is_stutter ? PWS_MATCH_STUTTER : match->kind;
}

/* The search for the pattern that starts at `from`, ends by `to`, and saves the most. */
typedef struct {
  const pws_text *text;
  uint32_t from, to, size; /* `size` is that of the whole match that is being named */
  int32_t saving;
  pws_match best;
} naming;

static bool is_evident(const naming *n, const pws_match *match) {
  uint32_t length = match->to - n->from, own = match->to - match->from;
  if (match->lead == 1 && own > 2 && match->kind != PWS_MATCH_PARALLEL) return true;
  if (pws_class_of(n->text->readings->letters[n->from].code) == PWS_LETTERS)
    return match->cost <= own * EVIDENT_COST &&
           (own > 2 || match->lead == 1 || match->kind == PWS_MATCH_REPEAT);
  return match->cost <= own * EVIDENT_DIGIT_COST || match->kind == PWS_MATCH_SEQUENCE ||
         match->kind == PWS_MATCH_STUTTER || (match->kind != PWS_MATCH_REPEAT && length == n->size);
}

static void take_pattern(void *taker, const pws_match *match) {
  naming *n = taker;
  uint32_t traits = PWS_KINDS[match->kind].traits, length = match->to - n->from;
  bool goes_on = match->from == n->from ||
                 (traits & PWS_IS_CONTINUATION && 2 * (match->from - n->from) <= length);
  int32_t saving = (int32_t)(length * CHARACTER_COST - match->cost);
  if (traits & PWS_IS_PATTERN && goes_on && length > 2 && is_evident(n, match) &&
      match->to <= n->to && saving > n->saving) {
    n->saving = saving;
    n->best = *match;
  }
}

/* Lists hold qwerty, 03111987 and abcd1234 too, and price them lower than any pattern does. If
 * patterns cover over four fifths of such a match, it is reported as the first of them. */
static pws_match_kind name_of(pws_scan *scan, const pws_match *match) {
  if (!(PWS_KINDS[match->kind].traits & PWS_IS_ENTRY) && match->kind != PWS_MATCH_LIKELY)
    return kind_of(match);
  naming n = {&scan->text, match->from, match->to, match->to - match->from, 0, {0}};
  pws_match_kind first = 0;
  scan->take = take_pattern;
  scan->taker = &n;
  for (; n.from < n.to && n.to - n.from <= PWS_LONGEST_PIECE; n.from = n.best.to, n.saving = 0) {
    for (uint32_t at = n.from; 2 * at <= n.from + n.to; at++) pws_find_patterns(scan, at);
    if (n.saving == 0) break;
    if (!first) first = kind_of(&n.best);
  }
  scan->taker = NULL;
  return 5 * (n.to - n.from) < n.to - match->from ? first : match->kind;
}

static void take_leet(void *taker, const pws_match *found) {
  pws_match *match = taker;
  if (found->to == match->to && PWS_KINDS[found->kind].traits & PWS_IS_ENTRY &&
      pws_is_leet(found->reading_kind)) {
    match->reading_kind = found->reading_kind;
  }
}

/* Lists hold p@ssw0rd too. An entry counts as l33t if undoing the l33t gives another entry. */
static void find_leet(pws_scan *scan, pws_match *match) {
  if (!(PWS_KINDS[match->kind].traits & PWS_IS_ENTRY)) return;
  scan->take = take_leet;
  scan->taker = match;
  pws_find_matches(scan, match->from);
  scan->taker = NULL;
}

/* The pieces are made from last to first, at the end of their array, and then moved to its start.
 * Random characters in a row are one piece. The search sees abcdef as a[bcdef] but a user sees one
 * sequence, so a repeat or a sequence takes in its lead unless that is a pattern of its own. */
void pws_explain(pws_explanation *explanation, pws_step last, const pws_node *nodes, pws_scan *scan,
                 uint32_t cost, uint32_t rounds, uint32_t repeat_cost) {
  uint32_t size = scan->text.size, lead = 0;
  pws_piece *end = explanation->pieces + size + (rounds > 1), *first = end;
  pws_blame blame = {.text = &scan->text};
  if (rounds > 1) {
    *--first = (pws_piece){size, rounds * size, PWS_PIECE_REPEAT, repeat_cost};
    pws_blame_rounds(&blame, rounds, repeat_cost);
    lead = size <= 2 ? size : 0;
  }
  uint64_t covered = nodes[last.at].paths[last.state].cost;
  for (uint32_t left = cost; last.at > 0;) {
    pws_match match = pws_step_back(&last, nodes, &scan->text);
    match.kind = name_of(scan, &match);
    find_leet(scan, &match);
    pws_blame_match(&blame, &match);

    uint32_t before =
        covered ? (uint32_t)(nodes[last.at].paths[last.state].cost * (uint64_t)cost / covered) : 0;
    pws_piece piece = {match.from, match.to, PWS_KINDS[match.kind].piece, left - before};
    left = before;
    uint32_t length = match.to - match.from;
    bool is_lead = length <= lead && PWS_KINDS[match.kind].warning == PWS_WARN_GUESSABLE;
    if (is_lead || (first < end && first->kind == PWS_PIECE_RANDOM && piece.kind == first->kind)) {
      first->start = piece.start;
      first->cost += piece.cost;
    } else {
      *--first = piece;
    }
    lead = is_lead ? lead - length : match.lead;
  }
  explanation->piece_count = (uint32_t)(end - first);
  if (first < end) memmove(explanation->pieces, first, explanation->piece_count * sizeof *first);
  pws_blame_finish(explanation, &blame);
}
