/* Pieces that a filter knows: its entries, and stretches that its character model finds likely.
 *
 * One walk serves both, as a look-up needs the surprisal anyway. It stops where the text has grown
 * too unlikely to be an entry, which in a generated password is after a few characters. */
#include "estimate/cover.h"
#include "model/model.h"

enum { SHORTEST_ENTRY = 3, SHORTEST_REVERSED_ENTRY = 5 };

enum {
  /* Without a model, a character is taken to be as surprising as a random letter or digit. */
  PLAIN_SURPRISAL = 5,
  /* Past this surprisal only the chance of a false hit matters, and not what it would save. */
  DOUBT_CEILING = 56,
  DOUBT_FORGIVEN = 6,
};

/* One unlisted string in 2^width hits too. If a hit saved much more than `width` bits, the false
 * ones would make generated passwords look cheap, so the excess is charged back. */
static uint32_t doubt(const pws_filter *filter, uint32_t length, uint32_t surprisal) {
  uint32_t unlisted = filter->model.rows ? surprisal : length * PLAIN_SURPRISAL;
  if (unlisted > DOUBT_CEILING) unlisted = DOUBT_CEILING;
  uint32_t explained = (pws_width_for(filter->widths, surprisal) + DOUBT_FORGIVEN) * PWS_BIT +
                       filter->tiers[filter->tier_count - 1].cost;
  return unlisted * PWS_BIT > explained ? unlisted * PWS_BIT - explained : 0;
}

static void offer_entry(pws_cover *cover, const pws_filter *filter, uint32_t from, uint32_t length,
                        const uint8_t *key, uint32_t surprisal, uint32_t cost) {
  uint32_t to = from + length;
  if (length == cover->size && key == cover->text) return; /* the caller has looked that up */
  if (!pws_cover_wants(cover, from, to, cost + filter->cheapest_tier)) return;
  const pws_tier *tier = pws_filter_find(filter, key, length, surprisal);
  if (tier) pws_cover_offer(cover, from, to, cost + tier->cost + doubt(filter, length, surprisal));
}

/* Walks a reading from `at`, and says how many bytes it looked at. In the reversed reading, that is
 * leftwards from `at` in the text. */
static uint32_t walk(pws_cover *cover, const pws_filter *filter, pws_reading reading, uint32_t at) {
  bool reversed = reading == PWS_REVERSED;
  uint32_t left = reversed ? at : cover->size - at;
  const uint8_t *key = cover->readings[reading] + cover->size - left;
  if (left > filter->reach.longest) left = filter->reach.longest;

  const pws_model model = filter->model;
  const pws_reach reach = filter->reach;
  const uint8_t *row = model.rows;
  pws_history history = {0};
  uint32_t bits = 0;
  uint32_t replaced = 0;
  for (uint32_t length = 1; length <= left; length++) {
    uint32_t surprisal = 0;
    if (row) {
      uint32_t symbol = pws_symbols[key[length - 1]];
      bits += pws_row_cost(row, symbol);
      if (!pws_reach_allows(reach, length, bits)) return length;
      history = pws_history_push(history, symbol);
      row = pws_model_row(&model, history);
      surprisal = bits + pws_row_cost(row, PWS_SYMBOL_EDGE);
    }
    uint32_t disguise = 0;
    if (reversed) {
      if (length < SHORTEST_REVERSED_ENTRY) continue;
      disguise = PWS_COST_REVERSAL;
    } else if (reading != PWS_PLAIN) {
      replaced += key[length - 1] != cover->text[at + length - 1];
      if (replaced > length / 2 + 1) return length; /* a number, not a word */
      if (replaced == 0) continue;
      disguise = PWS_COST_LEET + replaced * PWS_COST_LEET_CHARACTER;
    }
    if (row && !reversed) {
      pws_cover_offer(cover, at, at + length, PWS_COST_STRETCH + disguise + surprisal * PWS_BIT);
    }
    if (length >= SHORTEST_ENTRY) {
      offer_entry(cover, filter, reversed ? at - length : at, length, key, surprisal,
                  PWS_COST_ENTRY + disguise);
    }
  }
  return left;
}

static bool differ(const uint8_t *a, const uint8_t *b, uint32_t at, uint32_t length) {
  while (length > 0 && a[at + length - 1] == b[at + length - 1]) length--;
  return length > 0;
}

void pws_match_words(pws_cover *cover, uint32_t at) {
  const uint8_t *const *readings = cover->readings;
  for (size_t i = 0; i < cover->policy->filter_count; i++) {
    /* A reading has something new only if it differs from the last where that one was walked. */
    for (pws_reading reading = PWS_PLAIN;; reading++) {
      uint32_t seen = walk(cover, &cover->policy->filters[i], reading, at);
      if (reading == PWS_LEET_L || !differ(readings[reading], readings[reading + 1], at, seen))
        break;
    }
  }
}

/* These are found from their end, and only where letters or digits stop. */
void pws_match_reversed_words(pws_cover *cover, uint32_t end) {
  if (end < SHORTEST_REVERSED_ENTRY) return;
  if (end < cover->size && pws_is_letter(cover->text[end - 1]) == pws_is_letter(cover->text[end]) &&
      pws_is_digit(cover->text[end - 1]) == pws_is_digit(cover->text[end])) {
    return;
  }
  for (size_t i = 0; i < cover->policy->filter_count; i++) {
    walk(cover, &cover->policy->filters[i], PWS_REVERSED, end);
  }
}
