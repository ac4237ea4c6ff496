/* The lines of a list, and the forms that a password takes on one. */
#ifndef PWS_LINE_H
#define PWS_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Bytes that whoever holds them may change in place. */
typedef struct {
  uint8_t *bytes;
  size_t size;
} pws_span;

static inline bool pws_is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }
static inline bool pws_is_ascii_letter(uint8_t byte) { return (uint8_t)((byte | 0x20) - 'a') < 26; }
static inline bool pws_is_blank(uint8_t byte) { return byte == ' ' || byte == '\t'; }

static inline pws_span pws_span_before(pws_span text, size_t at) {
  return (pws_span){text.bytes, at};
}

static inline pws_span pws_span_after(pws_span text, size_t at) {
  return (pws_span){text.bytes + at, text.size - at};
}

static inline bool pws_span_starts_with(pws_span text, const char *prefix) {
  for (size_t i = 0; prefix[i]; i++) {
    if (i == text.size || text.bytes[i] != (uint8_t)prefix[i]) return false;
  }
  return true;
}

/* Takes the prefix off the text, if the text starts with it. */
static inline bool pws_span_take(pws_span *text, const char *prefix) {
  if (!pws_span_starts_with(*text, prefix)) return false;
  *text = pws_span_after(*text, strlen(prefix));
  return true;
}

static inline size_t pws_span_count(pws_span text, uint8_t byte) {
  size_t count = 0;
  for (size_t i = 0; i < text.size; i++) count += text.bytes[i] == byte;
  return count;
}

/* Without the spaces and tabs at its ends. */
pws_span pws_span_trim(pws_span text);

/* Takes the first line off `text`, without its end (LF, CRLF or CR) or a byte-order mark. False if
 * there is none, or if it may go on in text that is yet to come. */
bool pws_line_take(pws_span *line, pws_span *text, bool more_to_come);

bool pws_line_is_comment(pws_span line);

/* The word on a line of a Hunspell dictionary, less its flags and fields. Unescapes in place. */
pws_span pws_line_stem(pws_span line);

bool pws_is_quoted(pws_span text);

/* Whether every byte is a hexadecimal digit. */
bool pws_is_hex(pws_span text);

/* Decodes hashcat's `$HEX[6b6579]` in place. Anything else stands for itself. */
pws_span pws_decode_hex(pws_span password);

#endif
