/* Reads, writes and classifies the code points of folded text. */
#ifndef PWS_CODE_H
#define PWS_CODE_H

#include "estimate/alphabets/alphabets.h"
#include "filter/format/bytes.h"

#include <stdbool.h>

/* Takes a code point from UTF-8 that has a byte left, with a digit of any script as ASCII. Any
 * bytes give some code. */
uint32_t pws_next_code(const uint8_t **next, const uint8_t *end);

/* The same, with no call for ASCII. */
PWS_INLINE uint32_t pws_take_code(const uint8_t **next, const uint8_t *end) {
  return **next < 0x80 ? *(*next)++ : pws_next_code(next, end);
}

/* Writes a code point as UTF-8, and says in how many bytes. */
uint32_t pws_put_code(uint8_t *bytes, uint32_t code);

/* The letter that an ASCII character stands for in l33t, or else the code itself. */
uint32_t pws_unleet(uint32_t code);

/* With the keyboard left on English, some capitals of other scripts come out as signs: Ж as a
 * colon. This gives the key of such a sign's small letter, or else the code itself. For ё it gives
 * the key of е, as most writers take them for one letter. */
uint32_t pws_unshift(uint32_t code);

PWS_INLINE bool pws_is_digit(uint32_t code) { return code - '0' < 10; }
PWS_INLINE bool pws_is_latin(uint32_t code) { return code - 'a' < 26; }

/* A sign is any punctuation or symbol: of ASCII, of Latin-1 or of Unicode's blocks for those, or an
 * emoji. Whatever is neither a sign nor a digit counts as a letter. */
enum { PWS_DIGITS = 1, PWS_LETTERS = 2, PWS_SIGNS = 4 };
uint32_t pws_class_of(uint32_t code);

PWS_INLINE bool pws_is_punctuation(uint32_t code) { return pws_class_of(code) == PWS_SIGNS; }

enum { PWS_CURLY_APOSTROPHE = 0x2019 }; /* which phones type for the straight one */

/* What people put between words. */
PWS_INLINE bool pws_is_joiner(uint32_t code) {
  return code == ' ' || code == '-' || code == '.' || code == '_';
}

/* A mark that words are also written without: an accent that had no letter to compose with, as in
 * the lower case of İ; a Hebrew or Arabic vowel; anything invisible. */
bool pws_is_accent(uint32_t code);

#endif
