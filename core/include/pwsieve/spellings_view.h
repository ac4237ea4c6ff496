/* A file of spellings, read in place. The type is public so that a caller can allocate a
 * pws_filter. */
#ifndef PWSIEVE_SPELLINGS_VIEW_H
#define PWSIEVE_SPELLINGS_VIEW_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  const uint8_t *records;
  const char *text;
  uint16_t count; /* of records */
  uint16_t text_size;
  bool omits_vowels; /* the alphabet leaves out vowels, and writes a doubled consonant once */
} pws_spellings;

#endif
