/* Reads a filter file in place. Nothing here allocates, does I/O or changes the file's bytes, so
 * any number of threads may share an open filter. */
#ifndef PWSIEVE_FILTER_H
#define PWSIEVE_FILTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "bloom_view.h"
#include "lexicon_view.h"
#include "network_view.h"
#include "spellings_view.h"
#include "status.h"

enum { PWS_MAX_WIDTH = 32, PWS_MAX_TIERS = 16, PWS_MAX_LISTS = 3 };

typedef enum {
  PWS_KIND_RIBBON = 1,
  PWS_KIND_BLOOM = 2,
  PWS_KIND_COUNTING_BLOOM = 3,
  PWS_KIND_SHA1 = 4,
  PWS_KIND_PACK = 5, /* several files in one: a preset, or a language */
  PWS_KIND_NETWORK = 6,
  PWS_KIND_SPELLINGS = 7,
  PWS_KIND_LEXICON = 8,
} pws_kind;

/* What was done to keys before they were hashed. */
typedef enum { PWS_FOLDING_NONE = 0, PWS_FOLDING_NFKC_LOWER = 1 } pws_folding;

typedef struct {
  pws_kind kind;
  pws_folding folding;
  uint64_t file_size;
  uint64_t entries;
} pws_header;

/* The types from here to pws_filter are public so that a caller can allocate one. */

typedef struct {
  const uint8_t *directory, *columns;
  uint32_t shards, width;
} pws_ribbon;

typedef struct {
  const uint8_t *rows; /* NULL in a filter without a model */
  const uint8_t *pairs;
} pws_model;

/* A key's fingerprint is as wide as its surprisal less `free_bits`, within `min` and `max`. */
typedef struct {
  uint8_t min, max, free_bits;
} pws_widths;

/* How far along a password the estimator looks for an entry: up to `longest` bytes, while the first
 * n bytes cost the model at most `slack + n * slope / 4` bits. A slope of 0 allows any cost. An
 * entry that costs more is still found: the builder lays a bridge for it at each such point. */
typedef struct {
  uint8_t longest, slope, slack;
} pws_reach;

typedef struct {
  uint32_t rank; /* its entries are among this many most common */
  uint32_t cost; /* of naming one of them, in eighths of a bit */
  /* Together they tell this tier and the earlier ones from the next. */
  pws_ribbon sieve, exact;
} pws_tier;

typedef enum {
  PWS_PASSWORDS, /* the list refuses its entries */
  PWS_WORDS,     /* it only offers them to the estimator */
  /* These are lexicons, which have an index and none of a list's other fields. */
  PWS_TOP_PASSWORDS,
  PWS_TERMS,
} pws_role;

typedef struct {
  pws_role role;
  uint16_t weight;     /* the list's share of the estimator's probability is in proportion */
  uint16_t weight_log; /* its log2, in eighths of a bit */
  const void *index;   /* NULL, or what pws_filter_index made */
  pws_widths widths;
  pws_reach reach;
  pws_model model;
  uint32_t tier_count;
  pws_tier tiers[PWS_MAX_TIERS];
  pws_ribbon ribbons[PWS_MAX_WIDTH]; /* by width, from `widths.min` */
  pws_bloom_view bloom;              /* in their place, in a Bloom file */
  __extension__ union {
    pws_ribbon bridges; /* the prefixes of entries, where they go out of reach */
    pws_lexicon lexicon;
  };
} pws_list;

typedef struct {
  pws_header header;
  bool banned; /* set it, once open, for a banned list: no evidence then clears a hit */
  uint32_t list_count;
  pws_list lists[PWS_MAX_LISTS]; /* if one holds passwords, it is the first */
  pws_network network;           /* these two are all zero unless the file holds one */
  pws_spellings spellings;
} pws_filter;

/* Checks the whole file, which is of any kind but SHA-1. Its bytes must stay in place, unchanged,
 * while the filter is in use. */
PWS_API pws_status pws_filter_open(pws_filter *filter, const uint8_t *file, size_t size);

/* Makes checks with an open filter faster, and changes no result. `room` has
 * pws_filter_index_size bytes, aligned as by malloc, and must stay while the filter is in use. */
PWS_API size_t pws_filter_index_size(const pws_filter *filter);
PWS_API void pws_filter_index(pws_filter *filter, void *room);

/* Whether the key is a listed password. Keys must be folded by pws_fold, unless `header.folding` is
 * PWS_FOLDING_NONE. */
PWS_API bool pws_filter_has(const pws_filter *filter, const uint8_t *key, size_t size);

/* The key's rank (1000: among the 1,000 most common), or 0 if it is not listed. */
PWS_API uint32_t pws_filter_rank(const pws_filter *filter, const uint8_t *key, size_t size);

/* The chance that this key, if it is not an entry, is taken for one. For a Bloom file, about
 * what it is at capacity. */
PWS_API double pws_filter_false_rate(const pws_filter *filter, const uint8_t *key, size_t size);

#endif
