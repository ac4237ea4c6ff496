#include "lists/number.h"

/* The last four are a no-break space, a thin space, a narrow one and a curly apostrophe. */
static const char *const THOUSANDS_SEPARATORS[] = {
    ",", ".", " ", "'", "_", "\xc2\xa0", "\xe2\x80\x89", "\xe2\x80\xaf", "\xe2\x80\x99",
};

static uint32_t append(uint32_t number, uint8_t digit) {
  uint64_t value = (uint64_t)number * 10 + (uint8_t)(digit - '0');
  return value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
}

/* Appends the digits at the front to the number, and says how many there were. */
static size_t take_digits(pws_span *text, uint32_t *number) {
  size_t digits = 0;
  while (digits < text->size && pws_is_digit(text->bytes[digits])) {
    *number = append(*number, text->bytes[digits++]);
  }
  *text = pws_span_after(*text, digits);
  return digits;
}

static bool take_e(pws_span *text) {
  return pws_span_take(text, "e+") || pws_span_take(text, "E+");
}

/* Groups of three digits. In India, all but the last have two. */
static bool take_groups(pws_span *text, uint32_t *number, const char *separator) {
  size_t size = text->size;
  pws_span rest = *text;
  for (uint32_t value = *number; pws_span_take(&rest, separator);) {
    size_t digits = take_digits(&rest, &value);
    if (digits == 2 && separator[0] == ',') continue;
    if (digits != 3 || take_e(&rest)) break;
    *text = rest;
    *number = value;
  }
  return text->size < size;
}

/* A fraction, an exponent or both, if they leave the number whole. A fraction alone has at most two
 * zeros, as three are a group of thousands. */
static void take_decimals(pws_span *text, uint32_t *number, bool may_have_point) {
  pws_span rest = *text;
  uint32_t ignored = 0;
  uint32_t exponent = 0;
  bool has_point = may_have_point && (pws_span_take(&rest, ".") || pws_span_take(&rest, ","));
  const uint8_t *fraction = rest.bytes;
  size_t places = take_digits(&rest, &ignored);
  bool has_exponent = take_e(&rest);
  if (has_exponent && take_digits(&rest, &exponent) == 0) return;
  if ((has_point && places == 0) || (!has_exponent && places > 2) || exponent > 99) return;

  uint32_t value = *number;
  for (size_t i = 0; i < exponent; i++) value = append(value, i < places ? fraction[i] : '0');
  for (size_t i = exponent; i < places; i++) {
    if (fraction[i] != '0') return;
  }
  *text = rest;
  *number = value;
}

bool pws_number_take(pws_span *text, uint32_t *number, const char *mark, bool grouped) {
  *number = 0;
  size_t digits = take_digits(text, number);
  if (digits == 0 || text->size == 0) return digits > 0;

  bool may_go_on = digits <= 3 && *number > 0;
  for (size_t i = 0; may_go_on && i < sizeof THOUSANDS_SEPARATORS / sizeof(char *); i++) {
    const char *separator = THOUSANDS_SEPARATORS[i];
    if (text->bytes[0] != (uint8_t)separator[0]) continue;
    if (!grouped && strcmp(separator, mark) == 0) continue;
    may_go_on = !take_groups(text, number, separator);
  }
  take_decimals(text, number, text->size > 0 && text->bytes[0] != (uint8_t)mark[0]);
  return true;
}

bool pws_number_read(pws_span text, uint32_t *number) {
  text = pws_span_trim(text);
  return pws_number_take(&text, number, "", true) && text.size == 0;
}
