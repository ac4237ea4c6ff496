/* The variants in which a letter of the context or of the previous password may be quoted. */
#ifndef PWS_VARIANTS_H
#define PWS_VARIANTS_H

#include "estimate/text/text.h"

/* A place in the password, which moves on as letters are matched. */
typedef struct {
  const pws_text *text;
  const pws_spellings *spellings; /* of one language; NULL for the keys of the wrong layout */
  uint32_t at, step;              /* 1, or -1 to go backwards */
  uint32_t cost;                  /* of the disguises so far */
  bool has_leet;
} pws_variant_reader;

/* The character at the reader's place, or 0 past either end. */
static inline uint32_t pws_variant_code(const pws_variant_reader *v) {
  return v->at < v->text->size ? v->text->readings->letters[v->at].code : 0;
}

/* Moves past a variant of `code`, if one comes next. `following` is the name's next letter. */
bool pws_read_variant(pws_variant_reader *v, uint32_t code, uint32_t following);

/* A number from 0 to 63 that is the same for characters that may stand for each other. */
uint32_t pws_letter_bucket(uint32_t code);

/* A mask of the buckets in which a variant of `code` may begin. */
uint64_t pws_first_buckets(const pws_spellings *spellings, uint32_t code);

#endif
