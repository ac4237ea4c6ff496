#include "filter/build/write_model.h"

#include "filter/format/log2.h"
#include "filter/model/model.h"

enum { FRACTION = 6, ONE_BIT = 1 << FRACTION };

typedef uint64_t counts[PWS_SYMBOLS];

typedef struct {
  counts after_pair[PWS_PAIRS];
  counts after_symbol[PWS_SYMBOLS];
  int64_t gain[PWS_PAIRS]; /* the bits that a row of its own would save each pair */
} statistics;

static void count_symbols(statistics *seen, const pws_key *keys, size_t count) {
  for (const pws_key *key = keys; key < keys + count; key++) {
    pws_history history = {0};
    for (size_t i = 0; i < key->size; i++) {
      uint32_t symbol = pws_symbols[key->bytes[i]];
      seen->after_pair[pws_history_pair(history)][symbol]++;
      history = pws_history_push(history, symbol);
    }
    seen->after_pair[pws_history_pair(history)][PWS_SYMBOL_EDGE]++;
  }
  for (size_t pair = 0; pair < PWS_PAIRS; pair++) {
    for (size_t s = 0; s < PWS_SYMBOLS; s++) {
      seen->after_symbol[pair % PWS_SYMBOLS][s] += seen->after_pair[pair][s];
    }
  }
}

/* Rounds each -log2(share) to whole bits. It rounds down only while the probabilities that the
 * costs stand for add up to at most one (Kraft's inequality), so that few strings can be cheap. */
static void write_row(uint8_t *row, const counts seen) {
  uint64_t total = 0;
  for (size_t s = 0; s < PWS_SYMBOLS; s++) total += seen[s] + 1;
  uint32_t exact[PWS_SYMBOLS];
  for (size_t s = 0; s < PWS_SYMBOLS; s++) {
    exact[s] = pws_log2(total, FRACTION) - pws_log2(seen[s] + 1, FRACTION);
  }
  for (uint32_t rounding = ONE_BIT / 4;; rounding++) {
    uint32_t shares = 0;
    memset(row, 0, PWS_ROW_SIZE);
    for (size_t s = 0; s < PWS_SYMBOLS; s++) {
      uint32_t cost = (exact[s] + rounding) >> FRACTION;
      if (cost > PWS_MAX_SYMBOL_COST) cost = PWS_MAX_SYMBOL_COST;
      row[s / 2] |= (uint8_t)(cost << s % 2 * 4);
      shares += 1U << (PWS_MAX_SYMBOL_COST - cost);
    }
    if (shares <= 1U << PWS_MAX_SYMBOL_COST) return;
  }
}

static int64_t total_cost(const uint8_t *row, const counts seen) {
  uint64_t bits = 0;
  for (uint32_t s = 0; s < PWS_SYMBOLS; s++) bits += seen[s] * pws_row_cost(row, s);
  return (int64_t)bits;
}

/* Gives the rows after the first 38 to the pairs that gain most from one. */
static void write_pair_rows(uint8_t *model, uint32_t rows, statistics *seen) {
  uint8_t *pairs = model + (size_t)rows * PWS_ROW_SIZE;
  for (size_t pair = 0; pair < PWS_PAIRS; pair++) {
    uint8_t own[PWS_ROW_SIZE];
    write_row(own, seen->after_pair[pair]);
    const uint8_t *shared = model + pair % PWS_SYMBOLS * PWS_ROW_SIZE;
    seen->gain[pair] =
        total_cost(shared, seen->after_pair[pair]) - total_cost(own, seen->after_pair[pair]);
  }
  for (size_t row = PWS_SYMBOLS; row < rows; row++) {
    size_t best = 0;
    for (size_t pair = 0; pair < PWS_PAIRS; pair++) {
      if (seen->gain[pair] > seen->gain[best]) best = pair;
    }
    write_row(model + row * PWS_ROW_SIZE, seen->after_pair[best]);
    if (seen->gain[best] > 0) pairs[best] = (uint8_t)row;
    seen->gain[best] = INT64_MIN;
  }
}

bool pws_write_model(pws_buffer *out, uint32_t rows, const pws_key *keys, size_t count) {
  bool has_pairs = rows > PWS_SYMBOLS;
  uint8_t *model = pws_buffer_extend(out, rows * PWS_ROW_SIZE + (has_pairs ? PWS_PAIRS : 0));
  statistics *seen = model ? calloc(1, sizeof *seen) : NULL;
  if (!seen) return false;
  count_symbols(seen, keys, count);
  for (size_t s = 0; s < PWS_SYMBOLS; s++) {
    write_row(model + s * PWS_ROW_SIZE, seen->after_symbol[s]);
  }
  if (has_pairs) write_pair_rows(model, rows, seen);
  free(seen);
  return true;
}
