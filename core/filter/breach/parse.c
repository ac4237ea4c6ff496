#include "filter/breach/parse.h"

#include <string.h>

enum { HASH_DIGITS = 40, PREFIX_DIGITS = 5, NTLM_DIGITS = 32, NTLM_SUFFIX_DIGITS = 27 };

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* The top bit of each byte says whether that byte of `x`, if it is ASCII, is in the range. */
static uint64_t within(uint64_t x, uint8_t low, uint8_t high) {
  return (x + EACH_BYTE(0x80U - low)) & ~(x + EACH_BYTE(0x7fU - high));
}

/* Decodes 40 hex digits, eight at a time. Fails if any byte is something else. */
static bool decode(uint8_t *digest, const uint8_t *digits) {
  uint64_t valid = EACH_BYTE(0x80);
  for (unsigned i = 0; i < HASH_DIGITS / 8; i++) {
    uint64_t x = pws_load64(digits + 8 * i);
    valid &= ~x & (within(x, '0', '9') | within(x | EACH_BYTE(0x20), 'a', 'f'));
    x = (x & EACH_BYTE(0x0f)) + (x >> 6 & EACH_BYTE(1)) * 9;
    x = (x << 4 | x >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    x = (x | x >> 8) & UINT64_C(0x0000ffff0000ffff);
    pws_store32(digest + 4 * i, (uint32_t)(x | x >> 16));
  }
  return valid == EACH_BYTE(0x80);
}

static bool is_digit(uint8_t byte) { return (uint8_t)(byte - '0') < 10; }
static bool is_hex(uint8_t byte) { return is_digit(byte) || (uint8_t)((byte | 0x20) - 'a') < 6; }
static bool is_space(uint8_t byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

/* The functions from here on may look at any byte up to a line feed, as one always follows. */

static bool take(const uint8_t **at, const char *expected) {
  const uint8_t *next = *at;
  for (; *expected; expected++) {
    if (*next++ != (uint8_t)*expected) return false;
  }
  *at = next;
  return true;
}

/* Files that were joined end to end have a byte order mark wherever one of them began. */
static const uint8_t *skip_blanks(const uint8_t *at) {
  for (;;) {
    if (is_space(*at))
      at++;
    else if (!take(&at, "\xef\xbb\xbf"))
      return at;
  }
}

static bool take_digest(uint8_t *digest, const uint8_t **at, size_t left, uint32_t prefix) {
  const uint8_t *digits = *at;
  if (left > HASH_DIGITS && !is_hex(digits[HASH_DIGITS]) && decode(digest, digits)) {
    *at += HASH_DIGITS;
    return true;
  }
  if (prefix == PWS_NO_PREFIX || left <= PWS_SUFFIX_DIGITS || is_hex(digits[PWS_SUFFIX_DIGITS])) {
    return false;
  }
  uint8_t whole[HASH_DIGITS];
  for (unsigned i = PREFIX_DIGITS; i--; prefix >>= 4) {
    whole[i] = (uint8_t) "0123456789abcdef"[prefix & 15];
  }
  memcpy(whole + PREFIX_DIGITS, digits, PWS_SUFFIX_DIGITS);
  if (!decode(digest, whole)) return false;
  *at += PWS_SUFFIX_DIGITS;
  return true;
}

static bool take_count(uint32_t *count, const uint8_t **at) {
  const uint8_t *next = *at;
  while (is_space(*next)) next++;
  if (!is_digit(*next)) return false;
  uint64_t value = 0;
  for (; is_digit(*next); next++) {
    value = value * 10 + *next - '0';
    if (value > UINT32_MAX) value = UINT32_MAX;
  }
  *count = (uint32_t)value;
  *at = next;
  return true;
}

static pws_parse_problem diagnose(const uint8_t *line) {
  size_t digits = 0;
  while (is_hex(line[digits])) digits++;
  uint8_t after = *skip_blanks(line + digits);
  if (after != ':' && after != '\n') return PWS_PARSE_NOT_A_HASH;
  if (digits == NTLM_DIGITS || digits == NTLM_SUFFIX_DIGITS) return PWS_PARSE_NTLM;
  return digits == PWS_SUFFIX_DIGITS ? PWS_PARSE_SUFFIX_ALONE : PWS_PARSE_NOT_A_HASH;
}

/* Moves `*at` to the line's line feed. `end` follows the last one in the text. */
static pws_parse_problem parse_line(pws_parse_tally *tally, pws_record *records, const uint8_t **at,
                                    const uint8_t *end, uint32_t prefix) {
  uint8_t digest[PWS_SHA1_SIZE];
  *at = skip_blanks(*at);
  if (take_digest(digest, at, (size_t)(end - *at), prefix)) {
    uint32_t count = 1;
    if (take(at, ":") && !take_count(&count, at)) return PWS_PARSE_BAD_COUNT;
    *at = skip_blanks(*at);
    if (**at != '\n') return PWS_PARSE_BAD_COUNT;
    if (count == 0) {
      tally->padding++;
    } else {
      records[tally->records++] =
          (pws_record){pws_breach_hash(digest), pws_breach_prefix(digest), count};
    }
  } else if (**at == '\n') {
    tally->blank++;
  } else if (take(at, "#!comment:")) {
    while (**at != '\n') ++*at;
    tally->comments++;
  } else {
    return diagnose(*at);
  }
  return PWS_PARSE_OK;
}

pws_parse_problem pws_breach_parse(pws_parse_tally *tally, pws_record *records, const uint8_t *text,
                                   size_t size, uint32_t prefix) {
  size_t used = size;
  while (used > 0 && text[used - 1] != '\n') used--;
  *tally = (pws_parse_tally){.used = (uint32_t)used};
  for (const uint8_t *at = text; at < text + used; at++, tally->lines++) {
    const uint8_t *line = at;
    pws_parse_problem problem = parse_line(tally, records, &at, text + used, prefix);
    if (problem != PWS_PARSE_OK) return problem;
    if (at - line > PWS_MAX_HASH_LINE_SIZE) return PWS_PARSE_LONG_LINE;
  }
  return size - used > PWS_MAX_HASH_LINE_SIZE ? PWS_PARSE_LONG_LINE : PWS_PARSE_OK;
}
