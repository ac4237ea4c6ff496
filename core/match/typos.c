/* Finds the keys of lexicons: as they are, with one typo or a number inside, or cut short.
 *
 *     key       s u n s h i n e        One typo leaves one of a key's two anchors whole. So a key
 *     anchors   '---'   '---'          takes two looks in an index of the password's own triples,
 *     typed     s u n s h n i e        and is compared with it only where one of them is there.
 *
 * The index holds every reading, so a key is found in any disguise, and anywhere. */
#include "lexicon/terms.h"
#include "match/kept.h"
#include "match/matchers.h"

enum {
  BUCKET_BITS = 12,
  LETTER_BITS = 13,
  SHORTEST_CUT = 8,
  SHORTEST_ACROSS_WORDS = 8,
  LONGEST_NUMBER = 4
};

#define PLACE_COST PWS_BITS(3)     /* of the typo, or of the cut: one of about eight */
#define LETTER_COST PWS_BITS(4.75) /* of one that the key does not have there */
#define DIGIT_COST PWS_BITS(3.25)

typedef struct {
  uint16_t next;   /* in its bucket, or 0 */
  uint16_t letter; /* the reading's kind, then LETTER_BITS for the place in that reading */
} entry;

typedef struct {
  uint16_t buckets[1 << BUCKET_BITS];
  entry entries[]; /* from 1 */
} triples;

typedef struct {
  pws_scan *scan;
  triples *index;
  uint32_t entry_count;
  uint32_t letters;  /* a bit for each that any reading has, by its low five bits */
  pws_origin origin; /* of a match that does not ban */
  const pws_group *group;
  const uint8_t *key;
  const pws_reading *reading;
} finder;

size_t pws_typos_work_size(size_t folded_size) {
  size_t letters = 2 * folded_size < PWS_LONGEST_DISGUISE ? 2 * folded_size : PWS_LONGEST_DISGUISE;
  return sizeof(triples) + (PWS_READING_KINDS * letters + 1) * sizeof(entry);
}

PWS_INLINE uint32_t bucket_of(uint32_t bytes) {
  return (bytes << 8) * UINT32_C(0x9e3779b1) >> (32 - BUCKET_BITS);
}

static void make_index(finder *f) {
  const pws_text *text = &f->scan->text;
  triples *index = f->index;
  memset(index->buckets, 0, sizeof index->buckets);
  uint16_t count = 0;
  for (uint32_t mask = text->filled; mask; mask &= mask - 1) {
    const pws_reading *reading = &text->readings[__builtin_ctz(mask)];
    pws_store32(reading->bytes + reading->end->offset, 0);
    for (uint32_t i = 0; reading->letters + i < reading->end && i < PWS_LONGEST_DISGUISE; i++) {
      uint16_t *bucket =
          &index->buckets[bucket_of(pws_load32(reading->bytes + reading->letters[i].offset))];
      index->entries[++count] = (entry){*bucket, (uint16_t)(reading->kind << LETTER_BITS | i)};
      *bucket = count;
      f->letters |= 1U << reading->letters[i].code % 32;
    }
  }
  f->entry_count = count;
}

/* Whether a short term is a word by itself, or three capitals as in MyBMW. */
static bool stands_out(const finder *f, uint32_t from, uint32_t to) {
  const pws_position *first = &f->scan->text.positions[from];
  if (f->group->size < 2 || pws_is_leet(f->reading->kind)) return false;
  bool ends = first[to - from].is_boundary || pws_is_punctuation(f->key[f->group->size - 1]);
  return (first->is_boundary && ends) ||
         (to - from == 3 && first[0].is_capital && first[1].is_capital && first[2].is_capital);
}

/* The letters from `first` up to `end` are the key, but for a typo or a cut that costs so much. */
static void keep(const finder *f, const pws_letter *first, const pws_letter *end, uint32_t cost,
                 bool is_all_key) {
  pws_scan *scan = f->scan;
  uint32_t from = first->from, to = end[-1].to;
  if (to == 0 || end - first < first->next_change || (first > f->reading->letters && !first[-1].to))
    return;
  bool is_start = pws_is_boundary(&scan->text, from);
  for (const pws_letter *next = first + 1; next < end; next++) {
    if (next->follows_gap && !is_start && end - first < SHORTEST_ACROSS_WORDS) return;
  }
  bool bans = f->origin == PWS_OF_NEAR_TERMS && is_all_key &&
              (f->group->size >= PWS_SHORTEST_TERM || stands_out(f, from, to));
  scan->holds_term |= bans;
  cost += f->group->cost + pws_letters_cost(scan, f->reading, first, end - 1);
  pws_keep(scan, bans ? PWS_OF_TERMS : f->origin, from, to, bans ? 0 : cost, f->reading->kind);
}

static uint32_t typo_cost(uint32_t typo) {
  return PWS_COSTS.disguise[PWS_MISTYPED] + PWS_COSTS.typo[typo] + PLACE_COST +
         (typo == PWS_ADDED || typo == PWS_CHANGED ? LETTER_COST : 0);
}

/* Moves both past what they have in common, and says whether that was all the rest of the key. */
static bool agree(const finder *f, const uint8_t **key, const pws_letter **letter) {
  for (const uint8_t *end = f->key + f->group->size; *key < end; ++*letter) {
    if (*letter >= f->reading->end) return false;
    const uint8_t *after = *key;
    if (pws_take_code(&after, end) != (*letter)->code) return false;
    *key = after;
  }
  return true;
}

/* A typo can always be put where the two first differ. */
static void compare(const finder *f, const pws_letter *first) {
  const uint8_t *rests[3] = {f->key}, *end = f->key + f->group->size;
  const pws_letter *here = first;
  bool is_whole = agree(f, rests, &here);
  if (f->origin == PWS_OF_FAVOURITES) {
    for (const pws_letter *cut = here; cut - first >= SHORTEST_CUT; cut--)
      keep(f, first, cut, typo_cost(PWS_UNFINISHED), false);
  } else if (is_whole) {
    keep(f, first, here, 0, true);
  }
  if (f->group->anchor == 0) return;

  uint32_t left = (uint32_t)(f->reading->end - here), count = 0, codes[2] = {0};
  for (; count < 2 && rests[count] < end; count++) {
    rests[count + 1] = rests[count];
    codes[count] = pws_take_code(&rests[count + 1], end);
  }
  static const struct {
    uint8_t meant, typed; /* letters */
  } TYPOS[] = {
      [PWS_SWAPPED] = {2, 2}, [PWS_DROPPED] = {1, 0}, [PWS_CHANGED] = {1, 1}, [PWS_ADDED] = {0, 1}};
  for (uint32_t typo = 0; typo < sizeof TYPOS / sizeof *TYPOS; typo++) {
    if (TYPOS[typo].meant > count || TYPOS[typo].typed > left ||
        (typo == PWS_SWAPPED && (here->code != codes[1] || here[1].code != codes[0]))) {
      continue;
    }
    const uint8_t *rest = rests[TYPOS[typo].meant];
    const pws_letter *after = here + TYPOS[typo].typed;
    if (!agree(f, &rest, &after)) continue;
    bool is_doubled = typo == PWS_ADDED && here > first && here->code == here[-1].code;
    bool is_outside = typo == PWS_ADDED && (here == first + is_doubled || is_whole);
    bool is_apart = TYPOS[typo].typed == 1 &&
                    (here == first ? here[1].follows_gap : after == here + 1 && here->follows_gap);
    /* A digit or a symbol beside a word, or a letter past a gap, is an addition and not a typo. */
    if (!is_apart && (!is_outside || pws_is_latin(here->code)))
      keep(f, first, after, typo_cost(is_doubled ? PWS_DOUBLED : typo), !is_outside);
  }
  for (uint32_t digits = 1; digits <= LONGEST_NUMBER && digits <= left && here > first &&
                            !is_whole && pws_is_digit(here[digits - 1].code);
       digits++) {
    const uint8_t *rest = rests[0];
    const pws_letter *after = here + digits;
    if (agree(f, &rest, &after))
      keep(f, first, after, typo_cost(PWS_ADDED) - LETTER_COST + digits * DIGIT_COST, false);
  }
}

/* Compares the key with the text around `at`, where its anchor at this offset may be. The second
 * anchor matters only for a typo before it, which shifts it a little and leaves the rest whole. */
static void compare_around(finder *f, entry at, uint32_t anchor) {
  f->reading = &f->scan->text.readings[at.letter >> LETTER_BITS];
  int32_t first = at.letter % (1 << LETTER_BITS), reach = anchor > 0;
  const uint8_t *rest = f->key + anchor;
  if (reach && !agree(f, &rest, &(const pws_letter *){f->reading->letters + first})) return;
  first -= (int32_t)pws_count_code_points(f->key, anchor);
  for (int32_t i = first - reach * LONGEST_NUMBER; i <= first + reach; i++) {
    if (i >= 0) compare(f, f->reading->letters + i);
  }
}

static void compare_in_bucket(finder *f, uint32_t at, uint32_t anchor) {
  for (; at > 0; at = f->index->entries[at].next) compare_around(f, f->index->entries[at], anchor);
}

/* A quick test that skips keys which only begin alike, as a brand's products do. A password that
 * lacks two of the key's first letters is more than one typo away. */
static bool lacks_letters(const finder *f, const uint8_t *key) {
  uint32_t missing = 0;
  for (uint32_t i = 0; i < f->group->size && i < SHORTEST_CUT; i++)
    missing += key[i] < 0x80 && !(f->letters >> key[i] % 32 & 1);
  return missing > (f->group->anchor > 0);
}

/* Where the anchors touch, a swap can break both. The first is then looked for as swapped too. */
static void find_in_group(finder *f) {
  const uint16_t *buckets = f->index->buckets;
  const uint8_t *end = (const uint8_t *)pws_group_after(f->group);
  uint32_t size = f->group->size, anchor = f->group->anchor;
  for (const uint8_t *key = f->group->keys; key < end; key += size) {
    uint32_t head = pws_load32(key), first = buckets[bucket_of(head)];
    uint32_t second = buckets[bucket_of(pws_load32(key + anchor))], swapped = 0;
    if (anchor == PWS_ANCHOR_SIZE) swapped = buckets[bucket_of((head & 0xffff) | head >> 24 << 16)];
    if ((!(first | second | swapped) && size >= PWS_ANCHOR_SIZE) || lacks_letters(f, key)) continue;
    f->key = key;
    compare_in_bucket(f, first, 0);
    compare_in_bucket(f, swapped, 0);
    if (anchor > 0) compare_in_bucket(f, second, anchor);
    /* A key with no anchor could be anywhere. */
    for (uint32_t at = 1; size < PWS_ANCHOR_SIZE && at <= f->entry_count; at++)
      compare_around(f, f->index->entries[at], 0);
  }
}

void pws_find_typos(pws_scan *scan, void *work) {
  finder f = {.scan = scan, .index = work};
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_filter *filter = &scan->policy->filters[i];
    for (const pws_list *list = filter->lists; list < filter->lists + filter->list_count; list++) {
      if (list->role < PWS_FAVOURITES) continue;
      if (f.entry_count == 0) make_index(&f);
      f.origin = list->role == PWS_TERMS ? PWS_OF_NEAR_TERMS : PWS_OF_FAVOURITES;
      for (f.group = (const pws_group *)list->lexicon.groups;
           (const uint8_t *)f.group < list->lexicon.end; f.group = pws_group_after(f.group)) {
        find_in_group(&f);
      }
    }
  }
}
