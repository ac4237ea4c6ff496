/* A letter may appear as it is, in l33t, without its accent (ø as o or oe), as the keys that type
 * it, as another letter on the same key (ё as е, ό as ο), or in one of a pack's Latin spellings.
 * A character that is a syllable may also be cut to the first letter of one. */
#include "estimate/match/variants.h"

#include "filter/spellings/spellings.h"

#define TRANSLITERATION_COST PWS_BITS(0.5)
#define VOWEL_COST PWS_BITS(2)

enum { MOST_VOWELS = 3, FIRST_HAN = 0x3400 }; /* Hangul syllables come later still */

uint32_t pws_letter_bucket(uint32_t code) {
  code = pws_unleet(pws_unshift(pws_plain_letter(code)));
  return (code == 'l' ? 'i' : code) % 64;
}

/* The spelling after the one at `next`, or NULL. */
static const char *next_spelling(const char *next) {
  while (*next && *next != '|') next++;
  return *next ? next + 1 : NULL;
}

uint64_t pws_first_buckets(const pws_spellings *spellings, uint32_t code) {
  uint64_t mask = UINT64_C(1) << pws_letter_bucket(code);
  if (code < 0x80) return spellings ? 0 : mask;
  if (!spellings) {
    uint8_t keys[PWS_MAX_LETTERS];
    return pws_keys_for(code, keys) ? mask | UINT64_C(1) << pws_letter_bucket(keys[0]) : mask;
  }
  mask = 0;
  for (const char *next = pws_spellings_of(spellings, code); next; next = next_spelling(next))
    mask |= *next ? UINT64_C(1) << pws_letter_bucket((uint8_t)*next) : 0;
  return mask;
}

static bool take_letter(pws_variant_reader *v, uint32_t letter) {
  uint32_t code = pws_variant_code(v);
  if (pws_plain_letter(code) != letter && pws_unshift(code) != letter) {
    if (pws_unleet(code) != letter && !(code == '1' && letter == 'l')) return false;
    v->cost += pws_leet_letter_cost() + (v->has_leet ? 0 : pws_leet_cost());
    v->has_leet = true;
  }
  v->at += v->step;
  return code != 0;
}

/* Takes all the letters up to a NUL or a bar, or none. */
static bool take_letters(pws_variant_reader *v, const char *letters) {
  pws_variant_reader trial = *v;
  for (; *letters && *letters != '|'; letters++) {
    if (!take_letter(&trial, (uint8_t)*letters)) return false;
  }
  trial.cost += TRANSLITERATION_COST;
  *v = trial;
  return true;
}

/* Passes over what a script leaves unwritten: a vowel, or the second of two consonants. */
static bool pass_vowel(pws_variant_reader *v) {
  uint32_t code = pws_variant_code(v);
  pws_variant_reader before = *v;
  before.at -= v->step;
  v->at += v->step;
  v->cost += VOWEL_COST;
  return pws_is_latin(code) && (0x104111 >> (code - 'a') & 1 || code == pws_variant_code(&before));
}

static bool take_latin_spelling(pws_variant_reader *v, uint32_t code) {
  const char *first = pws_spellings_of(v->spellings, code);
  bool may_be_silent = false;
  pws_variant_reader trial = *v;
  for (uint32_t vowels = 0; first && vowels <= MOST_VOWELS; vowels++) {
    for (const char *next = first; next; next = next_spelling(next)) {
      may_be_silent |= !*next;
      if (!*next || !take_letters(&trial, next)) continue;
      *v = trial;
      return true;
    }
    if (!v->spellings->omits_vowels || !pass_vowel(&trial)) break;
  }
  for (const char *next = first; next && code >= FIRST_HAN; next = next_spelling(next)) {
    if (take_letters(v, (const char[]){*next, 0})) return true;
  }
  return may_be_silent;
}

bool pws_read_variant(pws_variant_reader *v, uint32_t code, uint32_t following) {
  if (code < 0x80) return take_letter(v, code);
  if (pws_variant_code(v) == code) {
    v->at += v->step;
    return true;
  }
  uint8_t letters[PWS_MAX_LETTERS + 1];
  uint32_t count = pws_unaccented(code, letters);
  if (count > 0) {
    if (!take_letter(v, letters[0])) return false;
    /* A second letter may stand for the accent: oe, aa, dj, ss. */
    uint32_t next = pws_variant_code(v);
    bool is_mark =
        (next == 'e' || next == 'j' || next == letters[0]) && next != pws_plain_letter(following);
    if (is_mark || (count > 1 && next == letters[1])) v->at += v->step;
    return true;
  }
  if (pws_is_accent(code)) return true;
  if (v->spellings) return take_latin_spelling(v, code);
  count = pws_keys_for(code, letters);
  letters[count] = 0;
  return count > 0 && take_letters(v, (const char *)letters);
}
