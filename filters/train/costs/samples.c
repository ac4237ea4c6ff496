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
  for (size_t i = 0; i < size; i++) s.folded[i] = (uint8_t)tolower(s.exact[i] = (uint8_t)text[i]);
  return s;
}

void samples_read(FILE *stream, const pws_policy *lists) {
  sample_group group = REAL;
  for (char line[LONGEST_SAMPLE + 2]; fgets(line, sizeof line, stream);) {
    size_t size = strcspn(line, "\n");
    require(line[size] == '\n', "a sample is too long");
    line[size] = '\0';
    group += size == 0;
    sample s = sample_of(line, size);
    if (size == 0) continue;
    bool is_listed = pws_has(lists, &(pws_password){s.exact, size, s.folded, size});
    const char *text = copy_of(line, size);
    for (policy p = 0; p < POLICIES; p++) {
      if (draws_on(p, group) && is_listed == (p == POPULAR) && meets(line, p))
        require(pws_buffer_append(&texts[p], (const uint8_t *)&text, sizeof text), "out of memory");
    }
  }
  for (policy p = 0; p < POLICIES; p++) require(texts[p].size > 0, "no sample meets a policy");
}

/* A sentence has spaces and no capitals. As a password it may have other joiners, or none. */
static sample restyle(const char *sentence, uint64_t noise) {
  static const char JOINERS[12] = "   -._";
  char text[LONGEST_SAMPLE], joiner = JOINERS[noise % sizeof JOINERS];
  uint32_t style = (noise >> 16) % 4; /* a capital at the start, on each word, or none */
  size_t size = 0;
  for (const char *next = sentence; *next; next++) {
    bool is_capital = next == sentence ? style < 2 : style == 1 && next[-1] == ' ';
    text[size] = (char)(*next == ' ' ? joiner : is_capital ? toupper(*next) : *next);
    size += text[size] && *next != '\'';
  }
  return sample_of(text, size);
}

static sample generate(size_t size, uint64_t noise) {
  char text[LONGEST_SAMPLE];
  for (uint32_t i = 0; i < size; i++)
    text[i] = (char)('!' + pws_hash_pick(pws_hash_derive(noise, i), '~' - ' '));
  return sample_of(text, size);
}

sample samples_draw(uint32_t index) {
  uint64_t noise = pws_hash_derive(0, index);
  policy p = 0;
  for (uint32_t left = index * 37 % 100; left >= SHARES[p]; p++) left -= SHARES[p];
  const char *const *all = (const void *)texts[p].bytes;
  uint32_t count = (uint32_t)(texts[p].size / sizeof *all);
  /* The popular ones are in order of rank, and drawing the bound as well favours the first. */
  for (uint32_t i = 0; p == POPULAR && i < 3; i++)
    count = 1 + pws_hash_pick(pws_hash_derive(noise, i), count);
  const char *text = all[pws_hash_pick(noise, count)];
  sample s = p == PHRASE      ? restyle(text, noise)
             : p == GENERATED ? generate(strlen(text), noise)
                              : sample_of(text, strlen(text));
  s.is_without_lists = p == POPULAR;
  s.is_near_miss = p == NEAR_MISS;
  return s;
}

sample samples_scramble(sample s, uint32_t seed) {
  char text[LONGEST_SAMPLE];
  for (uint32_t i = 0; i < s.size; i++) {
    int old = s.exact[i], first = isdigit(old) ? '0' : isupper(old) ? 'A' : 'a';
    uint32_t drawn = pws_hash_pick(pws_hash_derive(seed + 1, i), isdigit(old) ? 10 : 26);
    text[i] = (char)(isalnum(old) ? first + (int)drawn : old);
  }
  return sample_of(text, s.size);
}
