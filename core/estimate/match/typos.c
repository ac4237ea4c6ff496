/* Finds the keys of lexicons: as they are, with one typo or a number inside, or cut short. Every
 * reading is searched for their anchors, so a key is found in any disguise, and anywhere. */
#include "estimate/match/matchers.h"
#include "estimate/match/stored.h"
#include "estimate/terms/terms.h"
#include "filter/lexicon/anchors.h"
#include "filter/read/filter.h"

enum { SHORTEST_CUT = 8, SHORTEST_ACROSS_WORDS = 8, LONGEST_NUMBER = 4 };

typedef struct {
  pws_scan *scan;
  pws_origin origin; /* of a match that does not ban */
  const pws_reading *reading;
  pws_bitset letters;      /* that the reading has, by their codes modulo the size of a set */
  int32_t least_typo_cost; /* in the reading */
  const pws_group *group;
  const uint8_t *key;
} finder;

PWS_INLINE const uint8_t *end_of_key(const finder *f) { return f->key + f->group->size; }

/* Whether a short term is a word by itself, or three capitals as in MyBMW. */
static bool stands_out(const finder *f, uint32_t from, uint32_t to) {
  const pws_position *first = &f->scan->text.positions[from];
  if (f->group->size < 2 || pws_is_leet(f->reading->kind)) return false;
  bool ends_word = pws_is_boundary(&f->scan->text, to) || pws_is_symbol(end_of_key(f)[-1]);
  return (first->is_boundary && ends_word) ||
         (to - from == 3 && first[0].is_capital && first[1].is_capital && first[2].is_capital);
}

/* Whether the letters from `first` up to `end` are whole characters, which no simpler reading has.
 * Unless they are many, they may span a gap only from a boundary. */
static bool may_be_match(const finder *f, const pws_letter *first, const pws_letter *end) {
  bool begins_character = first == f->reading->letters || pws_ends_character(first - 1);
  if (!begins_character || !pws_ends_character(end - 1) || end - first <= first->change_distance)
    return false;
  if (end - first >= SHORTEST_ACROSS_WORDS || pws_is_boundary(&f->scan->text, first->from))
    return true;
  for (const pws_letter *next = first + 1; next < end; next++) {
    if (next->follows_gap) return false;
  }
  return true;
}

/* The letters from `first` up to `end` are the key, but for a typo or a cut that costs so much. */
static void store(const finder *f, const pws_letter *first, const pws_letter *end, uint32_t cost,
                  bool may_ban) {
  if (!may_be_match(f, first, end)) return;
  pws_scan *scan = f->scan;
  uint32_t from = first->from, to = end[-1].to;
  bool bans = f->origin == PWS_OF_NEAR_TERMS && may_ban &&
              (f->group->size >= PWS_SHORTEST_TERM || stands_out(f, from, to));
  if (bans) scan->holds_term = true;
  cost += f->group->cost + pws_letters_cost(scan, f->reading, first, end - 1);
  pws_store_match(scan, bans ? PWS_OF_TERMS : f->origin, from, to, bans ? 0 : cost,
                  f->reading->kind);
}

/* Of the kind of typo and its place, but not of what was typed there. */
static uint32_t typo_cost(uint32_t typo) {
  return PWS_COSTS.disguise[PWS_MISTYPED] + PWS_COSTS.typo[typo] + PWS_TYPO_PLACE_COST;
}

/* Moves both past what they have in common, and says whether that was all the rest of the key. */
static bool agree(const finder *f, const uint8_t **key, const pws_letter **letter) {
  for (const uint8_t *end = end_of_key(f); *key < end; ++*letter) {
    if (*letter >= f->reading->end) return false;
    const uint8_t *after = *key;
    if (pws_take_code(&after, end) != (*letter)->code) return false;
    *key = after;
  }
  return true;
}

/* Whether a gap parts the letter `here` from all the rest of the match. */
static bool stands_apart(const pws_letter *first, const pws_letter *here, const pws_letter *end) {
  if (here == first) return here[1].follows_gap;
  return here + 1 == end && here->follows_gap;
}

/* The letters from `first` up to `end` are the key, with this typo at `here`. But a letter past a
 * gap, or a digit or symbol beside the key, is an addition and not a typo. */
static void store_typo(const finder *f, const pws_letter *first, const pws_letter *here,
                       const pws_letter *end, uint32_t typo) {
  bool has_new_letter = typo == PWS_ADDED || typo == PWS_CHANGED, is_beside_key = false;
  if (has_new_letter && stands_apart(first, here, end)) return;
  if (typo == PWS_ADDED) {
    bool is_doubled = here > first && here->code == here[-1].code;
    const pws_letter *added = is_doubled ? here - 1 : here;
    is_beside_key = added == first || here + 1 == end;
    if (is_beside_key && !pws_is_latin(here->code)) return;
    if (is_doubled) typo = PWS_DOUBLED, has_new_letter = false;
  }
  store(f, first, end, typo_cost(typo) + (has_new_letter ? PWS_LETTER_COST : 0), !is_beside_key);
}

/* The text from `first` agrees with the key until `here`, where the key has `rest` to come. A typo
 * can always be put there. */
static void try_typos(const finder *f, const pws_letter *first, const pws_letter *here,
                      const uint8_t *rest) {
  static const struct {
    uint8_t meant, typed; /* letters */
  } TYPOS[] = {
      [PWS_SWAPPED] = {2, 2}, [PWS_DROPPED] = {1, 0}, [PWS_CHANGED] = {1, 1}, [PWS_ADDED] = {0, 1}};
  const uint8_t *rest_after[3] = {rest}; /* none, one and two of the letters that were meant */
  uint32_t meant[2] = {0}, meant_count = 0, typed_count = (uint32_t)(f->reading->end - here);
  while (meant_count < 2 && rest < end_of_key(f)) {
    meant[meant_count++] = pws_take_code(&rest, end_of_key(f));
    rest_after[meant_count] = rest;
  }
  for (uint32_t typo = 0; typo < sizeof TYPOS / sizeof *TYPOS; typo++) {
    if (TYPOS[typo].meant > meant_count || TYPOS[typo].typed > typed_count) continue;
    if (typo == PWS_SWAPPED && (here[0].code != meant[1] || here[1].code != meant[0])) continue;
    const uint8_t *key = rest_after[TYPOS[typo].meant];
    const pws_letter *end = here + TYPOS[typo].typed;
    if (agree(f, &key, &end)) store_typo(f, first, here, end, typo);
  }
}

/* The same for a number inside the key, as in pass123word. */
static void try_numbers(const finder *f, const pws_letter *first, const pws_letter *here,
                        const uint8_t *rest) {
  uint32_t most = pws_min((uint32_t)(f->reading->end - here), LONGEST_NUMBER);
  for (uint32_t digits = 1; digits <= most && pws_is_digit(here[digits - 1].code); digits++) {
    const uint8_t *key = rest;
    const pws_letter *end = here + digits;
    if (agree(f, &key, &end))
      store(f, first, end, typo_cost(PWS_ADDED) + digits * PWS_ONE_OF(10), false);
  }
}

static void compare(const finder *f, const pws_letter *first) {
  const uint8_t *rest = f->key;
  const pws_letter *here = first;
  bool is_whole = agree(f, &rest, &here);
  if (f->origin == PWS_OF_TOP_PASSWORDS) {
    for (const pws_letter *cut = here; cut - first >= SHORTEST_CUT; cut--)
      store(f, first, cut, typo_cost(PWS_UNFINISHED), false);
  } else if (is_whole) {
    store(f, first, here, 0, true);
  }
  if (!pws_takes_typos(f->group)) return;
  try_typos(f, first, here, rest);
  if (here > first && !is_whole) try_numbers(f, first, here, rest);
}

/* A quick test that skips keys which only begin alike, as a brand's products do. A password that
 * lacks two of the key's first letters is more than one typo away. */
static bool lacks_letters(const finder *f, const pws_anchor *anchor) {
  uint32_t missing = 0;
  for (uint32_t i = 0; i < anchor->group->size && i < SHORTEST_CUT; i++) {
    uint32_t byte = anchor->key[i];
    if (pws_is_ascii(byte) && !pws_bitset_has(f->letters, byte % PWS_BITSET_SIZE)) missing++;
  }
  return missing > (pws_takes_typos(anchor->group) ? 1 : 0);
}

/* A term bans whatever it costs. A top password is found only with a typo or a cut. */
static bool is_over_budget(const finder *f, const pws_group *group) {
  return f->origin == PWS_OF_TOP_PASSWORDS && group->cost + f->least_typo_cost >= f->scan->budget;
}

/* Compares the key with the text around `here`, where its anchor is. */
static void compare_around(finder *f, const pws_anchor *anchor, const pws_letter *here) {
  if (is_over_budget(f, anchor->group) || lacks_letters(f, anchor)) return;
  f->group = anchor->group;
  f->key = anchor->key;
  const pws_letter *letters = f->reading->letters;
  ptrdiff_t earliest = here - letters, latest = earliest;
  if (anchor->offset > 0) {
    /* The second anchor matters only for a typo before it, which leaves the rest whole. The key may
     * then begin earlier by what was added, or later by a letter that was dropped. */
    const uint8_t *rest = f->key + anchor->offset;
    if (!agree(f, &rest, &here)) return;
    ptrdiff_t letters_before = (ptrdiff_t)pws_count_code_points(f->key, anchor->offset);
    earliest -= letters_before + LONGEST_NUMBER;
    latest -= letters_before - 1;
  }
  for (ptrdiff_t i = earliest; i <= latest; i++) {
    if (i >= 0) compare(f, letters + i);
  }
}

/* The slow way, for a lexicon with no index and for a key with no anchor. */
static void look_everywhere(void *visitor, pws_anchor anchor) {
  finder *f = visitor;
  if (lacks_letters(f, &anchor)) return;
  for (const pws_letter *here = f->reading->letters; here < f->reading->end; here++) {
    if (anchor.bytes == PWS_NO_ANCHOR ||
        anchor.bytes == pws_anchor_at(f->reading->bytes + here->offset))
      compare_around(f, &anchor, here);
  }
}

static void find_in_reading(finder *f, const pws_list *list) {
  const pws_reading *reading = f->reading;
  const pws_anchor_index *index = list->index;
  pws_store32(reading->bytes + reading->end->offset, 0); /* the last anchors run on into this */
  f->least_typo_cost =
      (int32_t)(PWS_COSTS.disguise[PWS_MISTYPED] + PWS_TYPO_PLACE_COST + pws_reading_cost(reading));
  f->letters = 0;
  for (const pws_letter *here = reading->letters; here < reading->end; here++)
    pws_bitset_add(&f->letters, here->code % PWS_BITSET_SIZE);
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
      if (!pws_is_lexicon(list)) continue;
      f.origin = list->role == PWS_TERMS ? PWS_OF_NEAR_TERMS : PWS_OF_TOP_PASSWORDS;
      for (pws_bitset kinds = scan->text.made_readings; kinds;) {
        f.reading = &scan->text.readings[pws_bitset_pop(&kinds)];
        find_in_reading(&f, list);
      }
    }
  }
}
