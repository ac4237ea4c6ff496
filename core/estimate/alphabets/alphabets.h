/* What the world's scripts and keyboards say about one character. `code` is a code point of folded
 * text, 0x80 or above. */
#ifndef PWS_ALPHABETS_H
#define PWS_ALPHABETS_H

#include <stdint.h>

/* Accented Latin letters and combining accents; symbols, emoji and rare scripts. Other ids are only
 * for comparing. */
enum { PWS_SCRIPT_LATIN, PWS_SCRIPT_SYMBOLS };

typedef struct {
  uint8_t id;
  uint8_t cost; /* log2 of the size of its alphabet in real use, in eighths of a bit */
} pws_script;

#define PWS_LATIN ((pws_script){PWS_SCRIPT_LATIN, 38}) /* a to z */

pws_script pws_script_of(uint32_t code);

/* The ASCII digit for a decimal digit, and otherwise the code itself. */
uint32_t pws_plain_digit(uint32_t code);

/* A number that rises by 1 along an alphabet, a syllabary or the numerals, in the order that people
 * learn them. A variant shares the place of a neighbour: ґ has that of г, が of か, and ñ of n. */
uint32_t pws_alphabet_place(uint32_t code);

/* Writes the unshifted QWERTY keys that type it on its script's standard keyboard, and returns how
 * many: 0 if there are none. */
uint32_t pws_keys_for(uint32_t code, uint8_t keys[5]);

/* Writes a Latin letter's ASCII form, and returns its length: 0 for any other character. */
uint32_t pws_unaccented(uint32_t code, uint8_t letters[2]);

/* The first letter of that form, or the one key that types it; or else the code itself, which
 * may be ASCII. */
uint32_t pws_plain_letter(uint32_t code);

#endif
