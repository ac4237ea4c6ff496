#include "lists/line.h"

#include <string.h>

static bool is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }

static pws_span after(pws_span text, size_t size) {
  return (pws_span){text.bytes + size, text.size - size};
}

static bool starts_with(pws_span text, const char *prefix) {
  size_t size = strlen(prefix);
  return text.size >= size && text.bytes[0] == (uint8_t)prefix[0] &&
         memcmp(text.bytes, prefix, size) == 0;
}

bool pws_line_take(pws_span *line, pws_span *text, bool more_to_come) {
  size_t size = 0;
  while (size < text->size && text->bytes[size] != '\n' && text->bytes[size] != '\r') size++;
  if (text->size == 0 || (more_to_come && size + 2 > text->size)) return false;

  *line = (pws_span){text->bytes, size};
  *text = after(*text, size);
  if (starts_with(*text, "\r")) *text = after(*text, 1);
  if (starts_with(*text, "\n")) *text = after(*text, 1);
  /* On any line, as files that were joined end to end have a mark each. */
  if (starts_with(*line, "\xef\xbb\xbf")) *line = after(*line, 3);
  return true;
}

bool pws_line_is_comment(pws_span line) { return starts_with(line, "#!comment:"); }

static pws_span skip_spaces(pws_span text) {
  while (starts_with(text, " ")) text = after(text, 1);
  return text;
}

/* Takes spaces and then at least one digit off the front. */
static bool take_number(pws_span *text, uint32_t *number) {
  *text = skip_spaces(*text);
  size_t digits = 0;
  uint64_t value = 0;
  for (; digits < text->size && is_digit(text->bytes[digits]); digits++) {
    value = value * 10 + (uint8_t)(text->bytes[digits] - '0');
    if (value > UINT32_MAX) value = UINT32_MAX;
  }
  *text = after(*text, digits);
  *number = (uint32_t)value;
  return digits > 0;
}

static bool take_first_count(pws_span *line, uint32_t *count, uint8_t separator) {
  pws_span rest = *line;
  if (!take_number(&rest, count)) return false;
  if (rest.size == 0 && line->bytes[0] == ' ') { /* `uniq -c` on the empty line, then trimmed */
    *line = rest;
    return true;
  }
  if (rest.size == 0 || rest.bytes[0] != separator) return false;
  *line = after(rest, 1);
  return true;
}

static bool take_last_count(pws_span *line, uint32_t *count, uint8_t separator) {
  size_t start = line->size;
  while (start > 0 && line->bytes[start - 1] == ' ') start--;
  while (start > 0 && line->bytes[start - 1] != separator) start--;
  pws_span rest = after(*line, start);
  if (start == 0 || !take_number(&rest, count) || skip_spaces(rest).size > 0) return false;
  line->size = start - 1;
  while (separator == ' ' && line->size > 0 && line->bytes[line->size - 1] == ' ') line->size--;
  return true;
}

bool pws_line_take_count(pws_span *line, uint32_t *count, pws_layout layout) {
  return layout.count_first ? take_first_count(line, count, layout.separator)
                            : take_last_count(line, count, layout.separator);
}

bool pws_line_is_header(pws_span line, uint8_t separator) {
  for (size_t i = 0; i < line.size; i++) {
    if (is_digit(line.bytes[i])) return false;
  }
  return memchr(line.bytes, separator, line.size) != NULL;
}

bool pws_is_quoted(pws_span text) {
  return text.size > 2 && text.bytes[0] == '"' && text.bytes[text.size - 1] == '"';
}

/* 16 or more for a byte that is no hexadecimal digit. */
static uint32_t hex_value(uint8_t byte) {
  return is_digit(byte) ? (uint8_t)(byte - '0') : (uint8_t)((byte | 0x20) - 'a') + 10U;
}

bool pws_is_hex(pws_span text) {
  for (size_t i = 0; i < text.size; i++) {
    if (hex_value(text.bytes[i]) >= 16) return false;
  }
  return true;
}

pws_span pws_decode_hex(pws_span password) {
  static const char opening[] = "$HEX[";
  if (!starts_with(password, opening) || password.bytes[password.size - 1] != ']') return password;
  pws_span digits = after(password, strlen(opening));
  digits.size--;
  if (digits.size % 2 != 0 || !pws_is_hex(digits)) return password;

  password.size = digits.size / 2;
  for (size_t i = 0; i < password.size; i++) {
    password.bytes[i] =
        (uint8_t)(hex_value(digits.bytes[2 * i]) << 4 | hex_value(digits.bytes[2 * i + 1]));
  }
  return password;
}
