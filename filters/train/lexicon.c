/* Makes a preset's lexicon: lexicon BYTES [FILE]... < TOP_PASSWORDS > LEXICON
 *
 * A line is "WEIGHT TEXT", the likeliest first. The lexicon gets the texts that add the most
 * refusals of near misses for their bytes. A near miss adds none if the FILEs, which are the rest
 * of the preset, refuse it already, or if a likelier text does, as password does for password1. */
#include "filter/lexicon/lexicon.h"
#include "draft.h"
#include "filter/format/hash.h"
#include "filter/format/log2.h"
#include "worth.h"

enum {
  MAX_TEXTS = 40000,
  MAX_FILTERS = 4,
  TRIALS = 24,
  LONGEST_WORD = 13,       /* a longer text is cut short, and not mistyped */
  SHORTLIST_FACTOR = 2,    /* later texts are judged against a draft of this many times BYTES */
  TYPICAL_SIZE = 8,        /* of a key, in bytes */
  LEAST_RANK = 16,         /* added to each, so that the first few cost about the same */
  TIER_STEP = 2 * PWS_BIT, /* costs are rounded to this, so that keys share groups */
};

/* By Zipf's law, the text of rank r has 1 / (7 r) of the probability of about a thousand. */
#define ZIPF_COST PWS_ONE_OF(7)

/* The share of near misses that are a whole password. Most keep the suffix of the refused one. */
static const double ALONE = 0.1;

typedef struct {
  pws_key key;
  double worth; /* its weight at first; then the rejections that it adds, for each byte */
  size_t rank;
} candidate;

static candidate texts[MAX_TEXTS];
static size_t text_count;
static pws_buffer file;
static pws_filter filters[MAX_FILTERS]; /* the lexicon so far, and then the rest of the preset */
static size_t filter_count = 1;

static void read_texts(void) {
  for (char line[LONGEST_TEXT]; fgets(line, sizeof line, stdin); text_count++) {
    require(text_count < MAX_TEXTS, "too many texts");
    char *text = NULL;
    double weight = (double)strtoul(line, &text, 10);
    texts[text_count] =
        (candidate){copy_key(text + 1, strcspn(text + 1, "\n")), weight, text_count};
  }
}

static uint32_t cost_of(size_t rank) {
  uint32_t cost = ZIPF_COST + pws_log2(rank + LEAST_RANK, PWS_COST_FRACTION);
  return (cost + TIER_STEP / 2) / TIER_STEP * TIER_STEP;
}

static void add(pws_key key, uint32_t cost) {
  size_t size = file.size - PWS_HEADER_SIZE;
  require(pws_buffer_extend(&file, sizeof(pws_group) + key.size + 1) != NULL, "out of memory");
  uint8_t *groups = file.bytes + PWS_HEADER_SIZE;
  size = pws_lexicon_add(groups, size, key.bytes, key.size, cost);
  file.size = PWS_HEADER_SIZE + size;
  filters->list_count = 1;
  require(pws_lexicon_open(filters->lists, &(pws_cursor){groups, size}), "a malformed lexicon");
}

/* A line cut in its second half; or a word with a swap, a drop, a change or an addition. */
static pws_key near_miss(uint8_t *bytes, pws_key key, uint32_t trial) {
  uint64_t noise = pws_hash_derive(pws_hash(key.bytes, key.size), trial);
  size_t at = pws_hash_pick(noise, (uint32_t)key.size - 1), size = key.size;
  memcpy(bytes, key.bytes, size);
  if (size > LONGEST_WORD) return (pws_key){bytes, size - 1 - at / 2};
  uint8_t letter = (uint8_t)('a' + noise % 26);
  switch (trial % (PWS_ADDED + 1)) {
  case PWS_SWAPPED:
    bytes[at] = key.bytes[at + 1];
    bytes[at + 1] = key.bytes[at];
    return (pws_key){bytes, size};
  case PWS_DROPPED:
    memcpy(bytes + at, key.bytes + at + 1, size - at - 1);
    return (pws_key){bytes, size - 1};
  case PWS_CHANGED:
    bytes[at] = letter;
    return (pws_key){bytes, size};
  default:
    bytes[at] = letter;
    memcpy(bytes + at + 1, key.bytes + at, size - at);
    return (pws_key){bytes, size + 1};
  }
}

static double rejections_added(pws_key key, size_t rank) {
  uint32_t listed = alone_cost(PWS_MATCH_PASSWORD) + cost_of(rank) + TYPO_COST;
  double sum = 0;
  for (uint32_t trial = 0; trial < TRIALS; trial++) {
    uint8_t bytes[LONGEST_TEXT];
    uint32_t unlisted = judge(filters, filter_count, near_miss(bytes, key, trial)).cost;
    if (unlisted <= listed) continue;
    sum +=
        share_rejected(listed, ALONE, SUFFIX_COST) - share_rejected(unlisted, ALONE, SUFFIX_COST);
  }
  return sum / TRIALS;
}

static void appraise(size_t bytes) {
  size_t kept = 0, last_rank = bytes / TYPICAL_SIZE;
  for (candidate *c = texts; c < texts + text_count; c++) {
    double added = rejections_added(c->key, kept < last_rank ? kept : last_rank);
    c->worth *= added / (double)c->key.size;
    if (added > ALONE && file.size < SHORTLIST_FACTOR * bytes) add(c->key, cost_of(kept++));
  }
}

static int by_rank(const void *a, const void *b) {
  const candidate *x = a, *y = b;
  return x->rank < y->rank ? -1 : 1;
}

static int by_worth(const void *a, const void *b) {
  const candidate *x = a, *y = b;
  if (x->worth == y->worth) return by_rank(a, b);
  return x->worth > y->worth ? -1 : 1;
}

/* Neighbours that begin alike compress better. */
static int by_key(const void *a, const void *b) {
  const candidate *x = a, *y = b;
  int order = compare_keys(x->key, y->key);
  return order ? order : by_rank(a, b);
}

int main(int argc, char **argv) {
  require(argc >= 2 && argc - 1 <= MAX_FILTERS,
          "usage: lexicon BYTES [FILE]... < TOP_PASSWORDS > LEXICON");
  size_t bytes = strtoul(argv[1], NULL, 10), count = 0;
  for (int i = 2; i < argc; i++) load_filter(&filters[filter_count++], argv[i]);
  require(pws_buffer_extend(&file, PWS_HEADER_SIZE) != NULL, "out of memory");
  read_texts();
  appraise(bytes);

  qsort(texts, text_count, sizeof *texts, by_worth);
  for (size_t used = 0; count < text_count && used + texts[count].key.size <= bytes; count++)
    used += texts[count].key.size;
  qsort(texts, count, sizeof *texts, by_rank);
  for (size_t i = 0; i < count; i++) texts[i].rank = i;
  qsort(texts, count, sizeof *texts, by_key);
  file.size = PWS_HEADER_SIZE;
  for (size_t i = 0; i < count; i++) add(texts[i].key, cost_of(texts[i].rank));

  seal(&file, 0, PWS_KIND_LEXICON, count);
  fprintf(stderr, "%zu of %zu top passwords, %zu bytes\n", count, text_count, file.size);
  print_file(file.bytes, file.size);
  return 0;
}
