/* Reads, writes and classifies the code points of folded text. */
#ifndef PWS_CODE_H
#define PWS_CODE_H

#include "estimate/alphabets/alphabets.h"

enum { PWS_LONGEST_UTF8 = 4 }; /* of one code point, in bytes */

/* Takes a code point from UTF-8 that has a byte left, with a digit of any alphabet as ASCII. Any
 * bytes give some code. */
uint32_t pws_next_code(const uint8_t **next, const uint8_t *end);

/* The same, with no call for ASCII. */
PWS_INLINE uint32_t pws_take_code(const uint8_t **next, const uint8_t *end) {
  return pws_is_ascii(**next) ? *(*next)++ : pws_next_code(next, end);
}

/* Writes a code point as UTF-8, and says in how many bytes. */
uint32_t pws_put_code(uint8_t *bytes, uint32_t code);

/* The letter that an ASCII character stands for in l33t, or else the code itself. */
uint32_t pws_unleet(uint32_t code);

/* With the keyboard left on English, some capitals of other alphabets come out as symbols: Ж as a
 * colon. This gives the key of such a symbol's small letter, or else the code itself. For ё it
 * gives the key of е, as most writers take them for one letter. */
uint32_t pws_unshift(uint32_t code);

PWS_INLINE bool pws_is_digit(uint32_t code) { return pws_is_between(code, '0', '9'); }
PWS_INLINE bool pws_is_latin(uint32_t code) { return pws_is_between(code, 'a', 'z'); }

/* A symbol is an emoji, or a punctuation mark or sign of ASCII, of Latin-1 or of Unicode's blocks
 * for those. Whatever is neither a symbol nor a digit counts as a letter. These are flags. */
enum { PWS_NO_CLASS = 0, PWS_CLASS_DIGIT = 1, PWS_CLASS_LETTER = 2, PWS_CLASS_SYMBOL = 4 };
uint32_t pws_class_of(uint32_t code);

PWS_INLINE bool pws_is_symbol(uint32_t code) { return pws_class_of(code) == PWS_CLASS_SYMBOL; }

enum { PWS_CURLY_APOSTROPHE = 0x2019 }; /* which phones type for the straight one */

/* What people put between words. */
bool pws_is_separator(uint32_t code);

/* A mark that words are also written without: an accent that had no letter to compose with, as in
 * the lower case of İ; a Hebrew or Arabic vowel; anything invisible. */
bool pws_is_accent(uint32_t code);

#endif
