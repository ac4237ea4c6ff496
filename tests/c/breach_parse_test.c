/* The parser of HASH:COUNT lines. */
#include <string.h>

#include "filter/breach/parse.h"
#include "test.h"

/* The SHA-1 of "password". */
#define PREFIX "5BAA6"
#define SUFFIX "1E4C9B93F3F0682250B6CF8331B7EE68FD8"
#define HASH PREFIX SUFFIX
#define BOM "\xef\xbb\xbf"

static pws_parse_tally tally;
static pws_record first;

/* In blocks of the exact sizes, so that the sanitizer sees any access past them. */
static pws_parse_problem parse_bytes(const char *text, size_t size, uint32_t prefix) {
  uint8_t *copy = malloc(size + !size);
  pws_record *records = malloc(size / PWS_SUFFIX_DIGITS * sizeof *records + 1);
  EXPECT(copy && records);
  memcpy(copy, text, size);
  pws_parse_problem problem = pws_breach_parse(&tally, records, copy, size, prefix);
  if (tally.records > 0) first = records[0];
  free(copy);
  free(records);
  return problem;
}

static pws_parse_problem parse(const char *text) {
  return parse_bytes(text, strlen(text), PWS_NO_PREFIX);
}

static void expect_password(const char *line, uint32_t prefix, uint32_t count) {
  uint8_t digest[PWS_SHA1_SIZE];
  pws_sha1(digest, (const uint8_t *)"password", 8);
  EXPECT(parse_bytes(line, strlen(line), prefix) == PWS_PARSE_OK);
  EXPECT(tally.used == strlen(line) && tally.lines == 1 && tally.records == 1);
  EXPECT(first.hash == pws_breach_hash(digest) && first.prefix == 0x5baa6 && first.count == count);
}

static void test_good_lines(void) {
  expect_password(HASH "\n", PWS_NO_PREFIX, 1);
  expect_password(HASH ":812\r\n", PWS_NO_PREFIX, 812);
  expect_password(BOM BOM " " HASH ": 7 \t\r\n", PWS_NO_PREFIX, 7);
  expect_password("5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8:3\n", PWS_NO_PREFIX, 3);
  expect_password(HASH ":99999999999999999999999\n", PWS_NO_PREFIX, UINT32_MAX);
  expect_password(SUFFIX "\n", 0x5baa6, 1);
  expect_password(SUFFIX ":1234\n", 0x5baa6, 1234);
  expect_password(HASH ":2\n", 0x12345, 2);

  EXPECT(parse("\n \r\n#!comment: x\n" HASH ":0\n" BOM "\n" HASH "\n5BAA") == PWS_PARSE_OK);
  EXPECT(tally.lines == 6 && tally.blank == 3 && tally.comments == 1 && tally.padding == 1);
  EXPECT(tally.records == 1);
}

static void test_bad_lines(void) {
  EXPECT(parse(HASH "\n\npassword\n") == PWS_PARSE_NOT_A_HASH && tally.lines == 2);
  EXPECT(parse(HASH "0\n") == PWS_PARSE_NOT_A_HASH);
  EXPECT(parse("#" HASH "\n") == PWS_PARSE_NOT_A_HASH);
  EXPECT(parse("8846F7EAEE8FB117AD06BDD830B7586C:5\r\n") == PWS_PARSE_NTLM);
  EXPECT(parse(SUFFIX ":1234\n") == PWS_PARSE_SUFFIX_ALONE);
  EXPECT(parse(HASH ":\n") == PWS_PARSE_BAD_COUNT);
  EXPECT(parse(HASH ":-1\n") == PWS_PARSE_BAD_COUNT);
  EXPECT(parse(HASH ":1" HASH ":1\n") == PWS_PARSE_BAD_COUNT);

  char line[PWS_MAX_HASH_LINE_SIZE + 2];
  memset(line, ' ', sizeof line);
  line[sizeof line - 1] = '\n';
  EXPECT(parse_bytes(line + 1, sizeof line - 1, PWS_NO_PREFIX) == PWS_PARSE_OK);
  EXPECT(parse_bytes(line, sizeof line, PWS_NO_PREFIX) == PWS_PARSE_LONG_LINE);
  EXPECT(parse_bytes(line, sizeof line - 1, PWS_NO_PREFIX) == PWS_PARSE_LONG_LINE);
}

static void test_every_byte_as_a_digit(void) {
  for (size_t at = 0; at < strlen(HASH); at++) {
    for (int byte = 0; byte < 256; byte++) {
      char line[] = HASH "\n";
      line[at] = (char)byte;
      bool is_hex = byte != 0 && strchr("0123456789abcdefABCDEF", byte);
      EXPECT((parse_bytes(line, sizeof line - 1, PWS_NO_PREFIX) == PWS_PARSE_OK) == is_hex);
    }
  }
}

static void test_every_cut(void) {
  char text[] = BOM SUFFIX ":12\r\n#!comment:\n" HASH "\n";
  for (size_t size = 1; size < sizeof text; size++) {
    EXPECT(parse_bytes(text, size, 1) == PWS_PARSE_OK);
    EXPECT(!memchr(text + tally.used, '\n', size - tally.used));
    char kept = text[size - 1];
    text[size - 1] = '\n';
    parse_bytes(text, size, 1);
    text[size - 1] = kept;
  }
}

int main(void) {
  test_good_lines();
  test_bad_lines();
  test_every_byte_as_a_digit();
  test_every_cut();
  return 0;
}
