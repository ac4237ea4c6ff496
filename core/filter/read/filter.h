/* What the reader shares with the builder and the estimator. */
#ifndef PWS_FILTER_H
#define PWS_FILTER_H

#include "filter/bloom/view.h"
#include "filter/format/bytes.h"
#include "filter/format/cost.h"
#include "filter/format/hash.h"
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
  uint32_t least = (uint32_t)widths.free_bits + widths.min;
  /* Masked, as for human passwords a branch here would often be mispredicted. */
  uint32_t width = widths.min + ((surprisal - least) & -(uint32_t)(surprisal > least));
  return width < widths.max ? width : widths.max;
}

/* The estimator's walk along a key has a budget, its room, in quarters of a bit. Each byte adds the
 * slope and subtracts its cost. When the room runs out, the walk goes on only if the bytes so far
 * are a bridge: the prefix of an entry. One other prefix in 2^width is taken for a bridge too. */
enum { PWS_BRIDGE_WIDTH = 5, PWS_ROOM_AFTER_BRIDGE = 24 };

static inline int32_t pws_room_at_start(pws_reach reach) {
  return reach.slope == 0 ? INT16_MAX : 4 * reach.slack;
}

static inline int32_t pws_room_after(pws_reach reach, int32_t room, uint32_t cost) {
  return room + reach.slope - 4 * (int32_t)cost;
}

static inline uint64_t pws_bridge_hash(uint64_t hash) {
  return pws_hash_derive(hash, 2 * PWS_MAX_TIERS);
}

/* Each ribbon that ranks a key sees another hash of it, so that their errors are unrelated. */
static inline uint64_t pws_sieve_hash(uint64_t hash, uint32_t tier) {
  return pws_hash_derive(hash, 2 * tier);
}

static inline uint64_t pws_exact_hash(uint64_t hash, uint32_t tier) {
  return pws_hash_derive(hash, 2 * tier + 1);
}

PWS_INLINE bool pws_lists_passwords(const pws_filter *filter) {
  return filter->list_count > 0 && filter->lists->role == PWS_PASSWORDS;
}

/* The weights of a preset's lists: see costs/choices.h. */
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

/* Whether the key with this hash and surprisal is listed, and if so in which tier. */
PWS_INLINE bool pws_list_contains(const pws_list *list, uint64_t hash, uint32_t surprisal) {
  return list->bloom.bytes ? pws_bloom_view_contains(&list->bloom, hash)
                           : pws_ribbon_contains(pws_ribbon_for(list, surprisal), hash);
}

const pws_tier *pws_list_tier(const pws_list *list, uint64_t hash);

/* Both at once: the key's tier, or NULL. */
const pws_tier *pws_list_find(const pws_list *list, const uint8_t *key, size_t size);

#endif
