/* The variants in which a letter of the context or of the previous password may appear. */
#ifndef PWS_VARIANTS_H
#define PWS_VARIANTS_H

#include "estimate/text/text.h"

/* A place in the password, which moves on as letters are matched. */
typedef struct {
  const pws_text *text;
  const pws_spellings *spellings; /* of one language; NULL for the keys of the wrong layout */
  uint32_t at;
  int32_t step;  /* 1, or -1 to go backwards */
  uint32_t cost; /* of the disguises so far */
  bool has_leet;
} pws_variant_reader;

/* The character at the reader's place, or 0 past either end: before the start, `at` wraps round. */
static inline uint32_t pws_variant_code(const pws_variant_reader *v) {
  return v->at < v->text->size ? pws_code_at(v->text, v->at) : 0;
}

PWS_INLINE void pws_variant_advance(pws_variant_reader *v) { v->at += (uint32_t)v->step; }

/* Moves past a variant of `code`, which is not 0, if one comes next. `following` is the letter
 * after it in the context. */
bool pws_read_variant(pws_variant_reader *v, uint32_t code, uint32_t following);

enum { PWS_LETTER_BUCKETS = 64 };

/* Characters that may stand for each other are in the same bucket. */
uint32_t pws_letter_bucket(uint32_t code);

/* A bit for each bucket in which a variant of `code` may begin. */
uint64_t pws_first_buckets(const pws_spellings *spellings, uint32_t code);

#endif
