#include "estimate/blame.h"

enum {
  SHORTEST_WORD = 3,
  LONGEST_WORD = 20, /* a longer entry is a phrase, even with no gaps */
  FEWEST_ODD_CAPITALS = 3,
};

#define RANDOM_COST PWS_BITS(6.5) /* of one of the 95 printable characters */

static void count(pws_blame *blame, pws_match_kind kind, uint32_t size, uint32_t cost) {
  const pws_kind_row *row = &PWS_KINDS[kind];
  blame->size += size;
  blame->faults[row->piece].size += size;
  blame->faults[row->piece].saving += (int32_t)(size * RANDOM_COST - cost);
  blame->faults[row->piece].warning = row->warning;
  blame->faults[row->piece].remedy = row->remedy;
}

void pws_blame_rounds(pws_blame *blame, uint32_t rounds, uint32_t cost) {
  count(blame, PWS_MATCH_REPEAT, (rounds - 1) * blame->text->size, cost);
}

void pws_blame_match(pws_blame *blame, const pws_match *match) {
  const pws_letter *letters = blame->text->readings->letters;
  uint32_t size = match->to - match->from, plain = 0, capitals = 0, gaps = 0, others = 0;
  bool has_inner_sign = false;
  for (uint32_t at = match->from; at < match->to; at++) {
    uint32_t code = letters[at].code;
    bool is_letter = pws_class_of(code) == PWS_LETTERS;
    has_inner_sign |= is_letter && others > 0;
    plain += is_letter;
    gaps += pws_is_joiner(code) && at > match->from && at + 1 < match->to;
    others += !is_letter && !pws_is_joiner(code);
    capitals += blame->text->positions[at].is_capital;
  }
  count(blame, match->kind, size + match->lead, match->cost);
  blame->size -= match->lead;
  if (PWS_KINDS[match->kind].piece != PWS_PIECE_WORD) return;

  blame->has_leet |= pws_is_leet(match->reading_kind) && has_inner_sign;
  blame->has_odd_capitals |= capitals >= FEWEST_ODD_CAPITALS && 3 * capitals > plain + gaps * 3;
  blame->gaps += size > LONGEST_WORD && gaps == 0 ? 2 : size > 3 * gaps && others == 0 ? gaps : 0;
  if (plain < SHORTEST_WORD || plain + gaps + others < size) return; /* .com is not a word */
  blame->words++;
  blame->words_apart += match->to != blame->next_word;
  blame->next_word = match->from;
}

/* A phrase is a well-known one if most of its gaps lie within entries. */
static pws_advice blame_words(pws_advice *remedy, const pws_blame *blame) {
  if (blame->has_leet || (blame->has_odd_capitals && blame->words_apart < 2)) {
    *remedy = PWS_SUGGEST_SKIP_DISGUISES;
    return blame->has_leet ? PWS_WARN_SUBSTITUTIONS : PWS_WARN_CAPITALS;
  }
  if (blame->gaps >= 2 && blame->gaps >= blame->words) {
    *remedy = PWS_SUGGEST_AVOID_PHRASES;
    return PWS_WARN_PHRASE;
  }
  return blame->words > 1 && blame->words + blame->gaps > 2 ? PWS_WARN_WORDS : PWS_WARN_WORD;
}

/* A kind of piece is to blame only if it covers over a third of the password. */
void pws_blame_finish(pws_explanation *explanation, const pws_blame *blame) {
  explanation->warning = PWS_WARN_GUESSABLE;
  explanation->suggestions[0] = PWS_NO_ADVICE;
  int32_t most = INT32_MIN;
  for (size_t i = 0; i < sizeof blame->faults / sizeof *blame->faults; i++) {
    if (3 * blame->faults[i].size <= blame->size || blame->faults[i].saving <= most ||
        blame->faults[i].warning == PWS_WARN_GUESSABLE) {
      continue;
    }
    most = blame->faults[i].saving;
    explanation->warning = blame->faults[i].warning;
    explanation->suggestions[0] = blame->faults[i].remedy;
  }
  if (explanation->warning == PWS_WARN_WORD)
    explanation->warning = blame_words(explanation->suggestions, blame);
}
