/* Makes a list of words: wordlist BYTES [WEIGHT [TOTAL [NETWORK]]] < WORDS > LIST
 *
 * A line is "FREQUENCY TEXT", after a ! if any list but a tiny one must keep it. A text may be a
 * word or several, and is stored as the estimator's simplified reading of it. The list gets the
 * texts that change the most verdicts for their bits: a pair that is no likelier than its two words
 * changes none, nor does a word that is refused without the list. */
#include <math.h>

#include "draft.h"
#include "estimate/text/text.h"
#include "filter/format/log2.h"
#include "filter/model/model.h"
#include "filter/read/filter.h"
#include "worth.h"

enum {
  MAX_WORDS = 2000000,
  TRAINING_COUNT = 60000,
  TIER_STEP = 12,        /* in eighths of a bit. Telling the tiers apart takes 1.6 bits an entry */
  BITS_AN_ENTRY = 10,    /* roughly */
  SHORTLIST_FACTOR = 16, /* short words are judged down to this many times the number that fit */
  BYTES_A_MODEL_ROW = 160,
  TINY_LIST = 4000, /* bytes */
  RANK_BITS = 2,    /* roughly, for each entry beside its fingerprint */
  SHORT_KEY = 11,   /* bytes, at most */
  SMALLEST_BATCH = 20,
};

/* A word of this cost is as common in phrases as it is as a whole password. A language pack favours
 * common words more, as it has no list of passwords that holds them. */
enum { EVEN_BITS = 9, PACK_EVEN_BITS = 15 };

/* An unlisted string hits once in 2^width, and then saves at most `free_bits` more than the width
 * and the cost of an entry. A shorter reach takes more bridges, but less time and fewer false hits.
 */
typedef struct {
  pws_widths widths;
  pws_reach reach;
} shape;

enum { LONGEST = 48 };

/* A preset's long keys have wide fingerprints, as it is asked about dice phrases. */
static const shape OF_PRESET = {{.min = 6, .max = 22, .free_bits = 5}, {LONGEST, 17, 11}};
/* A tiny list's few words weigh much, and so would its false hits. */
static const shape OF_TINY = {{.min = 10, .max = 22, .free_bits = 0}, {LONGEST, 14, 11}};
/* A page may load twenty language packs. */
static const shape OF_PACK = {{.min = 10, .max = 18, .free_bits = 1}, {LONGEST, 15, 3}};
/* Other alphabets are stored as the keys that type them, but Han characters as they are. A model
 * can tell only how long such a key is. That serves to choose its width, but not to stop early: see
 * pws_lists_han_words. */
static const shape OF_HAN = {{.min = 10, .max = 24, .free_bits = 8},
                             {LONGEST, .slope = PWS_NO_SLOPE}};

/* The share of the passwords made from a word that are just the word. */
static const double ALONE = 0.4;

typedef struct {
  pws_key key, text;
  uint64_t frequency;
  double worth; /* for each bit that it takes */
  uint32_t line, cost;
  bool is_required, is_kept;
} word;

static word words[MAX_WORDS];
static pws_key training[TRAINING_COUNT];
static size_t word_count;
static uint64_t even_frequency;
static const shape *list_shape;
static pws_plan plan;
static pws_traits traits = {.role = PWS_WORDS};
static draft list;
static pws_filter filters[2]; /* the list so far, and any network that goes with it */
static size_t filter_count = 1;

static bool is_pack(void) { return traits.weight < PWS_WORDS_WEIGHT; }

static pws_key simplify(pws_key typed) {
  static void *work;
  if (!work) work = allocate(pws_text_work_size(LONGEST_TEXT));
  pws_text text;
  pws_read_text(&text, &(pws_password){typed.bytes, typed.size, typed.bytes, typed.size}, work);
  const pws_reading *reading = &text.readings[PWS_SIMPLIFIED];
  if (!reading->letters) return typed;
  /* The punctuation at either end of @gmail.com or www. is no gap between letters. */
  bool is_framed = reading->end == reading->letters || reading->letters->from > 0 ||
                   reading->end[-1].to < text.size;
  return is_framed && typed.size == text.size ? typed
                                              : copy_key(reading->bytes, reading->end->offset);
}

static int by_key(const void *a, const void *b) {
  const word *x = a, *y = b;
  int order = compare_keys(x->key, y->key);
  if (order != 0) return order;
  return x->line < y->line ? -1 : 1;
}

static int by_frequency(const void *a, const void *b) {
  const word *x = a, *y = b;
  if (x->frequency == y->frequency) return by_key(a, b);
  return x->frequency > y->frequency ? -1 : 1;
}

/* Texts with the same key become one word. Frequencies are out of `total` or, if 0, their sum. */
static void read_words(size_t bytes, uint64_t total) {
  uint64_t sum = 0;
  size_t count = 0;
  for (char line[LONGEST_TEXT + 2]; fgets(line, sizeof line, stdin);) {
    char *text = NULL;
    bool is_marked = *line == '!';
    uint64_t frequency = strtoull(is_marked ? line + 1 : line, &text, 10);
    require(*text++ == ' ' && strchr(text, '\n'), "a line is not FREQUENCY TEXT, or is too long");
    require(count < MAX_WORDS, "too many words");
    word *w = &words[count];
    *w = (word){.frequency = frequency, .line = (uint32_t)count};
    w->is_required = is_marked && bytes > TINY_LIST;
    w->text = copy_key(text, strcspn(text, "\n"));
    w->key = simplify(w->text);
    sum += frequency;
    if (frequency > 0 && w->key.size > 0 && w->key.size <= LONGEST) count++;
  }
  qsort(words, count, sizeof *words, by_key);
  for (word *w = words, *last = NULL; w < words + count; w++) {
    if (last && compare_keys(last->key, w->key) == 0) {
      last->frequency += w->frequency;
      last->is_required |= w->is_required;
    } else {
      last = &words[word_count++];
      *last = *w;
    }
  }
  require(word_count > 0, "no words");
  qsort(words, word_count, sizeof *words, by_frequency);
  if (total == 0) total = sum;
  even_frequency = total >> (is_pack() ? PACK_EVEN_BITS : EVEN_BITS);
  for (word *w = words; w < words + word_count; w++) {
    w->cost = pws_log2(total, PWS_COST_FRACTION) - pws_log2(w->frequency, PWS_COST_FRACTION);
  }
}

static bool is_ascii(pws_key key) { return pws_count_code_points(key.bytes, key.size) == key.size; }

/* Each symbol has a row. Rows for pairs need a table too, which a few would not repay. */
static uint32_t model_rows_for(size_t bytes) {
  size_t rows = bytes / BYTES_A_MODEL_ROW;
  if (rows < 2 * PWS_SYMBOLS) return PWS_SYMBOLS;
  return rows < PWS_MAX_MODEL_ROWS ? (uint32_t)rows : PWS_MAX_MODEL_ROWS;
}

static void plan_model(size_t bytes) {
  size_t ascii = 0, count = 0;
  for (word *w = words; w < words + word_count; w++) {
    if (is_ascii(w->key)) ascii++;
  }
  bool is_han = 2 * ascii < word_count;
  list_shape = bytes > TINY_LIST ? &OF_PRESET : &OF_TINY;
  if (is_pack()) list_shape = is_han ? &OF_HAN : &OF_PACK;
  for (word *w = words; w < words + word_count && count < TRAINING_COUNT; w++) {
    if ((is_han || is_ascii(w->key)) && !memchr(w->text.bytes, ' ', w->text.size))
      training[count++] = w->key;
  }
  plan = (pws_plan){.training = training, .training_count = count, .reach = list_shape->reach};
  plan.model_rows = is_han ? PWS_SYMBOLS : model_rows_for(bytes);
}

static pws_widths widths_for(uint32_t highest_cost) {
  pws_widths widths = list_shape->widths;
  widths.free_bits = (uint8_t)(widths.free_bits + highest_cost / PWS_BIT);
  return widths;
}

/* A tier costs what its words do on average, and so has their probability to spend and no more. */
static void build(bool has_full_widths) {
  static pws_key keys[MAX_WORDS];
  uint32_t count = 0, kept = 0;
  for (word *w = words; w < words + word_count; w++) {
    if (w->is_kept) kept++;
  }
  plan.tier_count = 0;
  for (word *w = words; w < words + word_count;) {
    const word *first = w;
    uint32_t start = count;
    uint64_t sum = 0;
    /* Ranking the rarest third of the words would take more bits than it is worth. */
    bool is_last = 3 * count >= 2 * kept || plan.tier_count + 1 == PWS_MAX_TIERS;
    for (; w < words + word_count && (w->cost < first->cost + TIER_STEP || is_last); w++) {
      if (!w->is_kept) continue;
      keys[count++] = w->key;
      sum += w->frequency;
    }
    if (count == start) continue;
    uint32_t cost = first->cost + pws_log2(first->frequency, PWS_COST_FRACTION) -
                    pws_log2(sum / (count - start), PWS_COST_FRACTION);
    traits.tier_costs[plan.tier_count] = (uint8_t)pws_min(pws_max(cost, 1), UINT8_MAX);
    plan.tiers[plan.tier_count++] = (pws_tier_plan){count, count};
  }
  plan.widths = has_full_widths ? (pws_widths){PWS_MAX_WIDTH, PWS_MAX_WIDTH, 0}
                                : widths_for(traits.tier_costs[plan.tier_count - 1]);
  build_draft(&list, filters, keys, count, &plan, &traits);
}

/* How many more passwords are rejected if the word is listed, in units of frequency. Within a
 * phrase a word is as common as in speech, and any bit that it saves may change the verdict. As a
 * whole password, with or without a suffix, a rare word is far more common than in speech. */
static double rejections_added(const word *w) {
  uint32_t unlisted = judge(filters, filter_count, w->key).cost;
  uint32_t listed = alone_cost(PWS_MATCH_WORD) + w->cost;
  bool is_several = memchr(w->text.bytes, ' ', w->text.size);
  /* Within a phrase, a listed word gets a discount. */
  double in_phrase = (double)w->cost + PWS_BLEND_COST - PWS_PHRASE_DISCOUNT;
  double saving = (double)unlisted - (is_several ? listed : in_phrase);
  if (saving <= PWS_BIT) return 0;
  double in_phrases = (double)w->frequency * saving / ADDITIONS_COST;
  if (is_several || unlisted <= listed) return in_phrases;
  double as_password = sqrt((double)w->frequency * (double)even_frequency);
  return in_phrases + as_password * (share_rejected(listed, ALONE, SUFFIX_COST) -
                                     share_rejected(unlisted, ALONE, SUFFIX_COST));
}

/* Each word is judged by a draft of likelier ones, and each draft judges a third as many again.
 * Drafts have full widths, so that no word is passed over for a false hit. */
static void appraise(size_t fitting) {
  words->is_kept = true;
  words->worth = (double)words->frequency;
  for (size_t next = 1; next < word_count;) {
    if (next < 2 * fitting) build(true);
    pws_widths widths = widths_for(words[fitting < word_count ? fitting : word_count - 1].cost);
    for (size_t end = next + next / 3 + SMALLEST_BATCH; next < end && next < word_count; next++) {
      word *w = &words[next];
      if (next > SHORTLIST_FACTOR * fitting && w->key.size <= SHORT_KEY) continue;
      double saving = rejections_added(w);
      uint32_t surprisal = pws_model_surprisal(&filters->lists->model, w->key.bytes, w->key.size);
      w->worth = saving / (pws_width_for(widths, surprisal) + RANK_BITS);
      w->is_kept = saving > 0;
    }
  }
}

static int descending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  if (x == y) return 0;
  return x > y ? -1 : 1;
}

static void build_from(double least_worth) {
  for (word *w = words; w < words + word_count; w++)
    w->is_kept = w->is_required || w->worth >= least_worth;
  build(false);
}

/* Finds by bisection how many of the best words fit, to within one in 500. */
static void fit(size_t bytes) {
  static double worths[MAX_WORDS];
  size_t fits = 0, too_many = 0;
  for (word *w = words; w < words + word_count; w++) {
    if (w->worth > 0) worths[too_many++] = w->worth;
  }
  qsort(worths, too_many, sizeof *worths, descending);
  size_t most = bytes * 8 / OF_PRESET.widths.min;
  if (too_many > most) too_many = most;
  while (too_many - fits > 1 + fits / 500) {
    size_t middle = (fits + too_many) / 2;
    build_from(worths[middle]);
    if (list.size <= bytes) {
      fits = middle;
    } else {
      too_many = middle;
    }
  }
  build_from(worths[fits]);
  require(list.size <= bytes, "the model and the required words do not fit");
}

int main(int argc, char **argv) {
  require(argc >= 2 && argc <= 5,
          "usage: wordlist BYTES [WEIGHT [TOTAL [NETWORK]]] < WORDS > LIST");
  size_t bytes = strtoul(argv[1], NULL, 10);
  traits.weight = argc > 2 ? (uint8_t)strtoul(argv[2], NULL, 10) : PWS_USUAL_WEIGHT;
  if (argc > 4) load_filter(&filters[filter_count++], argv[4]);
  read_words(bytes, argc > 3 ? strtoull(argv[3], NULL, 10) : 0);
  plan_model(bytes);
  appraise(bytes * 8 / BITS_AN_ENTRY);
  fit(bytes);
  fprintf(stderr, "%llu of %zu words, %zu bytes\n", (unsigned long long)filters->header.entries,
          word_count, list.size);
  print_file(list.file, list.size);
  return 0;
}
