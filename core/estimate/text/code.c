#include "estimate/text/code.h"

uint32_t pws_next_code(const uint8_t **next, const uint8_t *end) {
  uint32_t code = *(*next)++;
  if (code < 0xc0) return code;
  code &= 0x1fU >> (code >= 0xe0) >> (code >= 0xf0);
  while (*next < end && **next >> 6 == 2) code = (code << 6 | (*(*next)++ & 0x3fU)) & 0x1fffff;
  return code < 0x80 ? 0xfffd : pws_plain_digit(code);
}

uint32_t pws_put_code(uint8_t *bytes, uint32_t code) {
  *bytes = (uint8_t)code;
  if (code < 0x80) return 1;
  uint32_t more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  for (uint32_t i = more; i > 0; i--, code >>= 6) bytes[i] = 0x80 | (code & 0x3f);
  bytes[0] = (uint8_t)(0xff80 >> more | code);
  return more + 1;
}

uint32_t pws_class_of(uint32_t code) {
  if (pws_is_latin(code)) return PWS_LETTERS;
  if (pws_is_digit(code)) return PWS_DIGITS;
  return code < 0xc0 || code - 0x2010 < 0xbf0 || code - 0x1f000 < 0xb00 ? PWS_SIGNS : PWS_LETTERS;
}

/* What takes no room on a screen: a soft hyphen, a zero-width space or joiner, a mark of direction,
 * a variation selector, a byte-order mark. */
static bool is_invisible(uint32_t code) {
  return code == 0xad || code - 0x200b < 5 || code - 0x202a < 5 || code - 0x2060 < 16 ||
         code - 0xfe00 < 16 || code == 0xfeff;
}

bool pws_is_accent(uint32_t code) {
  return code - 0x300 < 0x70 || code - 0x5b0 < 0x18 || code - 0x64b < 8 || is_invisible(code);
}
