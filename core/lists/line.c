#include "lists/line.h"

pws_span pws_span_trim(pws_span text) {
  while (text.size > 0 && pws_is_blank(text.bytes[text.size - 1])) text.size--;
  while (text.size > 0 && pws_is_blank(text.bytes[0])) text = pws_span_after(text, 1);
  return text;
}

bool pws_line_take(pws_span *line, pws_span *text, bool more_to_come) {
  size_t size = 0;
  while (size < text->size && text->bytes[size] != '\n' && text->bytes[size] != '\r') size++;
  if (text->size == 0 || (more_to_come && size + 2 > text->size)) return false;

  *line = (pws_span){text->bytes, size};
  *text = pws_span_after(*text, size);
  pws_span_take(text, "\r");
  pws_span_take(text, "\n");
  /* On any line, as files that were joined end to end have a mark each. */
  pws_span_take(line, "\xef\xbb\xbf");
  return true;
}

bool pws_line_is_comment(pws_span line) { return pws_span_starts_with(line, "#!comment:"); }

/* A field follows a tab, or a space if it has a tag such as `po:`. */
static bool starts_field(pws_span text) {
  return text.bytes[0] == '\t' || (text.size > 3 && text.bytes[0] == ' ' && text.bytes[3] == ':');
}

pws_span pws_line_stem(pws_span line) {
  pws_span stem = {line.bytes, 0};
  for (; line.size > 0 && !starts_field(line); line = pws_span_after(line, 1)) {
    if (line.bytes[0] == '/' && stem.size > 0) break;
    if (pws_span_starts_with(line, "\\/")) line = pws_span_after(line, 1);
    stem.bytes[stem.size++] = line.bytes[0];
  }
  return pws_span_trim(stem);
}

bool pws_is_quoted(pws_span text) {
  return text.size > 2 && text.bytes[0] == '"' && text.bytes[text.size - 1] == '"';
}

/* 16 or more for a byte that is no hexadecimal digit. */
static uint32_t hex_value(uint8_t byte) {
  return pws_is_digit(byte) ? (uint8_t)(byte - '0') : (uint8_t)((byte | 0x20) - 'a') + 10U;
}

bool pws_is_hex(pws_span text) {
  for (size_t i = 0; i < text.size; i++) {
    if (hex_value(text.bytes[i]) >= 16) return false;
  }
  return true;
}

pws_span pws_decode_hex(pws_span password) {
  pws_span digits = password;
  if (!pws_span_take(&digits, "$HEX[") || password.bytes[password.size - 1] != ']') return password;
  digits.size--;
  if (digits.size % 2 != 0 || !pws_is_hex(digits)) return password;

  password.size = digits.size / 2;
  for (size_t i = 0; i < password.size; i++) {
    password.bytes[i] =
        (uint8_t)(hex_value(digits.bytes[2 * i]) << 4 | hex_value(digits.bytes[2 * i + 1]));
  }
  return password;
}
