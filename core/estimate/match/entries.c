/* Matches from a list: its entries, and stretches that its character model finds likely.
 *
 * One walk along the text serves both, as a look-up needs the surprisal anyway. The walk stops
 * where the text has grown too unlikely to be an entry, which in a generated password is after a
 * few characters. Some entries are that unlikely too. The builder stores their prefixes as bridges,
 * and a walk that finds a bridge goes on. */
#include "estimate/match/matchers.h"
#include "filter/model/model.h"
#include "filter/read/index.h"
#include "filter/ribbon/ribbon.h"

enum { SHORTEST_ENTRY = 3, SHORTEST_LIKELY = 2, LONGEST = UINT8_MAX };
enum { SHORTEST_REVERSED = 5, LONGEST_REVERSED = 20 };
enum { GATED_LISTS = 64 }; /* any more share a count with an earlier one */

enum {
  /* Without a model, a byte is taken to be as surprising as a random letter or digit. */
  PLAIN_SURPRISAL = 5,
  /* Past this surprisal only the chance of a false hit matters, and not what it would save. */
  SAVING_CEILING = 56,
  BRIDGED_CEILING = 47, /* the same in a list with bridges, where a stray key seldom gets so far */
  SAVING_FORGIVEN = 6,
  SURE_WIDTH = 24, /* false hits are too rare from here up for any rate of false rejects to show */
};

/* A key to look up: the first bytes of a reading, from the letter where the walk began. */
typedef struct {
  uint64_t hash;          /* 0 until it is needed */
  const pws_letter *last; /* NULL unless they end a character, and no earlier reading has them */
  int32_t least_likely;   /* the least that a list's model makes them cost */
} key;

/* What the lists share as they walk from one letter. */
typedef struct {
  const pws_scan *scan;
  const pws_filter *filter; /* of the list that is walking */
  const pws_reading *reading;
  const pws_letter *first, *next;    /* `next` holds the next byte */
  const uint8_t *bytes;              /* from the first letter on */
  uint32_t size, available;          /* in bytes: of the keys that are made, and that may be */
  uint32_t leet;                     /* how many of those letters are in l33t */
  int32_t entry_limit, likely_limit; /* for what the letters cost, less their disguise */
  key keys[LONGEST];
} walk;

/* What it costs to choose this list. One that is over the full weight earns a discount. */
PWS_INLINE int32_t share_of(const pws_list *list) {
  uint32_t full = list->role == PWS_PASSWORDS ? PWS_FULL_PASSWORDS : PWS_FULL_WORDS;
  return (int32_t)full - list->weight_log;
}

PWS_INLINE uint32_t at_least_0(int32_t cost) { return cost > 0 ? (uint32_t)cost : 0; }

/* What something from this list costs, given what it costs within the list. */
static uint32_t with_share(const pws_list *list, uint32_t cost) {
  return at_least_0((int32_t)cost + share_of(list));
}

/* One unlisted string in 2^width hits too. If a hit saved much more than `width` bits, the false
 * ones would make generated passwords look cheap, so the excess is charged back. */
static uint32_t false_hit_charge(const pws_list *list, uint32_t size, uint32_t surprisal) {
  uint32_t unlisted = list->model.rows ? surprisal : size * PLAIN_SURPRISAL;
  uint32_t ceiling = list->reach.slope ? BRIDGED_CEILING : SAVING_CEILING;
  if (unlisted > ceiling) unlisted = ceiling;
  uint32_t width = pws_width_for(list->widths, surprisal);
  uint32_t earned = (width + SAVING_FORGIVEN) * PWS_BIT + list->tiers[list->tier_count - 1].cost;
  return width < SURE_WIDTH && unlisted * PWS_BIT > earned ? unlisted * PWS_BIT - earned : 0;
}

static uint32_t entry_cost(const pws_list *list, const pws_tier *tier, uint32_t size,
                           uint32_t surprisal) {
  return with_share(list, tier->cost + false_hit_charge(list, size, surprisal));
}

static pws_match_kind kind_of(const pws_filter *filter, const pws_list *list,
                              const pws_letter *next, const pws_letter *last) {
  while (next <= last && pws_class_of(next->code) != PWS_LETTERS) next++;
  if (next > last) return PWS_MATCH_NUMBER;
  if (list->role == PWS_WORDS) return PWS_MATCH_WORD;
  return filter->banned ? PWS_MATCH_BANNED : PWS_MATCH_PASSWORD;
}

/* The highest limit of those kinds. */
static int32_t limit_for_entries(const pws_scan *scan) {
  static const uint8_t KINDS[] = {PWS_MATCH_NUMBER, PWS_MATCH_WORD, PWS_MATCH_BANNED,
                                  PWS_MATCH_PASSWORD};
  int32_t most = 0;
  for (size_t i = 0; i < sizeof KINDS; i++) {
    int32_t limit = pws_limit_for(scan, KINDS[i]);
    most = limit > most ? limit : most;
  }
  return most;
}

/* Makes the key that is one byte longer, if there is one. A key may span punctuation only if it
 * begins at a boundary, and one with well over half its letters in l33t is not a word. */
PWS_INLINE bool extend(walk *w) {
  const pws_letter *first = w->first, *last = w->next;
  if (w->size == w->available) return false;
  uint32_t size = w->size + 1;
  w->leet += last->is_leet;
  if ((last->follows_gap && size > 1 && !pws_is_boundary(&w->scan->text, first->from)) ||
      w->leet > size / 2 + (w->reading->kind == PWS_WIDE_LEET ? 4 : 2)) {
    w->available = w->size;
    return false;
  }
  w->next += last[1].offset - first->offset == size;
  bool is_offered = (w->next > last) & (last->to > 0) & (w->next >= first + first->next_change);
  w->keys[w->size++] = (key){0, is_offered ? last : NULL, INT32_MAX};
  return true;
}

static uint64_t hash_of(walk *w, uint32_t size) {
  key *k = &w->keys[size - 1];
  if (k->hash == 0) k->hash = pws_hash(w->bytes, size);
  return k->hash;
}

static void offer_entry(const walk *w, const pws_list *list, const pws_letter *last,
                        const pws_tier *tier, uint32_t surprisal) {
  const pws_letter *first = w->first;
  pws_match_kind kind = kind_of(w->filter, list, first, last);
  uint32_t cost = entry_cost(list, tier, last[1].offset - first->offset, surprisal);
  if (kind != PWS_MATCH_NUMBER && last - w->reading->letters >= PWS_PHRASE_LENGTH) {
    bool is_spaced = w->scan->text.positions[last->to].is_spaced;
    uint32_t discount = is_spaced ? PWS_SPACED_DISCOUNT : PWS_PHRASE_DISCOUNT;
    cost -= cost / 2 < discount ? cost / 2 : discount;
  }
  pws_offer(w->scan, w->reading, first, last, kind,
            cost + pws_letters_cost(w->scan, w->reading, first, last));
}

/* The tier of the key of so many bytes, or NULL. `history` is its last two. */
PWS_INLINE const pws_tier *find(walk *w, const pws_list *list, uint32_t size, pws_history history,
                                uint32_t surprisal) {
  const uint8_t *answers = size <= 2 ? list->index : NULL;
  uint32_t answer = answers ? answers[pws_history_pair(history)] : PWS_NOT_INDEXED;
  if (answer != PWS_NOT_INDEXED)
    return answer == PWS_UNLISTED ? NULL : &list->tiers[answer - PWS_FIRST_TIER];
  uint64_t hash = hash_of(w, size);
  return pws_list_contains(list, hash, surprisal) ? pws_list_tier(list, hash) : NULL;
}

/* Whether even the list's cheapest entry could be of use. In a phrase it may be half price. */
PWS_INLINE bool affords_entry(const walk *w, const pws_list *list) {
  bool is_phrase = w->reading->end - w->reading->letters > PWS_PHRASE_LENGTH;
  return (int32_t)with_share(list, list->cheapest_tier) / (is_phrase ? 2 : 1) < w->entry_limit;
}

/* Says after how many bytes the text grew too unlikely, or else LONGEST. */
static uint32_t walk_list(walk *w, const pws_list *list, uint32_t cleared_size) {
  const uint8_t *row = list->model.rows;
  /* A word list with no slope holds words that have Han characters. */
  if (list->role == PWS_WORDS && list->reach.slope == 0 &&
      w->scan->text.readings->letters[w->first->from].code < 0x80)
    return 1;
  uint32_t shortest = pws_has_short_words(list) ? 1 : SHORTEST_ENTRY;
  int32_t share = share_of(list), most_bits = INT32_MAX;
  if (!affords_entry(w, list)) { /* then only likely text is sought, for as long as it is cheap */
    shortest = UINT32_MAX;
    most_bits = (w->likely_limit - share) / PWS_BIT;
  }
  int32_t bits = 0, room = pws_room_at_start(list->reach);
  pws_history history = {0};
  for (uint32_t size = 1; size <= list->reach.longest && bits <= most_bits; size++) {
    if (size > w->size && !extend(w)) break;
    if (row) {
      uint32_t symbol = pws_symbols[w->bytes[size - 1]], cost = pws_row_cost(row, symbol);
      room = pws_room_after(list->reach, room, cost);
      history = pws_history_push(history, symbol);
      row = pws_model_row(&list->model, history);
      bits += (int32_t)cost;
    }
    key *k = &w->keys[size - 1];
    if (k->last) {
      uint32_t surprisal = row ? (uint32_t)bits + pws_row_cost(row, PWS_SYMBOL_EDGE) : 0;
      int32_t likely = row ? (int32_t)surprisal * PWS_BIT + share : INT32_MAX;
      k->least_likely = likely < k->least_likely ? likely : k->least_likely;
      const pws_tier *tier = size >= shortest ? find(w, list, size, history, surprisal) : NULL;
      if (tier && k->last->to != cleared_size) offer_entry(w, list, k->last, tier, surprisal);
    }
    if (room >= 0) continue;
    if (!pws_ribbon_contains(&list->bridges, pws_bridge_hash(hash_of(w, size)))) return size;
    room = PWS_ROOM_AFTER_BRIDGE;
  }
  return LONGEST;
}

/* `seen` is how many bytes each list has looked at in the readings so far. Where that falls short
 * of this reading's first change, the list would give up at the same byte again. */
static void walk_reading(walk *w, uint8_t seen[GATED_LISTS]) {
  const pws_scan *scan = w->scan;
  bool is_cleared = scan->question->evidence.cleared && w->first == scan->text.readings->letters;
  size_t index = 0;
  uint32_t unchanged = w->first[w->first->next_change - 1].offset - w->first->offset;
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_filter *filter = w->filter = &scan->policy->filters[i];
    for (const pws_list *list = filter->lists; list < filter->lists + filter->list_count; list++) {
      uint8_t *count = &seen[index++ % GATED_LISTS];
      if (*count <= unchanged || list->role >= PWS_FAVOURITES) continue;
      bool is_false = is_cleared && !filter->banned && list->role == PWS_PASSWORDS;
      uint32_t looked_at = walk_list(w, list, is_false ? scan->text.size : 0);
      if (looked_at > *count) *count = (uint8_t)looked_at;
    }
  }
  for (const key *k = w->keys + SHORTEST_LIKELY - 1; k < w->keys + w->size; k++) {
    if (k->last && k->least_likely < w->likely_limit)
      pws_offer(scan, w->reading, w->first, k->last, PWS_MATCH_LIKELY,
                at_least_0(k->least_likely) +
                    pws_letters_cost(scan, w->reading, w->first, k->last));
  }
}

void pws_match_entries(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  uint8_t seen[GATED_LISTS];
  memset(seen, 1, sizeof seen);
  int32_t entry_limit = limit_for_entries(scan);
  walk w;
  w.scan = scan;
  for (uint32_t mask = scan->present; mask; mask &= mask - 1) {
    w.reading = reading = &scan->text.readings[__builtin_ctz(mask)];
    w.first = w.next = here = scan->cursors[reading->kind];
    w.bytes = reading->bytes + here->offset;
    w.size = w.leet = 0;
    w.available = reading->end->offset - here->offset;
    const pws_letter *changed = here + here->next_change - 1; /* which every key reaches */
    if (changed >= reading->end) continue;
    int32_t disguise = (int32_t)pws_disguise_cost(reading, here, changed);
    w.entry_limit = entry_limit - disguise;
    w.likely_limit = pws_limit_for(scan, PWS_MATCH_LIKELY) - disguise;
    if (w.entry_limit > 0 || w.likely_limit > 0) walk_reading(&w, seen);
  }
}

static void look_up_reversed(const pws_scan *scan, const pws_letter *first,
                             const pws_letter *last) {
  uint8_t bytes[4 * LONGEST_REVERSED];
  uint32_t size = 0;
  for (const pws_letter *next = last + 1; next > first; next--)
    size += pws_put_code(bytes + size, next[-1].code);
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_filter *filter = &scan->policy->filters[i];
    const pws_list *list = filter->lists;
    if (!pws_lists_passwords(filter)) continue;
    const pws_tier *tier = pws_list_find(list, bytes, size);
    if (!tier) continue;
    uint32_t surprisal = list->model.rows ? pws_model_surprisal(&list->model, bytes, size) : 0;
    pws_offer(scan, scan->text.readings, first, last, kind_of(filter, list, first, last),
              entry_cost(list, tier, size, surprisal) + PWS_COSTS.disguise[PWS_BACKWARDS] +
                  pws_capitals_cost(&scan->text, first->from, last->to));
  }
}

/* A listed password backwards. It runs from a boundary to the next, or to the next punctuation. */
void pws_match_reversed_entries(const pws_scan *scan, const pws_reading *reading,
                                const pws_letter *here) {
  if (!pws_is_boundary(&scan->text, here->from) || pws_is_punctuation(here->code) ||
      limit_for_entries(scan) <= PWS_COSTS.disguise[PWS_BACKWARDS])
    return;
  bool is_first = true;
  for (const pws_letter *last = here; last - here < LONGEST_REVERSED; last++) {
    bool is_end = last + 1 == reading->end || pws_is_punctuation(last[1].code);
    if (!is_end && !(is_first && last->to && pws_is_boundary(&scan->text, last->to))) continue;
    if (last->to && last - here + 1 >= SHORTEST_REVERSED) look_up_reversed(scan, here, last);
    if (is_end) return;
    is_first = false;
  }
}
