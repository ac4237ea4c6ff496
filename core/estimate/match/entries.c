/* Matches from a list: its entries, and stretches that its character model finds likely.
 *
 * From each letter, longer and longer keys are looked up. One pass serves both kinds of match, as a
 * look-up needs the surprisal anyway. It stops where the text has grown too unlikely to be an
 * entry, which in a generated password is after a few characters. Some entries are that unlikely
 * too. The builder stores their prefixes as bridges, and a pass that finds a bridge goes on. */
#include "estimate/match/matchers.h"
#include "filter/model/model.h"
#include "filter/read/index.h"
#include "filter/ribbon/ribbon.h"

enum { SHORTEST_ENTRY = 3, SHORTEST_LIKELY = 2, LONGEST_KEY = UINT8_MAX }; /* in bytes */
enum { SHORTEST_REVERSED = 5, LONGEST_REVERSED = 20 };                     /* in letters */
enum { LEET_PAST_HALF = 2, WIDE_LEET_PAST_HALF = 4 }; /* letters that a word may have in l33t */
enum { COUNTED_LISTS = 64 }; /* any more share a count of bytes with an earlier one */

#define NOT_LIKELY INT32_MAX

/* The first bytes of a reading, from one letter on. */
typedef struct {
  uint64_t hash;
  int32_t likely_cost; /* the least that a list's model makes them cost, or NOT_LIKELY */
  uint8_t last;        /* the letter that holds the last of them, counted from the first */
  bool may_match;      /* they end a character, and no simpler reading has them */
  bool is_hashed;
} key;

/* The keys that begin at one letter. Each is made, and hashed, when a list first needs it. */
typedef struct {
  const pws_scan *scan;
  const pws_filter *filter; /* of the list in hand */
  const pws_reading *reading;
  const pws_letter *first, *next; /* `next` holds the next byte */
  const uint8_t *bytes;           /* from the first letter on */
  uint32_t made, available;       /* keys, each a byte longer than the last */
  uint32_t leet_letters;          /* in the longest */
  /* An entry, or likely text, is of use only if it costs less than this before its disguise. */
  int32_t entry_limit, likely_limit;
  key keys[LONGEST_KEY];
} lookup;

/* What it costs to choose this list. One that is over the full weight earns a discount. */
PWS_INLINE int32_t share_of(const pws_list *list) {
  uint32_t full = list->role == PWS_PASSWORDS ? PWS_FULL_PASSWORDS : PWS_FULL_WORDS;
  return (int32_t)full - list->weight_log;
}

PWS_INLINE uint32_t at_least_0(int32_t cost) { return cost > 0 ? (uint32_t)cost : 0; }

/* One unlisted string in 2^width hits too. If a hit saved much more than `width` bits, the false
 * ones would make generated passwords look cheap, so the excess is charged back. */
static uint32_t false_hit_charge(const pws_list *list, uint32_t size, uint32_t surprisal) {
  uint32_t width = pws_width_for(list->widths, surprisal);
  if (width >= PWS_TRUSTED_WIDTH) return 0;
  uint32_t bits = list->model.rows ? surprisal : size * PWS_BYTE_SURPRISAL;
  uint32_t cap = pws_stops_early(list) ? PWS_BRIDGED_SURPRISAL_CAP : PWS_SURPRISAL_CAP;
  uint32_t unlisted = pws_min(bits, cap) * PWS_BIT;
  uint32_t listed = list->tiers[list->tier_count - 1].cost;
  return pws_excess(unlisted, listed + (width + PWS_FREE_SAVING) * PWS_BIT);
}

static uint32_t entry_cost(const pws_list *list, const pws_tier *tier, uint32_t size,
                           uint32_t surprisal) {
  uint32_t within_list = tier->cost + false_hit_charge(list, size, surprisal);
  return at_least_0(share_of(list) + (int32_t)within_list);
}

static pws_match_kind kind_of(const pws_filter *filter, const pws_list *list,
                              const pws_letter *next, const pws_letter *last) {
  while (next <= last && pws_class_of(next->code) != PWS_CLASS_LETTER) next++;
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
    if (limit > most) most = limit;
  }
  return most;
}

/* Makes the key that is one byte longer, if there is one. A key may span a gap only if it begins at
 * a boundary, and one with well over half its letters in l33t is not a word. */
PWS_INLINE bool make_key(lookup *l) {
  if (l->made == l->available) return false;
  const pws_letter *first = l->first, *last = l->next;
  uint32_t size = l->made + 1;
  if (last->is_leet) l->leet_letters++;
  uint32_t past_half = l->reading->kind == PWS_WIDE_LEET ? WIDE_LEET_PAST_HALF : LEET_PAST_HALF;
  bool spans_gap = last->follows_gap && size > 1;
  if ((spans_gap && !pws_is_boundary(&l->scan->text, first->from)) ||
      l->leet_letters > size / 2 + past_half) {
    l->available = l->made;
    return false;
  }
  bool ends_letter = last[1].offset - first->offset == size;
  if (ends_letter) l->next++;
  uint8_t distance = (uint8_t)(last - first);
  bool may_match = ends_letter && pws_ends_character(last) && distance >= first->change_distance;
  key *k = &l->keys[l->made++];
  k->likely_cost = NOT_LIKELY;
  k->last = distance;
  k->may_match = may_match;
  k->is_hashed = false;
  return true;
}

PWS_INLINE uint64_t hash_of(lookup *l, uint32_t size) {
  key *k = &l->keys[size - 1];
  if (!k->is_hashed) {
    k->hash = pws_hash(l->bytes, size);
    k->is_hashed = true;
  }
  return k->hash;
}

/* Whether the caller has found this hit false: see pws_evidence.cleared. */
static bool is_cleared(const lookup *l, const pws_list *list, const pws_letter *last) {
  const pws_text *text = &l->scan->text;
  return l->scan->question->evidence.cleared && list->role == PWS_PASSWORDS && !l->filter->banned &&
         l->first == pws_letter_at(text, 0) && last->to == text->size;
}

static void offer_entry(const lookup *l, const pws_list *list, const pws_letter *last,
                        const pws_tier *tier, uint32_t surprisal) {
  if (is_cleared(l, list, last)) return;
  const pws_letter *first = l->first;
  pws_match_kind kind = kind_of(l->filter, list, first, last);
  uint32_t cost = entry_cost(list, tier, last[1].offset - first->offset, surprisal);
  if (kind != PWS_MATCH_NUMBER && last - l->reading->letters >= PWS_PHRASE_LENGTH) {
    bool is_separated = l->scan->text.positions[last->to].is_separated;
    cost -= pws_min(cost / 2, is_separated ? PWS_SEPARATED_DISCOUNT : PWS_PHRASE_DISCOUNT);
  }
  pws_offer(l->scan, l->reading, first, last, kind,
            cost + pws_letters_cost(l->scan, l->reading, first, last));
}

/* The tier of the key of so many bytes, or NULL. `history` is its last two. */
PWS_INLINE const pws_tier *find(lookup *l, const pws_list *list, uint32_t size, pws_history history,
                                uint32_t surprisal) {
  const uint8_t *answers = size <= PWS_LONGEST_INDEXED ? list->index : NULL;
  uint32_t answer = answers ? answers[pws_history_pair(history)] : PWS_NOT_INDEXED;
  if (answer != PWS_NOT_INDEXED)
    return answer == PWS_UNLISTED ? NULL : &list->tiers[answer - PWS_FIRST_TIER];
  uint64_t hash = hash_of(l, size);
  return pws_list_contains(list, hash, surprisal) ? pws_list_tier(list, hash) : NULL;
}

/* Whether an entry of any tier could be of use. In a phrase it may be half price. */
PWS_INLINE bool affords_entry(const lookup *l, const pws_list *list) {
  if (l->entry_limit <= 0) return false;
  bool is_phrase = l->reading->end - l->reading->letters > PWS_PHRASE_LENGTH;
  int64_t limit = (int64_t)l->entry_limit * (is_phrase ? 2 : 1) - share_of(list);
  for (const pws_tier *tier = list->tiers; tier < list->tiers + list->tier_count; tier++) {
    if (tier->cost < limit) return true;
  }
  return false;
}

/* Says after how many bytes the text grew too unlikely for the list, or else LONGEST_KEY. */
static uint32_t look_in_list(lookup *l, const pws_list *list) {
  if (pws_lists_han_words(list) && pws_is_ascii(pws_code_at(&l->scan->text, l->first->from)))
    return 1;
  uint32_t shortest = pws_has_short_words(list) ? 1 : SHORTEST_ENTRY;
  int32_t share = share_of(list);
  /* If no entry is sought, likely text still is, for as long as it is cheap. */
  bool seeks_entries = affords_entry(l, list);
  int32_t most_bits = seeks_entries ? INT32_MAX : (l->likely_limit - share) / PWS_BIT;

  const uint8_t *row = list->model.rows; /* NULL if it has no model */
  pws_history history = {0};
  int32_t bits = 0, room = pws_room_at_start(list->reach);
  for (uint32_t size = 1; size <= list->reach.longest && bits <= most_bits; size++) {
    if (size > l->made && !make_key(l)) break;
    if (row) {
      uint32_t symbol = pws_symbols[l->bytes[size - 1]], cost = pws_row_cost(row, symbol);
      room = pws_room_after(list->reach, room, cost);
      history = pws_history_push(history, symbol);
      row = pws_model_row(&list->model, history);
      bits += (int32_t)cost;
    }
    key *k = &l->keys[size - 1];
    if (k->may_match) {
      uint32_t surprisal = 0;
      if (row) {
        surprisal = (uint32_t)bits + pws_row_cost(row, PWS_SYMBOL_EDGE);
        int32_t cost = (int32_t)surprisal * PWS_BIT + share;
        k->likely_cost = cost < k->likely_cost ? cost : k->likely_cost;
      }
      if (seeks_entries && size >= shortest) {
        const pws_tier *tier = find(l, list, size, history, surprisal);
        if (tier) offer_entry(l, list, l->first + k->last, tier, surprisal);
      }
    }
    if (room >= 0) continue;
    if (!pws_ribbon_contains(&list->bridges, pws_bridge_hash(hash_of(l, size)))) return size;
    room = PWS_ROOM_AFTER_BRIDGE;
  }
  return LONGEST_KEY;
}

/* `bytes_seen` is how far each list has gone in the readings so far. Where that falls short of this
 * reading's first change, the list would give up at the same byte again. */
static void look_in_lists(lookup *l, uint8_t bytes_seen[COUNTED_LISTS]) {
  const pws_policy *policy = l->scan->policy;
  uint32_t unchanged_bytes = l->first[l->first->change_distance].offset - l->first->offset;
  size_t index = 0;
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = l->filter = &policy->filters[i];
    for (const pws_list *list = filter->lists; list < filter->lists + filter->list_count; list++) {
      uint8_t *seen = &bytes_seen[index++ % COUNTED_LISTS];
      if (*seen <= unchanged_bytes || pws_is_lexicon(list)) continue;
      uint32_t size = look_in_list(l, list);
      if (size > *seen) *seen = (uint8_t)size;
    }
  }
}

static void offer_likely(const lookup *l) {
  for (const key *k = &l->keys[SHORTEST_LIKELY - 1]; k < l->keys + l->made; k++) {
    if (k->likely_cost >= l->likely_limit) continue;
    const pws_letter *last = l->first + k->last;
    pws_offer(l->scan, l->reading, l->first, last, PWS_MATCH_LIKELY,
              at_least_0(k->likely_cost) + pws_letters_cost(l->scan, l->reading, l->first, last));
  }
}

void pws_match_entries(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  uint8_t bytes_seen[COUNTED_LISTS];
  memset(bytes_seen, 1, sizeof bytes_seen); /* every list would look at the first */
  int32_t entry_limit = limit_for_entries(scan);
  lookup l; /* too large to clear at each position */
  l.scan = scan;
  for (pws_bitset kinds = scan->live_readings; kinds;) {
    pws_reading_kind kind = pws_bitset_pop(&kinds);
    l.reading = reading = &scan->text.readings[kind];
    l.first = l.next = here = scan->cursors[kind];
    l.bytes = reading->bytes + here->offset;
    l.made = l.leet_letters = 0;
    l.available = reading->end->offset - here->offset;
    const pws_letter *changed = here + here->change_distance; /* which every match reaches */
    if (changed >= reading->end) continue;
    int32_t disguise = (int32_t)pws_disguise_cost(reading, here, changed);
    l.entry_limit = entry_limit - disguise;
    l.likely_limit = pws_limit_for(scan, PWS_MATCH_LIKELY) - disguise;
    if (l.entry_limit <= 0 && l.likely_limit <= 0) continue;
    look_in_lists(&l, bytes_seen);
    offer_likely(&l);
  }
}

static void look_up_reversed(const pws_scan *scan, const pws_reading *reading,
                             const pws_letter *first, const pws_letter *last) {
  uint8_t bytes[PWS_LONGEST_UTF8 * LONGEST_REVERSED];
  uint32_t size = 0;
  for (const pws_letter *next = last + 1; next > first; next--)
    size += pws_put_code(bytes + size, next[-1].code);
  for (size_t i = 0; i < scan->policy->filter_count; i++) {
    const pws_filter *filter = &scan->policy->filters[i];
    if (!pws_lists_passwords(filter)) continue;
    const pws_list *list = filter->lists;
    const pws_tier *tier = pws_list_find(list, bytes, size);
    if (!tier) continue;
    pws_offer(scan, reading, first, last, kind_of(filter, list, first, last),
              entry_cost(list, tier, size, pws_list_surprisal(list, bytes, size)) +
                  PWS_COSTS.disguise[PWS_BACKWARDS] +
                  pws_capitals_cost(&scan->text, first->from, last->to));
  }
}

/* A listed password backwards. It runs from a boundary to the next, or to the next symbol. */
void pws_match_reversed_entries(const pws_scan *scan, const pws_reading *reading,
                                const pws_letter *here) {
  if (!pws_is_boundary(&scan->text, here->from) || pws_is_symbol(here->code) ||
      limit_for_entries(scan) <= PWS_COSTS.disguise[PWS_BACKWARDS])
    return;
  bool is_first_word = true;
  for (const pws_letter *last = here; last - here < LONGEST_REVERSED; last++) {
    bool is_end = last + 1 == reading->end || pws_is_symbol(last[1].code);
    if (pws_ends_character(last) &&
        (is_end || (is_first_word && pws_is_boundary(&scan->text, last->to)))) {
      if (pws_length(here, last) >= SHORTEST_REVERSED) look_up_reversed(scan, reading, here, last);
      is_first_word = false;
    }
    if (is_end) return;
  }
}
