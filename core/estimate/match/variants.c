/* A letter may appear as it is, in l33t, without its accent (ø as o or oe), as the keys that type
 * it, as another letter on the same key (ё as е, ό as ο), or in one of a pack's Latin spellings.
 * A character that is a syllable may also be cut to the first letter of one. */
#include "estimate/match/variants.h"

#include "filter/spellings/spellings.h"

enum { MOST_UNWRITTEN = 3 };      /* letters in a row */
enum { FIRST_SYLLABIC = 0x3400 }; /* Han characters begin here, and Hangul syllables later */

/* A 1 may be an i or an l, so those share a bucket. */
uint32_t pws_letter_bucket(uint32_t code) {
  code = pws_unleet(pws_unshift(pws_plain_letter(code)));
  return (code == 'l' ? 'i' : code) % PWS_LETTER_BUCKETS;
}

static uint64_t bucket_bit(uint32_t code) { return UINT64_C(1) << pws_letter_bucket(code); }

/* The spelling after the one at `next`, or NULL. */
static const char *next_spelling(const char *next) {
  while (*next && *next != '|') next++;
  return *next ? next + 1 : NULL;
}

/* With a pack's spellings, it gives only what they add. */
uint64_t pws_first_buckets(const pws_spellings *spellings, uint32_t code) {
  uint64_t buckets = 0;
  if (!spellings) {
    uint8_t keys[PWS_MAX_LETTERS];
    buckets = bucket_bit(code);
    if (!pws_is_ascii(code) && pws_keys_for(code, keys) > 0) buckets |= bucket_bit(keys[0]);
  } else if (!pws_is_ascii(code)) {
    for (const char *next = pws_spellings_of(spellings, code); next; next = next_spelling(next)) {
      if (*next) buckets |= bucket_bit((uint8_t)*next);
    }
  }
  return buckets;
}

static bool take_letter(pws_variant_reader *v, uint32_t letter) {
  uint32_t code = pws_variant_code(v);
  if (pws_plain_letter(code) != letter && pws_unshift(code) != letter) {
    bool is_leet = pws_unleet(code) == letter || (code == '1' && letter == 'l');
    if (!is_leet) return false;
    v->cost += pws_leet_letter_cost() + (v->has_leet ? 0 : pws_leet_cost());
    v->has_leet = true;
  }
  pws_variant_advance(v);
  return true;
}

/* Takes all the letters up to a NUL or a bar, or none. */
static bool take_letters(pws_variant_reader *v, const char *letters) {
  pws_variant_reader trial = *v;
  for (; *letters && *letters != '|'; letters++) {
    if (!take_letter(&trial, (uint8_t)*letters)) return false;
  }
  trial.cost += PWS_TRANSLITERATION_COST;
  *v = trial;
  return true;
}

static bool is_vowel(uint32_t code) {
  return code == 'a' || code == 'e' || code == 'i' || code == 'o' || code == 'u';
}

/* Passes a letter, and says whether it is one that an alphabet such as Arabic leaves unwritten: a
 * vowel, or the second of two consonants. */
static bool pass_unwritten(pws_variant_reader *v) {
  uint32_t code = pws_variant_code(v);
  pws_variant_reader before = *v;
  before.at -= (uint32_t)v->step;
  pws_variant_advance(v);
  v->cost += PWS_UNWRITTEN_LETTER_COST;
  return pws_is_latin(code) && (is_vowel(code) || code == pws_variant_code(&before));
}

static bool take_latin_spelling(pws_variant_reader *v, uint32_t code) {
  const char *first = pws_spellings_of(v->spellings, code);
  if (!first) return false;
  bool may_be_silent = false;
  pws_variant_reader trial = *v;
  for (uint32_t unwritten = 0; unwritten <= MOST_UNWRITTEN; unwritten++) {
    for (const char *next = first; next; next = next_spelling(next)) {
      if (!*next) {
        may_be_silent = true;
      } else if (take_letters(&trial, next)) {
        *v = trial;
        return true;
      }
    }
    if (!v->spellings->omits_vowels || !pass_unwritten(&trial)) break;
  }
  if (code < FIRST_SYLLABIC) return may_be_silent;
  for (const char *next = first; next; next = next_spelling(next)) {
    const char initial[] = {*next, '\0'};
    if (take_letters(v, initial)) return true;
  }
  return may_be_silent;
}

bool pws_read_variant(pws_variant_reader *v, uint32_t code, uint32_t following) {
  if (pws_is_ascii(code)) return take_letter(v, code);
  if (pws_variant_code(v) == code) {
    pws_variant_advance(v);
    return true;
  }
  uint8_t letters[PWS_MAX_LETTERS + 1];
  uint32_t count = pws_unaccented(code, letters);
  if (count > 0) {
    if (!take_letter(v, letters[0])) return false;
    /* A second letter may stand for the accent: oe, aa, dj, ss. */
    uint32_t next = pws_variant_code(v);
    bool is_accent =
        (next == 'e' || next == 'j' || next == letters[0]) && next != pws_plain_letter(following);
    if (is_accent || (count > 1 && next == letters[1])) pws_variant_advance(v);
    return true;
  }
  if (pws_is_accent(code)) return true;
  if (v->spellings) return take_latin_spelling(v, code);
  count = pws_keys_for(code, letters);
  letters[count] = '\0';
  return count > 0 && take_letters(v, (const char *)letters);
}
