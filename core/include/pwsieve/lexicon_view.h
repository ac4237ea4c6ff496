/* A lexicon, read in place. The type is public so that a caller can allocate a pws_filter. */
#ifndef PWSIEVE_LEXICON_VIEW_H
#define PWSIEVE_LEXICON_VIEW_H

#include <stdint.h>

typedef struct {
  const uint8_t *groups, *end;
} pws_lexicon;

#endif
