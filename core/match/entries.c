/* Matches from a list: its entries, and stretches that its character model finds likely.
 *
 * One walk along the text serves both, as a look-up needs the surprisal anyway. The walk stops
 * where the text has grown too unlikely to be an entry, which in a generated password is after a
 * few characters. Some entries are that unlikely too. The builder stores their prefixes as bridges,
 * and a walk that finds a bridge goes on. */
#include "match/matchers.h"
#include "model/model.h"
#include "ribbon/ribbon.h"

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
  uint64_t hash;
  const pws_letter *last; /* NULL unless they end a character, and no earlier reading has them */
  uint32_t least_likely;  /* the least that a list's model makes them cost */
} key;

/* What the lists share as they walk from one letter. */
typedef struct {
  const pws_scan *scan;
  const pws_filter *filter; /* of the list that is walking */
  const pws_reading *reading;
  const pws_letter *first, *next; /* `next` holds the next byte */
  uint32_t size, available;       /* in bytes: of the keys that are made, and that may be */
  uint32_t leet;                  /* how many of those letters are in l33t */
  key keys[LONGEST];
} walk;

/* What something from this list costs, given what it costs within the list. */
static uint32_t with_share(const pws_list *list, uint32_t cost) {
  cost += list->role == PWS_PASSWORDS ? PWS_FULL_PASSWORDS : PWS_FULL_WORDS;
  return cost > list->weight_log ? cost - list->weight_log : 0;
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

static uint32_t entry_cost(const pws_list *list, uint64_t hash, uint32_t size, uint32_t surprisal) {
  return with_share(list,
                    pws_list_tier(list, hash)->cost + false_hit_charge(list, size, surprisal));
}

static pws_match_kind kind_of(const pws_filter *filter, const pws_list *list,
                              const pws_letter *next, const pws_letter *last) {
  while (next <= last && pws_class_of(next->code) != PWS_LETTERS) next++;
  if (next > last) return PWS_MATCH_NUMBER;
  if (list->role == PWS_WORDS) return PWS_MATCH_WORD;
  return filter->banned ? PWS_MATCH_BANNED : PWS_MATCH_PASSWORD;
}

/* Makes the key that is one byte longer, if there is one. A key may span punctuation only if it
 * begins at a boundary, and one with well over half its letters in l33t is not a word. */
PWS_INLINE bool extend(walk *w) {
  const pws_letter *first = w->first, *last = w->next;
  uint32_t size = w->size + 1;
  w->leet += last->is_leet;
  if ((last->follows_gap && size > 1 && !pws_is_boundary(&w->scan->text, first->from)) ||
      w->leet > size / 2 + (w->reading->kind == PWS_WIDE_LEET ? 4 : 2)) {
    w->available = w->size;
    return false;
  }
  w->next += last[1].offset - first->offset == size;
  bool is_offered = (w->next > last) & (last->to > 0) & (w->next >= first + first->next_change);
  w->keys[w->size++] = (key){pws_hash(w->reading->bytes + first->offset, size),
                             is_offered ? last : NULL, UINT32_MAX};
  return true;
}

static void offer_entry(const walk *w, const pws_list *list, const key *k, uint32_t surprisal) {
  const pws_letter *first = w->first, *last = k->last;
  pws_match_kind kind = kind_of(w->filter, list, first, last);
  uint32_t cost = entry_cost(list, k->hash, last[1].offset - first->offset, surprisal);
  if (kind != PWS_MATCH_NUMBER && last - w->reading->letters >= PWS_PHRASE_LENGTH) {
    bool is_spaced = w->scan->text.positions[last->to].is_spaced;
    uint32_t discount = is_spaced ? PWS_SPACED_DISCOUNT : PWS_PHRASE_DISCOUNT;
    cost -= cost / 2 < discount ? cost / 2 : discount;
  }
  pws_offer(w->scan, w->reading, first, last, kind,
            cost + pws_letters_cost(w->scan, w->reading, first, last));
}

/* Says how many bytes it looked at. */
static uint32_t walk_list(walk *w, const pws_list *list, uint32_t cleared_size) {
  const pws_model model = list->model;
  const pws_reach reach = list->reach;
  const uint8_t *bytes = w->reading->bytes + w->first->offset, *row = model.rows;
  /* A word list with no model holds Han characters. Only a preset has words of under 3 bytes. */
  if (list->role == PWS_WORDS && !row && *bytes < 0x80) return 1;
  uint32_t bits = 0, surprisal = 0;
  uint32_t shortest =
      list->role == PWS_PASSWORDS || list->weight < PWS_WORDS_WEIGHT ? SHORTEST_ENTRY : 1;
  pws_history history = {0};
  int32_t room = pws_room_at_start(reach);
  for (uint32_t i = 0; i < w->available && i < reach.longest && (i < w->size || extend(w)); i++) {
    key *k = &w->keys[i];
    if (row) {
      uint32_t symbol = pws_symbols[bytes[i]], cost = pws_row_cost(row, symbol);
      room = pws_room_after(reach, room, cost);
      history = pws_history_push(history, symbol);
      row = pws_model_row(&model, history);
      bits += cost;
      surprisal = bits + pws_row_cost(row, PWS_SYMBOL_EDGE);
      uint32_t likely = with_share(list, surprisal * PWS_BIT);
      k->least_likely = likely < k->least_likely ? likely : k->least_likely;
    }
    if (k->last && i + 1 >= shortest && pws_list_contains(list, k->hash, surprisal) &&
        k->last->to != cleared_size)
      offer_entry(w, list, k, surprisal);
    if (room >= 0) continue;
    if (!pws_ribbon_contains(&list->bridges, pws_bridge_hash(k->hash))) return i + 1;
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
    if (k->last && k->least_likely < UINT32_MAX)
      pws_offer(scan, w->reading, w->first, k->last, PWS_MATCH_LIKELY,
                k->least_likely + pws_letters_cost(scan, w->reading, w->first, k->last));
  }
}

void pws_match_entries(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  uint8_t seen[GATED_LISTS];
  memset(seen, 1, sizeof seen);
  walk w;
  w.scan = scan;
  for (uint32_t mask = scan->present; mask; mask &= mask - 1) {
    w.reading = reading = &scan->text.readings[__builtin_ctz(mask)];
    w.first = w.next = here = scan->cursors[reading->kind];
    w.size = w.leet = 0;
    w.available = reading->end->offset - here->offset;
    walk_reading(&w, seen);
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
    uint32_t surprisal = list->model.rows ? pws_model_surprisal(&list->model, bytes, size) : 0;
    uint64_t hash = pws_hash(bytes, size);
    if (!pws_list_contains(list, hash, surprisal)) continue;
    pws_offer(scan, scan->text.readings, first, last, kind_of(filter, list, first, last),
              entry_cost(list, hash, size, surprisal) + PWS_COSTS.disguise[PWS_BACKWARDS] +
                  pws_capitals_cost(&scan->text, first->from, last->to));
  }
}

/* A listed password backwards. It runs from a boundary to the next, or to the next punctuation. */
void pws_match_reversed_entries(const pws_scan *scan, const pws_reading *reading,
                                const pws_letter *here) {
  if (!pws_is_boundary(&scan->text, here->from) || pws_is_punctuation(here->code)) return;
  bool is_first = true;
  for (const pws_letter *last = here; last - here < LONGEST_REVERSED; last++) {
    bool is_end = last + 1 == reading->end || pws_is_punctuation(last[1].code);
    if (!is_end && !(is_first && last->to && pws_is_boundary(&scan->text, last->to))) continue;
    if (last->to && last - here + 1 >= SHORTEST_REVERSED) look_up_reversed(scan, here, last);
    if (is_end) return;
    is_first = false;
  }
}
