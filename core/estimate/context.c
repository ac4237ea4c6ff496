/* Words from the caller's context, as they are, without accents, in l33t or backwards.
 *
 * A word is a run of letters or of digits. A line up to the end of any of its words counts as one
 * too, so marlow.quince@example.org gives marlow, quince, example and org, and marlow.quince, and
 * so on up to the whole address. */
#include "estimate/cover.h"
#include "estimate/respell.h"
#include "format/log2.h"

enum { SHORTEST_WORD = 3 };

typedef enum { LINE_END, PUNCTUATION, LETTERS, DIGITS } run;

static run run_at(const pws_evidence *evidence, size_t index) {
  uint8_t byte = index < evidence->context_size ? evidence->context[index] : '\n';
  if (pws_is_letter(byte) || byte >= 0x80) return LETTERS;
  return pws_is_digit(byte) ? DIGITS : byte == '\n' ? LINE_END : PUNCTUATION;
}

uint32_t pws_context_word_cost(const pws_evidence *evidence) {
  size_t runs = 1;
  for (size_t i = 0; i < evidence->context_size; i++) {
    runs += run_at(evidence, i) != run_at(evidence, i + 1);
  }
  return PWS_COST_CONTEXT + pws_log2(runs, PWS_COST_FRACTION);
}

static bool reads_as(const pws_cover *cover, uint32_t at, uint8_t letter) {
  return cover->readings[PWS_LEET_I][at] == letter || cover->readings[PWS_LEET_L][at] == letter;
}

static bool is_unaccented(const pws_cover *cover, uint32_t at, size_t index) {
  const pws_evidence *evidence = cover->evidence;
  if (evidence->context[index] < 0x80 || cover->text[at] == 0) return false;
  return cover->text[at] ==
         pws_plain_letter(evidence->context + index, evidence->context_size - index);
}

/* Follows the text from `at` and the context from `index`, by `step`, for as long as they agree. */
static void follow(pws_cover *cover, uint32_t at, size_t index, size_t step) {
  const pws_evidence *evidence = cover->evidence;
  bool whole_line = run_at(evidence, index - step) == LINE_END;
  uint32_t cost = cover->context_word_cost + (step == 1 ? 0 : PWS_COST_REVERSAL);
  uint32_t disguise = 0;
  for (uint32_t end = at + 1; end <= cover->size; end++, index += step) {
    if (step == 1 && is_unaccented(cover, end - 1, index)) {
      index++;
    } else if (cover->text[end - 1] != evidence->context[index]) {
      if (!reads_as(cover, end - 1, evidence->context[index])) return;
      disguise += PWS_COST_LEET_CHARACTER + (disguise ? 0 : PWS_COST_LEET);
    }
    run next = run_at(evidence, index + step);
    if (next == run_at(evidence, index)) continue;

    if (end - at == cover->size) cover->is_in_context = true;
    if (end - at >= SHORTEST_WORD) {
      pws_way way = cover->best[at] & ~PWS_WITHOUT_CONTEXT;
      pws_cover_reach(cover, end, pws_way_add(way, cost + disguise));
    }
    if (next == LINE_END || !whole_line) return;
  }
}

void pws_match_context(pws_cover *cover, uint32_t at) {
  const pws_evidence *evidence = cover->evidence;
  uint8_t byte = cover->text[at];
  for (size_t i = 0; i < evidence->context_size; i++) {
    if (evidence->context[i] != byte && !reads_as(cover, at, evidence->context[i]) &&
        !is_unaccented(cover, at, i)) {
      continue;
    }
    run here = run_at(evidence, i);
    if (here == LINE_END) continue;
    if (here != run_at(evidence, i - 1)) follow(cover, at, i, 1);
    if (here != run_at(evidence, i + 1)) follow(cover, at, i, SIZE_MAX);
  }
}
