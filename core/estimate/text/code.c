#include "estimate/text/code.h"

/* Beyond ASCII, UTF-8 is a lead byte and then up to three continuations, each 10xxxxxx:
 *
 *     110xxxxx  up to U+07FF        1110xxxx  up to U+FFFF        11110xxx  the rest
 */
enum { CONTINUATION = 0x80, LEAD_OF_2 = 0xc0, LEAD_OF_3 = 0xe0, LEAD_OF_4 = 0xf0 };
enum { CONTINUATION_BITS = 6, CONTINUATION_MASK = 0x3f, CODE_MASK = 0x1fffff };
enum { REPLACEMENT_CHARACTER = 0xfffd };

static bool is_continuation(uint32_t byte) { return (byte & LEAD_OF_2) == CONTINUATION; }

/* Not inlined: it has many callers, and those in a hurry take ASCII themselves. */
__attribute__((noinline)) uint32_t pws_next_code(const uint8_t **next, const uint8_t *end) {
  uint32_t lead = *(*next)++;
  if (lead < LEAD_OF_2) return lead;
  uint32_t code = lead & (lead < LEAD_OF_4 ? 0x1f : 0x07);
  while (*next < end && is_continuation(**next))
    code = (code << CONTINUATION_BITS | (*(*next)++ & CONTINUATION_MASK)) & CODE_MASK;
  return pws_is_ascii(code) ? REPLACEMENT_CHARACTER : pws_plain_digit(code);
}

uint32_t pws_put_code(uint8_t *bytes, uint32_t code) {
  uint32_t size = 1, lead = 0;
  if (code > 0x7f) size = 2, lead = LEAD_OF_2;
  if (code > 0x7ff) size = 3, lead = LEAD_OF_3;
  if (code > 0xffff) size = 4, lead = LEAD_OF_4;
  for (uint32_t i = size - 1; i > 0; i--, code >>= CONTINUATION_BITS)
    bytes[i] = CONTINUATION | (code & CONTINUATION_MASK);
  bytes[0] = (uint8_t)(lead | code);
  return size;
}

uint32_t pws_unleet(uint32_t code) {
  /* clang-format off */
  /*                              !"#$%&'()*+,-./0123456789:;<=>?@ */
  static const char LETTERS[] = "i\"#s%&'c)*t,-./oi2easgtbg:;<=>?a";
  /* clang-format on */
  return pws_is_between(code, '!', '@') ? (uint8_t)LETTERS[code - '!'] : code;
}

uint32_t pws_unshift(uint32_t code) {
  static const char SYMBOLS[] = ":{}<>\"`~", KEYS[] = ";[],.'tt";
  if (pws_is_latin(code)) return code;
  for (size_t i = 0; SYMBOLS[i]; i++) {
    if (code == (uint8_t)SYMBOLS[i]) return (uint8_t)KEYS[i];
  }
  return code;
}

uint32_t pws_class_of(uint32_t code) {
  if (pws_is_latin(code)) return PWS_CLASS_LETTER;
  if (pws_is_digit(code)) return PWS_CLASS_DIGIT;
  bool is_symbol = code < U'À' ||                          /* the rest of ASCII and Latin-1 */
                   pws_is_between(code, 0x2010, 0x2bff) || /* punctuation, arrows, dingbats... */
                   pws_is_between(code, 0x1f000, 0x1faff); /* emoji */
  return is_symbol ? PWS_CLASS_SYMBOL : PWS_CLASS_LETTER;
}

bool pws_is_separator(uint32_t code) {
  return code == ' ' || code == '-' || code == '.' || code == '_';
}

static bool is_invisible(uint32_t code) {
  return code == 0xad ||                         /* a soft hyphen */
         pws_is_between(code, 0x200b, 0x200f) || /* zero-width spaces and joiners */
         pws_is_between(code, 0x202a, 0x202e) || /* marks of direction */
         pws_is_between(code, 0x2060, 0x206f) || /* more of both */
         pws_is_between(code, 0xfe00, 0xfe0f) || /* variation selectors */
         code == 0xfeff;                         /* a byte-order mark */
}

bool pws_is_accent(uint32_t code) {
  return pws_is_between(code, 0x300, 0x36f) || /* combining accents */
         pws_is_between(code, 0x5b0, 0x5c7) || /* Hebrew vowels */
         pws_is_between(code, 0x64b, 0x652) || /* Arabic vowels */
         is_invisible(code);
}
