/* Draws passwords as a mix of sites' policies would let them through. */
#include "samples.h"

#include <ctype.h>

#include "../groups.h"
#include "../require.h"
#include "estimate/costs/choices.h"
#include "filter/format/buffer.h"
#include "filter/format/hash.h"

typedef enum {
  NO_RULE,
  EIGHT,
  TWELVE,
  CAPITAL_AND_DIGIT,
  SYMBOL,
  NEAR_MISS,
  PHRASE,
  POPULAR,
  GENERATED,
  POLICIES
} policy;

static const uint32_t SHARES[POLICIES] = {
    PWS_MIX_NO_RULE,   PWS_MIX_8_CHARACTERS, PWS_MIX_12_CHARACTERS, PWS_MIX_CAPITAL_AND_DIGIT,
    PWS_MIX_SYMBOL,    PWS_MIX_NEAR_MISS,    PWS_MIX_PHRASE,        PWS_MIX_POPULAR,
    PWS_MIX_GENERATED,
};

/* For each policy, pointers to the texts that meet it. */
static pws_buffer texts[POLICIES];

static bool has_any(const char *text, int (*is)(int)) {
  while (*text && !is((uint8_t)*text)) text++;
  return *text;
}

static bool draws_on(policy p, sample_group group) {
  if (p == NEAR_MISS) return group == NEAR_MISSES;
  if (p == PHRASE) return group == SENTENCES;
  return group == REAL || group == DECORATED;
}

static bool meets(const char *text, policy p) {
  size_t size = strlen(text);
  if (p == NO_RULE || p == POPULAR) return true;
  if (size < (p == TWELVE || p == GENERATED ? 12 : 8)) return false;
  if (p == CAPITAL_AND_DIGIT) return has_any(text, isupper) && has_any(text, isdigit);
  return p != SYMBOL || has_any(text, ispunct);
}

static sample sample_of(const char *text, size_t size) {
  sample s = {.size = (uint32_t)size};
  memcpy(s.exact, text, size);
  for (size_t i = 0; i < size; i++) s.folded[i] = (uint8_t)tolower(s.exact[i]);
  return s;
}

void samples_read(FILE *stream, const pws_policy *lists) {
  sample_group group = REAL;
  for (char line[LONGEST_SAMPLE + 2]; fgets(line, sizeof line, stream);) {
    size_t size = strcspn(line, "\n");
    require(line[size] == '\n', "a sample is too long");
    line[size] = '\0';
    if (size == 0) {
      group++;
      continue;
    }
    sample s = sample_of(line, size);
    bool is_listed = pws_has(lists, &(pws_password){s.exact, size, s.folded, size});
    const char *text = copy_of(line, size);
    for (policy p = 0; p < POLICIES; p++) {
      if (draws_on(p, group) && is_listed == (p == POPULAR) && meets(line, p))
        require(pws_buffer_append(&texts[p], (const uint8_t *)&text, sizeof text), "out of memory");
    }
  }
  for (policy p = 0; p < POLICIES; p++) require(texts[p].size > 0, "no sample meets a policy");
}

/* A sentence has spaces and no capitals. As a password it may have other separators, or none. */
static sample restyle(const char *sentence, uint64_t noise) {
  static const char SEPARATORS[] = {' ', ' ', ' ', '-', '.', '_'};
  enum { FIRST_WORD, EACH_WORD, STYLES = 4 }; /* of capitals. The other two have none */
  size_t which = noise % (2 * sizeof SEPARATORS), style = (noise >> 16) % STYLES, size = 0;
  bool has_separators = which < sizeof SEPARATORS;
  bool is_capital = style == FIRST_WORD || style == EACH_WORD;
  char text[LONGEST_SAMPLE];
  for (const char *next = sentence; *next; next++) {
    if (*next == ' ') {
      if (has_separators) text[size++] = SEPARATORS[which];
    } else if (*next != '\'') {
      text[size++] = (char)(is_capital ? toupper(*next) : *next);
    }
    is_capital = style == EACH_WORD && *next == ' ';
  }
  return sample_of(text, size);
}

static sample generate(size_t size, uint64_t noise) {
  char text[LONGEST_SAMPLE];
  for (uint32_t i = 0; i < size; i++)
    text[i] = (char)('!' + pws_hash_pick(pws_hash_derive(noise, i), '~' - '!' + 1));
  return sample_of(text, size);
}

/* The stride has no factor in common with 100, so any 100 samples in a row have the exact mix. */
static policy policy_of(uint32_t index) {
  enum { STRIDE = 37 };
  policy p = 0;
  for (uint32_t percentile = index * STRIDE % 100; percentile >= SHARES[p]; p++)
    percentile -= SHARES[p];
  return p;
}

static sample sample_for(policy p, const char *text, uint64_t noise) {
  if (p == PHRASE) return restyle(text, noise);
  if (p == GENERATED) return generate(strlen(text), noise);
  return sample_of(text, strlen(text));
}

sample samples_draw(uint32_t index) {
  uint64_t noise = pws_hash_derive(0, index);
  policy p = policy_of(index);
  const char *const *all = (const void *)texts[p].bytes;
  uint32_t count = (uint32_t)(texts[p].size / sizeof *all);
  /* The popular ones are in order of rank, and drawing the bound as well favours the first. */
  for (uint32_t i = 0; p == POPULAR && i < 3; i++)
    count = 1 + pws_hash_pick(pws_hash_derive(noise, i), count);
  sample s = sample_for(p, all[pws_hash_pick(noise, count)], noise);
  s.is_without_lists = p == POPULAR;
  s.is_near_miss = p == NEAR_MISS;
  return s;
}

static uint32_t another_like(uint8_t character, uint64_t noise) {
  if (isdigit(character)) return '0' + pws_hash_pick(noise, 10);
  if (isupper(character)) return 'A' + pws_hash_pick(noise, 26);
  if (islower(character)) return 'a' + pws_hash_pick(noise, 26);
  return character;
}

sample samples_scramble(sample s, uint32_t seed) {
  char text[LONGEST_SAMPLE];
  for (uint32_t i = 0; i < s.size; i++)
    text[i] = (char)another_like(s.exact[i], pws_hash_derive(seed + 1, i));
  return sample_of(text, s.size);
}
