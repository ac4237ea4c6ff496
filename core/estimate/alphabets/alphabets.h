/* What the world's alphabets and keyboards say about one character. The tables are asked about a
 * code point of folded text that is not ASCII. */
#ifndef PWS_ALPHABETS_H
#define PWS_ALPHABETS_H

#include <stdbool.h>

#include "filter/format/bytes.h"

PWS_INLINE bool pws_is_ascii(uint32_t code) { return code < 0x80; }

/* Both ends count. Below `first` the difference wraps round, so one comparison is enough. */
PWS_INLINE bool pws_is_between(uint32_t code, uint32_t first, uint32_t last) {
  return code - first <= last - first;
}

/* Accented Latin letters and combining accents; symbols, emoji and rare alphabets. Other ids are
 * only for comparing. */
enum { PWS_ALPHABET_LATIN, PWS_ALPHABET_SYMBOLS };

/* A writing system, which Unicode calls a script. */
typedef struct {
  uint8_t id;
  uint8_t cost; /* log2 of the number of its letters in real use, in eighths of a bit */
} pws_alphabet;

pws_alphabet pws_alphabet_of(uint32_t code);

/* The ASCII digit for a decimal digit, and otherwise the code itself. */
uint32_t pws_plain_digit(uint32_t code);

/* A number that rises by 1 along an alphabet, a syllabary or the numerals, in the order that people
 * learn them. A variant shares the place of a neighbour: ґ has that of г, が of か, and ñ of n. */
uint32_t pws_alphabet_place(uint32_t code);

/* Writes the unshifted QWERTY keys that type it on its alphabet's standard keyboard, and returns
 * how many: 0 if there are none. */
uint32_t pws_keys_for(uint32_t code, uint8_t keys[5]);

/* Writes a Latin letter's ASCII form, and returns its length: 0 for any other character. */
uint32_t pws_unaccented(uint32_t code, uint8_t letters[2]);

/* The first letter of that form, or the one key that types it; or else the code itself, which
 * may be ASCII. */
uint32_t pws_plain_letter(uint32_t code);

#endif
