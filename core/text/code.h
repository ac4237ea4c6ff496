/* What there is to know of one code point of folded text. */
#ifndef PWS_CODE_H
#define PWS_CODE_H

#include "format/bytes.h"
#include "scripts/scripts.h"

#include <stdbool.h>

/* Takes a code point from UTF-8 that has a byte left, with a digit of any script as ASCII. Any
 * bytes give some code. */
uint32_t pws_next_code(const uint8_t **next, const uint8_t *end);

/* Writes a code point as UTF-8, and says in how many bytes. */
PWS_INLINE uint32_t pws_put_code(uint8_t *bytes, uint32_t code) {
  *bytes = (uint8_t)code;
  if (code < 0x80) return 1;
  uint32_t more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  for (uint32_t i = more; i > 0; i--, code >>= 6) bytes[i] = 0x80 | (code & 0x3f);
  bytes[0] = (uint8_t)(0xff80 >> more | code);
  return more + 1;
}

/* The letter that an ASCII character stands for in l33t, or else the code itself. */
uint32_t pws_unleet(uint32_t code);

PWS_INLINE bool pws_is_digit(uint32_t code) { return code - '0' < 10; }
PWS_INLINE bool pws_is_latin(uint32_t code) { return code - 'a' < 26; }

/* ASCII that is neither, and the curly apostrophe that phones type. */
PWS_INLINE bool pws_is_punctuation(uint32_t code) {
  return code < 0x80 ? !pws_is_digit(code) && !pws_is_latin(code) : code == 0x2019;
}

enum { PWS_DIGITS = 1, PWS_LETTERS = 2, PWS_SIGNS = 4 };

PWS_INLINE uint32_t pws_class_of(uint32_t code) {
  return pws_is_digit(code) ? PWS_DIGITS : pws_is_punctuation(code) ? PWS_SIGNS : PWS_LETTERS;
}

/* What people put between words. */
PWS_INLINE bool pws_is_joiner(uint32_t code) {
  return code == ' ' || code == '-' || code == '.' || code == '_';
}

/* A mark that words are also written without: an accent that had no letter to compose with, as in
 * the lower case of İ; a Hebrew or Arabic vowel; a zero-width joiner. */
static inline bool pws_is_accent(uint32_t code) {
  return code - 0x300 < 0x70 || code - 0x5b0 < 0x18 || code - 0x64b < 8 || code - 0x200c < 2;
}

#endif
