/* Reads lines of HASH or HASH:COUNT, as the Pwned Passwords downloader writes them. */
#ifndef PWS_BREACH_PARSE_H
#define PWS_BREACH_PARSE_H

#include "filter/breach/record.h"

enum {
  PWS_SUFFIX_DIGITS = 35,
  PWS_MAX_HASH_LINE_SIZE = 1024,
  /* For a text that is not a PREFIX.txt, and so holds only whole hashes. */
  PWS_NO_PREFIX = PWS_PREFIXES,
};

typedef enum {
  PWS_PARSE_OK,
  PWS_PARSE_NOT_A_HASH,
  PWS_PARSE_NTLM,
  PWS_PARSE_SUFFIX_ALONE,
  PWS_PARSE_BAD_COUNT,
  PWS_PARSE_LONG_LINE,
} pws_parse_problem;

/* What one call found. After a problem, `lines` counts the good lines before it. */
typedef struct {
  uint32_t used; /* bytes; the rest is an unfinished line, to be passed again with more */
  uint32_t lines;
  uint32_t blank, comments, padding; /* lines without a record; padding has a count of 0 */
  uint32_t records;
} pws_parse_tally;

/* Parses every line that ends in a line feed. `records` has room for `size / PWS_SUFFIX_DIGITS`.
 * `prefix` completes lines of 35 digits. A line without a count counts once. */
pws_parse_problem pws_breach_parse(pws_parse_tally *tally, pws_record *records, const uint8_t *text,
                                   size_t size, uint32_t prefix);

#endif
