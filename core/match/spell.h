/* The ways in which a password may spell one letter of a name. */
#ifndef PWS_SPELL_H
#define PWS_SPELL_H

#include "text/text.h"

/* A place in the password, which moves on as letters are spelled. */
typedef struct {
  const pws_text *text;
  const pws_spellings *spellings; /* of one language; NULL for the keys of the wrong layout */
  uint32_t at, step;              /* 1, or -1 to go backwards */
  uint32_t cost;                  /* of the disguises so far */
} pws_speller;

/* The character at the speller's place, or 0 past either end. */
static inline uint32_t pws_speller_code(const pws_speller *s) {
  return s->at < s->text->size ? s->text->readings->letters[s->at].code : 0;
}

/* Moves past a spelling of `code`, if one comes next. `following` is the name's next letter. */
bool pws_spell(pws_speller *s, uint32_t code, uint32_t following);

/* Characters that may stand for each other have the same number, from 0 to 63. */
uint32_t pws_likeness(uint32_t code);

/* A mask of the likenesses with which a spelling of `code` may begin. */
uint64_t pws_first_likenesses(const pws_spellings *spellings, uint32_t code);

#endif
