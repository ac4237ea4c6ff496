/* The character model: how many bits of surprise a string holds for someone who knows the list.
 *
 * A byte maps to one of 38 symbols. A row of the model gives each symbol a cost in whole bits, like
 * the lengths of a prefix code. The previous symbol chooses the row, unless the previous two have
 * earned one of their own. */
#ifndef PWS_MODEL_H
#define PWS_MODEL_H

#include "filter/format/bytes.h"
#include "filter/model/branchless.h"
#include "pwsieve/filter.h"

enum {
  PWS_SYMBOL_EDGE = 0, /* before the first byte and after the last */
  PWS_SYMBOL_A = 1,
  PWS_SYMBOL_ZERO = 27,
  PWS_SYMBOL_OTHER = 37,
  PWS_SYMBOLS = 38,
  PWS_PAIRS = PWS_SYMBOLS * PWS_SYMBOLS,
  PWS_ROW_SIZE = PWS_SYMBOLS / 2, /* a cost takes four bits */
  PWS_MAX_SYMBOL_COST = 15,
  PWS_OTHER_BITS = 5, /* added for saying which byte PWS_SYMBOL_OTHER stands for */
  PWS_MAX_MODEL_ROWS = 256,
};

/* The last two symbols seen. All zero at the start of a string. */
typedef struct {
  uint32_t before, last;
} pws_history;

extern const uint8_t pws_symbols[256];

PWS_INLINE pws_history pws_history_push(pws_history history, uint32_t symbol) {
  return (pws_history){history.last, symbol};
}

PWS_INLINE uint32_t pws_history_pair(pws_history history) {
  return history.before * PWS_SYMBOLS + history.last;
}

PWS_INLINE const uint8_t *pws_model_row(const pws_model *model, pws_history history) {
  uint32_t pair_row = model->pairs[pws_history_pair(history)]; /* 0 if the pair has none */
  uint32_t row = pair_row | pws_only_if(pair_row == 0, history.last);
  return model->rows + (size_t)row * PWS_ROW_SIZE;
}

PWS_INLINE uint32_t pws_row_cost(const uint8_t *row, uint32_t symbol) {
  uint32_t shift = symbol % 2 * 4; /* an odd symbol has the high half of its byte */
  uint32_t cost = (row[symbol / 2] >> shift) & PWS_MAX_SYMBOL_COST;
  return cost + (symbol == PWS_SYMBOL_OTHER ? PWS_OTHER_BITS : 0);
}

/* Takes a model of `rows` rows from the cursor, or fails if it is malformed. */
bool pws_model_open(pws_model *model, pws_cursor *cursor, uint32_t rows);

/* The cost of the string's symbols and of its end. */
uint32_t pws_model_surprisal(const pws_model *model, const uint8_t *text, size_t size);

#endif
