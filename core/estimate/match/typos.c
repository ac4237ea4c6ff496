/* Finds the keys of lexicons: as they are, with one typo or a number inside, or cut short. Every
 * reading is searched for their anchors, so a key is found in any disguise, and anywhere. */
#include "estimate/match/kept.h"
#include "estimate/match/matchers.h"
#include "estimate/terms/terms.h"
#include "filter/lexicon/anchors.h"

enum { SHORTEST_CUT = 8, SHORTEST_ACROSS_WORDS = 8, LONGEST_NUMBER = 4 };

#define PLACE_COST PWS_BITS(3)     /* of the typo, or of the cut: one of about eight */
#define LETTER_COST PWS_BITS(4.75) /* of one that the key does not have there */
#define DIGIT_COST PWS_BITS(3.25)

typedef struct {
  pws_scan *scan;
  pws_origin origin; /* of a match that does not ban */
  const pws_reading *reading;
  uint32_t letters;   /* a bit for each that the reading has, by its low five bits */
  int32_t least_typo; /* that one can cost in the reading */
  const pws_group *group;
  const uint8_t *key;
} finder;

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

/* A quick test that skips keys which only begin alike, as a brand's products do. A password that
 * lacks two of the key's first letters is more than one typo away. */
static bool lacks_letters(const finder *f, const pws_anchor *anchor) {
  const uint8_t *key = anchor->key;
  uint32_t missing = 0;
  for (uint32_t i = 0; i < anchor->group->size && i < SHORTEST_CUT; i++)
    missing += key[i] < 0x80 && !(f->letters >> key[i] % 32 & 1);
  return missing > (anchor->group->anchor > 0);
}

/* A term bans whatever it costs. A favourite is found only with a typo or a cut. */
static bool is_too_dear(const finder *f, const pws_group *group) {
  return f->origin == PWS_OF_FAVOURITES && group->cost + f->least_typo >= f->scan->budget;
}

/* Compares the key with the text around `here`, if its anchor is there. The second anchor matters
 * only for a typo before it, which shifts it a little and leaves the rest whole. */
static void compare_around(finder *f, const pws_anchor *anchor, const pws_letter *here) {
  if (is_too_dear(f, anchor->group) || lacks_letters(f, anchor)) return;
  f->group = anchor->group;
  f->key = anchor->key;
  const pws_letter *letters = f->reading->letters;
  const uint8_t *rest = f->key + anchor->offset;
  int32_t first = (int32_t)(here - letters), reach = anchor->offset > 0;
  if (reach && !agree(f, &rest, &here)) return;
  first -= (int32_t)pws_count_code_points(f->key, anchor->offset);
  for (int32_t i = first - reach * LONGEST_NUMBER; i <= first + reach; i++) {
    if (i >= 0) compare(f, letters + i);
  }
}

/* The slow way, for a lexicon with no index and for a key with no anchor. */
static void look_everywhere(void *visitor, pws_anchor anchor) {
  finder *f = visitor;
  if (lacks_letters(f, &anchor)) return;
  for (const pws_letter *here = f->reading->letters; here < f->reading->end; here++) {
    if (anchor.bytes == 0 || anchor.bytes == pws_anchor_at(f->reading->bytes + here->offset))
      compare_around(f, &anchor, here);
  }
}

static void find_in_reading(finder *f, const pws_list *list) {
  const pws_reading *reading = f->reading;
  const pws_anchor_index *index = list->index;
  pws_store32(reading->bytes + reading->end->offset, 0);
  f->least_typo =
      PWS_COSTS.disguise[PWS_MISTYPED] + (int32_t)(PLACE_COST + pws_reading_cost(reading));
  f->letters = 0;
  for (const pws_letter *here = reading->letters; here < reading->end; here++)
    f->letters |= 1U << here->code % 32;
  if (!index) {
    pws_visit_anchors(&list->lexicon, look_everywhere, f);
    return;
  }
  for (const pws_anchor *next = index->short_keys; next; next = next->next)
    look_everywhere(f, *next);
  for (const pws_letter *here = reading->letters; here < reading->end; here++) {
    uint32_t bytes = pws_anchor_at(reading->bytes + here->offset);
    for (const pws_anchor *next = index->buckets[pws_bucket_of(bytes)]; next; next = next->next) {
      if (next->bytes == bytes) compare_around(f, next, here);
    }
  }
}

void pws_find_typos(pws_scan *scan) {
  finder f = {.scan = scan};
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_filter *filter = &scan->policy->filters[i];
    for (const pws_list *list = filter->lists; list < filter->lists + filter->list_count; list++) {
      if (list->role < PWS_FAVOURITES) continue;
      f.origin = list->role == PWS_TERMS ? PWS_OF_NEAR_TERMS : PWS_OF_FAVOURITES;
      for (uint32_t mask = scan->text.filled; mask; mask &= mask - 1) {
        f.reading = &scan->text.readings[__builtin_ctz(mask)];
        find_in_reading(&f, list);
      }
    }
  }
}
