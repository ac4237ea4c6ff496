#include "filter/model/model.h"

/* a to z, then 0 to 9, then all else. */
/* clang-format off */
const uint8_t pws_symbols[256] = {
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15,
    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
    37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37, 37,
};
/* clang-format on */

/* Stands in for a table that the file leaves out, which spares each step a branch. */
static const uint8_t NO_PAIRS[PWS_PAIRS];

bool pws_model_open(pws_model *model, pws_cursor *cursor, uint32_t rows) {
  if (rows < PWS_SYMBOLS || rows > PWS_MAX_MODEL_ROWS) return false;
  model->rows = pws_cursor_take(cursor, (uint64_t)rows * PWS_ROW_SIZE);
  if (!model->rows) return false;
  model->pairs = NO_PAIRS;
  if (rows == PWS_SYMBOLS) return true;

  model->pairs = pws_cursor_take(cursor, PWS_PAIRS);
  if (!model->pairs) return false;
  for (size_t i = 0; i < PWS_PAIRS; i++) {
    if (model->pairs[i] >= rows) return false;
  }
  return true;
}

uint32_t pws_model_surprisal(const pws_model *model, const uint8_t *text, size_t size) {
  pws_history history = {0};
  uint32_t bits = 0;
  for (size_t i = 0; i < size; i++) {
    uint32_t symbol = pws_symbols[text[i]];
    bits += pws_row_cost(pws_model_row(model, history), symbol);
    history = pws_history_push(history, symbol);
  }
  return bits + pws_row_cost(pws_model_row(model, history), PWS_SYMBOL_EDGE);
}
