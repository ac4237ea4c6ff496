/* The syntax of one line of a list. */
#ifndef PWS_LINE_H
#define PWS_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bytes that whoever holds them may change in place. */
typedef struct {
  uint8_t *bytes;
  size_t size;
} pws_span;

/* Where the lines of a file keep their counts. */
typedef struct {
  uint8_t separator; /* 0 in a file without counts */
  bool count_first;
} pws_layout;

/* Takes the first line off `text`, without its end (LF, CRLF or CR) or a byte-order mark. False if
 * there is none, or if it may go on in text that is yet to come. */
bool pws_line_take(pws_span *line, pws_span *text, bool more_to_come);

bool pws_line_is_comment(pws_span line);

/* Takes the count off the line, which leaves the password. False, with the line unchanged, if it
 * does not have this layout. Counts stop at UINT32_MAX. */
bool pws_line_take_count(pws_span *line, uint32_t *count, pws_layout layout);

/* Whether a first line that has no count could be the titles of the two columns. */
bool pws_line_is_header(pws_span line, uint8_t separator);

bool pws_is_quoted(pws_span text);

/* Whether every byte is a hexadecimal digit. */
bool pws_is_hex(pws_span text);

/* Decodes hashcat's `$HEX[6b6579]` in place. Anything else stands for itself. */
pws_span pws_decode_hex(pws_span password);

#endif
