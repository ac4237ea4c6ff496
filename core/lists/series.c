#include "lists/series.h"

#include "lists/sample.h"

void pws_series_add(pws_series *series, uint32_t number) {
  if (series->length++ == 0) {
    series->first = number;
  } else {
    series->rises += number > series->last;
    series->steps += number == series->last + 1;
    series->falls += number < series->last;
  }
  series->sum += number;
  series->last = number;
  if (number > series->greatest) series->greatest = number;
}

bool pws_series_counts_up(const pws_series *series, size_t min_steps) {
  return series->steps >= min_steps &&
         (2 * series->steps > series->length || series->steps + 1 == series->length);
}

bool pws_series_dwindles(const pws_series *series) {
  return series->length >= PWS_MANY_LINES && series->rises == 0 && series->first / 2 > series->last;
}

/* As people and spreadsheets write them, but with ASCII in lower case. */
static const char *const TOTAL_LABELS[] = {
    "total",          "totals", "grand total", "sum",   "summe", "gesamt",
    "gesamtergebnis", "totale", "totaal",      "somme", "suma",  "razem",
    "Итого",          "Всего",  "合计",        "总计",  "合計",
};

static bool is_label(pws_span text, const char *label) {
  if (text.size != strlen(label)) return false;
  for (size_t i = 0; i < text.size; i++) {
    uint8_t byte = text.bytes[i];
    if ((byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte) != (uint8_t)label[i]) return false;
  }
  return true;
}

static bool says_total(pws_span text) {
  text = pws_span_trim(text);
  if (text.size > 0 && text.bytes[text.size - 1] == ':') text.size--;
  for (size_t i = 0; i < sizeof TOTAL_LABELS / sizeof *TOTAL_LABELS; i++) {
    if (is_label(text, TOTAL_LABELS[i])) return true;
  }
  return false;
}

/* `total` is a password too, and a count may equal a sum by chance. Both at once are no chance. */
pws_total_kind pws_series_total(const pws_series *above, pws_span label, uint32_t number) {
  if (number <= above->greatest || above->length < 2 || label.size > PWS_LONGEST_TOTAL_LABEL) {
    return PWS_NO_TOTAL;
  }
  bool adds_up = number == above->sum;
  if (says_total(label)) return adds_up ? PWS_TOTAL : PWS_TOTAL_IF_LAST;
  /* Small counts add up by chance too often. */
  return adds_up && above->length > 2 && number >= 100 ? PWS_TOTAL_IF_LAST : PWS_NO_TOTAL;
}
