#include "lists/field.h"

#include "lists/number.h"

enum { LONGEST_NUMBER = 32 };

static bool take_suffix(pws_span *text, const char *suffix) {
  size_t size = strlen(suffix);
  if (text->size < size ||
      !pws_span_starts_with(pws_span_after(*text, text->size - size), suffix)) {
    return false;
  }
  text->size -= size;
  return true;
}

static void skip_trailing_spaces(pws_span *text) {
  while (text->size > 0 && text->bytes[text->size - 1] == ' ') text->size--;
}

static void skip_leading_spaces(pws_span *text) {
  while (pws_span_take(text, " ")) continue;
}

static bool take_fixed(pws_span *line, uint32_t *number, size_t width) {
  if (line->size < width || !pws_is_digit(line->bytes[width - 1])) return false;
  if (!pws_number_read(pws_span_before(*line, width), number)) return false;
  *line = pws_span_after(*line, width);
  return true;
}

static bool take_first(pws_span *line, uint32_t *number, const pws_field *field) {
  bool is_indented = pws_span_starts_with(*line, " ");
  skip_leading_spaces(line);
  if (!pws_span_take(line, field->outer)) return false;
  if (!pws_number_take(line, number, field->mark, field->grouped)) return false;
  if (line->size == 0) return is_indented; /* `uniq -c` on the empty line, then trimmed */
  if (field->mark[0] != ' ') skip_leading_spaces(line);
  return pws_span_take(line, field->mark);
}

/* The only letter in a number is that of an exponent. */
static bool may_be_in_number(pws_span text) {
  return !pws_is_ascii_letter(text.bytes[0]) || (text.size > 1 && text.bytes[1] == '+');
}

/* The longest number that ends the line and has the mark before it. */
static bool take_last(pws_span *line, uint32_t *number, const pws_field *field) {
  skip_trailing_spaces(line);
  if (!take_suffix(line, field->outer)) return false;
  bool is_spaced = strcmp(field->mark, " ") == 0;
  size_t at = line->size;
  while (at > 1 && line->size - at < LONGEST_NUMBER &&
         may_be_in_number(pws_span_after(*line, at - 1))) {
    at--;
  }
  for (; at < line->size; at++) {
    if (!pws_is_digit(line->bytes[at]) || pws_is_digit(line->bytes[at - 1])) continue;
    pws_span password = pws_span_before(*line, at);
    skip_trailing_spaces(&password);
    bool is_marked = is_spaced ? password.size < at : take_suffix(&password, field->mark);
    pws_span rest = pws_span_after(*line, at);
    if (!is_marked || !pws_number_take(&rest, number, field->mark, field->grouped) || rest.size > 0)
      continue;
    *line = password;
    return true;
  }
  return false;
}

bool pws_field_take(pws_span *line, uint32_t *number, const pws_field *field) {
  if (field->width) return take_fixed(line, number, field->width);
  pws_span rest = *line;
  if (!(field->first ? take_first : take_last)(&rest, number, field)) return false;
  *line = field->padded ? pws_span_trim(rest) : rest;
  return true;
}

bool pws_field_has_title(pws_span line, const pws_field *field) {
  bool has_mark = false;
  for (; line.size > 0; line = pws_span_after(line, 1)) {
    if (pws_is_digit(line.bytes[0])) return false;
    has_mark |= pws_span_starts_with(line, field->mark);
  }
  return has_mark;
}
