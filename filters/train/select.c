/* Makes a preset's list of passwords: select NAME PROMISES [FILE]... < CANDIDATES > LIST
 *
 * Goes down the ranking that candidates.ts prints, and keeps a key if the rejections it would add
 * are worth its bits. A key that earlier keys already make cheap, such as monkey123, adds none, so
 * the same bytes reach several times further down the ranking. The FILEs are the rest of the
 * preset, and what they make cheap is left out too. Last, it adds any of the PROMISES, which
 * promises.ts prints, that would still pass. */
#include "draft.h"
#include "filter/format/log2.h"
#include "filter/model/model.h"
#include "recipes.h"
#include "worth.h"

enum {
  MAX_CANDIDATES = 4000000,
  MAX_FILTERS = 5,
  TRAINING_COUNT = 300000,
  SHORT_WORD = 4,
  LONGEST_LINE = LONGEST_TEXT + 64, /* with two numbers before the text */
  RANK_BITS = 1,                    /* roughly, for each entry beside its fingerprint */
  SMALLEST_BATCH = 500,
};

/* The share of the passwords made from a key that are just the key, unless it is a word. */
static const double ALONE = 0.4;

typedef struct {
  unsigned long weight, place;
  bool kept;
} candidate;

static candidate candidates[MAX_CANDIDATES];
static pws_key keys[MAX_CANDIDATES];
static size_t candidate_count;

/* The list so far, and then the rest of the preset. */
static draft list;
static pws_filter filters[MAX_FILTERS];
static size_t filter_count = 1;

static void read_candidates(void) {
  char line[LONGEST_LINE];
  for (; fgets(line, sizeof line, stdin); candidate_count++) {
    require(candidate_count < MAX_CANDIDATES, "too many candidates");
    char *field = line;
    candidates[candidate_count].weight = strtoul(field, &field, 10);
    candidates[candidate_count].place = strtoul(field, &field, 10);
    keys[candidate_count] = copy_key(field + 1, strcspn(field + 1, "\n"));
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
  pws_traits traits = {.weight = r->weight};
  uint32_t count = 0;
  size_t i = 0;
  for (size_t t = 0, last = sizeof TIERS / sizeof *TIERS - 1; t <= last; t++) {
    if (TIERS[t].rank > r->ranked) t = last;
    uint32_t before = count;
    for (; i < candidate_count && i < TIERS[t].rank; i++) {
      if (candidates[i].kept) kept[count++] = keys[i];
    }
    if (count == before) continue;
    traits.tier_costs[plan.tier_count] =
        (uint8_t)(TIERS[t].cost + pws_log2(count - before, PWS_COST_FRACTION));
    traits.least_sieves[plan.tier_count] = TIERS[t].sieve;
    plan.tiers[plan.tier_count++] = (pws_tier_plan){count, TIERS[t].rank};
  }
  require(i == candidate_count, "the last tier does not reach the last candidate");
  build_draft(&list, filters, kept, count, &plan, &traits);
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
  uint32_t bits =
      pws_width_for(WIDTHS, pws_model_surprisal(&filters->lists->model, key.bytes, key.size));
  double price = (double)r->price * (bits + RANK_BITS);
  if (weight < price) return false;

  /* A word is worth what it adds to longer passwords: by itself it is nearly always refused. */
  double alone = is_word(key) ? 0 : ALONE;
  size_t rank = index + 1; /* an entry is taken to be one of twice as many */
  uint32_t listed = alone_cost(PWS_MATCH_PASSWORD) + pws_log2(2 * rank, PWS_COST_FRACTION);
  uint32_t unlisted = judge(filters, filter_count, key).cost;
  double added = share_rejected(listed, alone, ADDITIONS_COST) -
                 share_rejected(unlisted, alone, ADDITIONS_COST);
  return weight * added >= price;
}

/* A short word is cheap even unlisted, but then nothing says that it is a word. */
static bool is_needed(const recipe *r, size_t index) {
  return candidates[index].place <= r->listed ||
         (index < r->ranked && keys[index].size <= SHORT_WORD && is_word(keys[index]));
}

/* Each draft judges a third as many candidates again. Drafts have full widths, so that no key is
 * passed over for a false hit. */
static void select_by_worth(const recipe *r) {
  for (size_t i = 0; i < candidate_count; i++) candidates[i].kept = is_needed(r, i);
  for (size_t next = 0; next < candidate_count;) {
    build(r, (pws_widths){WIDTHS.max, WIDTHS.max, 0});
    for (size_t end = next + next / 3 + SMALLEST_BATCH; next < end && next < candidate_count;
         next++) {
      if (!candidates[next].kept) candidates[next].kept = is_worth_keeping(r, next);
    }
  }
}

/* Keeping a key raises its tier's cost, which can let another pass, so this is repeated. */
static bool keep_promises(const recipe *r, const char *path) {
  FILE *promises = fopen(path, "r");
  require(promises != NULL, "cannot open the promises");
  bool changed = false;
  for (char line[LONGEST_LINE]; fgets(line, sizeof line, promises);) {
    char *field = line;
    unsigned long index = strtoul(field, &field, 10), level = strtoul(field, &field, 10);
    require(index < candidate_count && *field++ == ' ', "a line is not LINE LEVEL TEXT");
    if (level > r->promises || candidates[index].kept) continue;
    pws_key typed = {(const uint8_t *)field, strcspn(field, "\n")};
    if (judge_typed(filters, filter_count, typed, keys[index]).cost >= PWS_PASSING_COST)
      candidates[index].kept = changed = true;
  }
  fclose(promises);
  return changed;
}

int main(int argc, char **argv) {
  const recipe *r = RECIPES;
  while (r->name && (argc < 2 || strcmp(r->name, argv[1]) != 0)) r++;
  require(r->name != NULL && argc > 2 && argc - 2 <= MAX_FILTERS,
          "usage: select small|standard|large|draft PROMISES [FILE]... < CANDIDATES > LIST");
  for (int i = 3; i < argc; i++) load_filter(&filters[filter_count++], argv[i]);

  read_candidates();
  select_by_worth(r);
  do build(r, WIDTHS);
  while (keep_promises(r, argv[2]));

  fprintf(stderr, "%s: %llu entries, %zu bytes\n", r->name,
          (unsigned long long)filters->header.entries, list.size);
  print_file(list.file, list.size);
  return 0;
}
