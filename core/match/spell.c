/* A letter may stand as it is, in l33t, without its accent (ø as o or oe), as the keys that type
 * it, as another letter on the same key (ё as е, ό as ο), or as a language's pack spells it in
 * Latin letters. */
#include "match/spell.h"

#include "spellings/spellings.h"

#define RESPELLING_COST PWS_BITS(0.5)
#define LEET_COST PWS_BITS(1.5)
#define VOWEL_COST PWS_BITS(2)

enum { MOST_VOWELS = 3 };

uint32_t pws_likeness(uint32_t code) {
  code = pws_unleet(pws_plain_letter(code));
  return (code == 'l' ? 'i' : code) % 64;
}

/* The spelling after the one at `next`, or NULL. */
static const char *next_spelling(const char *next) {
  while (*next && *next != '|') next++;
  return *next ? next + 1 : NULL;
}

uint64_t pws_first_likenesses(const pws_spellings *spellings, uint32_t code) {
  uint64_t mask = UINT64_C(1) << pws_likeness(code);
  if (code < 0x80) return spellings ? 0 : mask;
  if (!spellings) {
    uint8_t keys[PWS_MAX_LETTERS];
    return pws_keys_for(code, keys) ? mask | UINT64_C(1) << pws_likeness(keys[0]) : mask;
  }
  mask = 0;
  for (const char *next = pws_spellings_of(spellings, code); next; next = next_spelling(next))
    mask |= *next ? UINT64_C(1) << pws_likeness((uint8_t)*next) : 0;
  return mask;
}

static bool take_letter(pws_speller *s, uint32_t letter) {
  uint32_t code = pws_speller_code(s);
  if (pws_plain_letter(code) != letter) {
    if (pws_unleet(code) != letter && !(code == '1' && letter == 'l')) return false;
    s->cost += LEET_COST;
  }
  s->at += s->step;
  return code != 0;
}

/* Takes all the letters up to a NUL or a bar, or none. */
static bool take_letters(pws_speller *s, const char *letters) {
  pws_speller trial = *s;
  for (; *letters && *letters != '|'; letters++) {
    if (!take_letter(&trial, (uint8_t)*letters)) return false;
  }
  trial.cost += RESPELLING_COST;
  *s = trial;
  return true;
}

/* Passes over what a script leaves unwritten: a vowel, or the second of two consonants. */
static bool pass_vowel(pws_speller *s) {
  uint32_t code = pws_speller_code(s);
  pws_speller before = *s;
  before.at -= s->step;
  s->at += s->step;
  s->cost += VOWEL_COST;
  return pws_is_latin(code) && (0x104111 >> (code - 'a') & 1 || code == pws_speller_code(&before));
}

static bool take_latin_spelling(pws_speller *s, uint32_t code) {
  const char *first = pws_spellings_of(s->spellings, code);
  bool may_be_silent = false;
  pws_speller trial = *s;
  for (uint32_t vowels = 0; first && vowels <= MOST_VOWELS; vowels++) {
    for (const char *next = first; next; next = next_spelling(next)) {
      may_be_silent |= !*next;
      if (!*next || !take_letters(&trial, next)) continue;
      *s = trial;
      return true;
    }
    if (!s->spellings->omits_vowels || !pass_vowel(&trial)) break;
  }
  return may_be_silent;
}

bool pws_spell(pws_speller *s, uint32_t code, uint32_t following) {
  if (code < 0x80) return take_letter(s, code);
  if (pws_speller_code(s) == code) {
    s->at += s->step;
    return true;
  }
  uint8_t letters[PWS_MAX_LETTERS + 1];
  uint32_t count = pws_unaccented(code, letters);
  if (count > 0) {
    if (!take_letter(s, letters[0])) return false;
    /* A second letter may stand for the accent: oe, aa, dj, ss. */
    uint32_t next = pws_speller_code(s);
    bool is_mark =
        (next == 'e' || next == 'j' || next == letters[0]) && next != pws_plain_letter(following);
    if (is_mark || (count > 1 && next == letters[1])) s->at += s->step;
    return true;
  }
  if (pws_is_accent(code)) return true;
  if (s->spellings) return take_latin_spelling(s, code);
  count = pws_keys_for(code, letters);
  letters[count] = 0;
  return count > 0 && take_letters(s, (const char *)letters);
}
