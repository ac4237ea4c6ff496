/* Makes a preset: select NAME < CANDIDATES > NAME.pwsf
 *
 * Goes down the ranking that candidates.ts prints, and keeps a key if the rejections it would add
 * are worth its bits. A key that the keys before it already spell cheaply, such as monkey123, adds
 * none, so the same bytes reach several times further down the ranking. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "estimate/costs.h"
#include "format/log2.h"
#include "model/model.h"
#include "pwsieve.h"
#include "recipes.h"

enum {
  MAX_CANDIDATES = 4000000,
  LONGEST_KEY = 255,
  GUARANTEED_PLACES = 3000, /* OWASP ASVS 5, requirement 6.2.4 */
  TRAINING_COUNT = 300000,
};

typedef struct {
  unsigned long weight, place, long_place;
  bool kept;
} candidate;

static candidate candidates[MAX_CANDIDATES];
static pws_key keys[MAX_CANDIDATES];
static size_t candidate_count;

/* The preset so far. */
static uint8_t *file;
static size_t file_size;
static pws_filter filter;

static void require(bool holds, const char *problem) {
  if (holds) return;
  fprintf(stderr, "select: %s\n", problem);
  exit(2);
}

static void read_candidates(void) {
  char line[LONGEST_KEY + 64];
  for (; fgets(line, sizeof line, stdin); candidate_count++) {
    require(candidate_count < MAX_CANDIDATES, "too many candidates");
    char *field = line;
    candidates[candidate_count].weight = strtoul(field, &field, 10);
    candidates[candidate_count].place = strtoul(field, &field, 10);
    candidates[candidate_count].long_place = strtoul(field, &field, 10);
    size_t size = strcspn(++field, "\n");
    uint8_t *key = malloc(size);
    require(key != NULL, "out of memory");
    keys[candidate_count] = (pws_key){memcpy(key, field, size), size};
  }
}

/* Builds the preset from the candidates kept so far. A key's rank is its place among them all. */
static void build(const recipe *r, pws_widths widths) {
  static pws_key kept[MAX_CANDIDATES];
  pws_plan plan = {
      .widths = widths,
      .model_rows = r->model_rows,
      .training = keys,
      .training_count = TRAINING_COUNT,
      .reach = REACH,
  };
  uint32_t count = 0;
  size_t i = 0;
  for (const uint32_t *rank = RANKS; *rank; rank++) {
    uint32_t before = count;
    for (; i < candidate_count && i < *rank; i++) {
      if (candidates[i].kept) kept[count++] = keys[i];
    }
    if (count > before) plan.tiers[plan.tier_count++] = (pws_tier_plan){count, *rank};
  }
  require(i == candidate_count, "the last tier does not reach the last candidate");
  free(file);
  pws_status status = pws_build(&file, &file_size, kept, count, &plan);
  if (status == PWS_OK) status = pws_filter_open(&filter, file, file_size);
  require(status == PWS_OK, pws_status_message(status));
}

static pws_verdict judge(pws_key key) {
  static uint32_t work[4 * LONGEST_KEY];
  pws_policy policy = PWS_DEFAULT_POLICY;
  policy.filters = &filter;
  policy.filter_count = 1;
  policy.min_length = 0;
  return pws_check(&policy, &(pws_password){key.bytes, key.size, key.bytes, key.size},
                   &(pws_evidence){0}, work);
}

/* The share of passwords made from a key that are rejected if the key costs this much. Some are the
 * key alone. The rest add to it something that costs up to 32 bits: a digit, a year, a word. */
static double share_rejected(uint32_t cost, double alone) {
  double room = ((double)PWS_PASSING_COST - cost) / PWS_BITS(32);
  return room <= 0 ? 0 : room >= 1 ? 1 : alone + (1 - alone) * room;
}

static bool is_word(pws_key key) {
  for (size_t i = 0; i < key.size; i++) {
    if (key.bytes[i] < 'a') return false;
  }
  return true;
}

static bool is_worth_keeping(const recipe *r, size_t index) {
  pws_key key = keys[index];
  double weight = (double)candidates[index].weight;
  uint32_t bits = pws_width_for(WIDTHS, pws_model_surprisal(&filter.model, key.bytes, key.size));
  double price = (double)r->price * (bits + 1);
  if (weight < price) return false;

  double alone = is_word(key) ? 0.4 : 0.8;
  uint32_t as_entry = PWS_COST_ENTRY + pws_log2(2 * index + 2, PWS_COST_FRACTION);
  return weight * (share_rejected(as_entry, alone) - share_rejected(judge(key).cost, alone)) >=
         price;
}

/* Drafts have full widths, so that no key is passed over for a false hit. */
static void build_draft(const recipe *r) {
  build(r, (pws_widths){PWS_MAX_WIDTH, PWS_MAX_WIDTH, 0});
}

static void select_by_worth(const recipe *r) {
  for (size_t i = 0; i < candidate_count; i++)
    candidates[i].kept = candidates[i].place <= r->listed;
  for (size_t next = 0; next < candidate_count;) {
    build_draft(r);
    for (size_t end = next + next / 3 + 500; next < end && next < candidate_count; next++) {
      candidates[next].kept = candidates[next].kept || is_worth_keeping(r, next);
    }
  }
}

/* Keeping a key makes its tier dearer, which can let another through, so this is repeated. */
static bool keep_guaranteed(const recipe *r) {
  bool changed = false;
  for (size_t i = 0; i < candidate_count; i++) {
    bool guaranteed = candidates[i].place <= GUARANTEED_PLACES ||
                      (r->guarantees_long && candidates[i].long_place <= GUARANTEED_PLACES);
    if (guaranteed && judge(keys[i]).reason == PWS_ACCEPTED) {
      candidates[i].kept = changed = true;
    }
  }
  return changed;
}

int main(int argc, char **argv) {
  const recipe *r = RECIPES;
  while (r->name && (argc != 2 || strcmp(r->name, argv[1]) != 0)) r++;
  require(r->name != NULL, "usage: select small|standard|large < CANDIDATES > FILE");

  read_candidates();
  select_by_worth(r);
  do build(r, WIDTHS);
  while (keep_guaranteed(r));

  fprintf(stderr, "%s: %llu entries, %zu bytes\n", r->name,
          (unsigned long long)filter.header.entries, file_size);
  require(fwrite(file, 1, file_size, stdout) == file_size && fflush(stdout) == 0, "cannot write");
  return 0;
}
