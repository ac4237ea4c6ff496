/* What the reader shares with the builder and the estimator. */
#ifndef PWS_FILTER_H
#define PWS_FILTER_H

#include "filter/bloom/view.h"
#include "filter/format/bytes.h"
#include "filter/format/cost.h"
#include "filter/format/hash.h"
#include "filter/model/branchless.h"
#include "filter/ribbon/ribbon.h"
#include "pwsieve/filter.h"

/* Offsets in the body of a ribbon filter, and in each tier's record after it. */
enum {
  PWS_AT_MIN_WIDTH = 0,
  PWS_AT_MAX_WIDTH = 1,
  PWS_AT_FREE_BITS = 2,
  PWS_AT_TIER_COUNT = 3,
  PWS_AT_MODEL_ROWS = 4,
  PWS_AT_LONGEST = 6,
  PWS_AT_SLOPE = 7,
  PWS_AT_SLACK = 8,
  PWS_PARAMETERS_SIZE = 9,

  PWS_AT_TIER_RANK = 0,
  PWS_AT_TIER_COST = 4,
  PWS_AT_SIEVE_WIDTH = 5,
  PWS_TIER_SIZE = 6,

  /* Version 2 has these after the tiers' ribbons, and then the bridges. */
  PWS_AT_ROLE = 0,
  PWS_AT_WEIGHT = 1,
  PWS_V2_FIELDS_SIZE = 2,

  /* Zeros that end the body, and with the checksum give the last shard room to be over-read. */
  PWS_PADDING_SIZE = 8,
};

enum { PWS_MAX_TIERS_V1 = 8, PWS_USUAL_WEIGHT = 4 };

/* The longest part of a password that the estimator looks up, unless a filter says less. */
enum { PWS_LONGEST_PIECE = 64 };

PWS_INLINE uint32_t pws_width_for(pws_widths widths, uint32_t surprisal) {
  uint32_t at_min_width = (uint32_t)widths.free_bits + widths.min;
  uint32_t width = widths.min + pws_only_if(surprisal > at_min_width, surprisal - at_min_width);
  return width < widths.max ? width : widths.max;
}

/* The estimator looks up longer and longer keys while it has room, which is in quarters of a bit.
 * Each byte adds the slope and subtracts its cost. When the room runs out, it goes on only if the
 * bytes so far are a bridge: the prefix of an entry. One other prefix in 2^width is taken for a
 * bridge too. */
enum { PWS_ROOM_PER_BIT = 4, PWS_BRIDGE_WIDTH = 5, PWS_ROOM_AFTER_BRIDGE = 6 * PWS_ROOM_PER_BIT };
enum { PWS_NO_SLOPE = 0, PWS_ENDLESS_ROOM = INT16_MAX /* more than any key can use */ };

static inline int32_t pws_room_at_start(pws_reach reach) {
  return reach.slope == PWS_NO_SLOPE ? PWS_ENDLESS_ROOM : PWS_ROOM_PER_BIT * reach.slack;
}

static inline int32_t pws_room_after(pws_reach reach, int32_t room, uint32_t cost) {
  return room + reach.slope - PWS_ROOM_PER_BIT * (int32_t)cost;
}

/* Each further ribbon sees another hash of a key, so that their errors are unrelated. A tier has
 * two ribbons, and the bridges come after all the tiers. */
static inline uint64_t pws_bridge_hash(uint64_t hash) {
  return pws_hash_derive(hash, 2 * PWS_MAX_TIERS);
}

static inline uint64_t pws_sieve_hash(uint64_t hash, uint32_t tier) {
  return pws_hash_derive(hash, 2 * tier);
}

static inline uint64_t pws_exact_hash(uint64_t hash, uint32_t tier) {
  return pws_hash_derive(hash, 2 * tier + 1);
}

PWS_INLINE bool pws_lists_passwords(const pws_filter *filter) {
  return filter->list_count > 0 && filter->lists->role == PWS_PASSWORDS;
}

PWS_INLINE bool pws_is_lexicon(const pws_list *list) {
  return list->role == PWS_TOP_PASSWORDS || list->role == PWS_TERMS;
}

/* Whether the estimator gives up on unlikely text in this list, unless it finds a bridge. */
PWS_INLINE bool pws_stops_early(const pws_list *list) { return list->reach.slope != PWS_NO_SLOPE; }

/* A model knows only ASCII, so it cannot tell when Han characters have grown unlikely. A file has
 * no other mark for a list of them: every other list of words stops early. */
PWS_INLINE bool pws_lists_han_words(const pws_list *list) {
  return list->role == PWS_WORDS && !pws_stops_early(list);
}

/* The weights of a preset's lists: see estimate/costs/choices.h. */
enum { PWS_PASSWORDS_WEIGHT = 40, PWS_WORDS_WEIGHT = 20 };

/* Only a preset has words of under three bytes. */
PWS_INLINE bool pws_has_short_words(const pws_list *list) {
  return list->role == PWS_WORDS && list->weight >= PWS_WORDS_WEIGHT;
}

/* Takes the body of a ribbon or Bloom file of that version, or fails if it is malformed. */
bool pws_list_open(pws_list *list, const pws_header *header, uint32_t version, pws_cursor *body);

PWS_INLINE const pws_ribbon *pws_ribbon_for(const pws_list *list, uint32_t surprisal) {
  return &list->ribbons[pws_width_for(list->widths, surprisal) - list->widths.min];
}

/* 0 in a list with no model. */
uint32_t pws_list_surprisal(const pws_list *list, const uint8_t *key, size_t size);

/* Whether the key with this hash and surprisal is listed, and if so in which tier. */
PWS_INLINE bool pws_list_contains(const pws_list *list, uint64_t hash, uint32_t surprisal) {
  return list->bloom.bytes ? pws_bloom_view_contains(&list->bloom, hash)
                           : pws_ribbon_contains(pws_ribbon_for(list, surprisal), hash);
}

const pws_tier *pws_list_tier(const pws_list *list, uint64_t hash);

/* Both at once: the key's tier, or NULL. */
const pws_tier *pws_list_find(const pws_list *list, const uint8_t *key, size_t size);

#endif
