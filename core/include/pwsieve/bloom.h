/* Bloom filters: sets that can grow, and with counters shrink, and that err only by saying yes.
 * They are the same filters and files as JavaScript's, with up to 2^48 cells. In a checkout,
 * examples/username-taken.c uses one to save a database's lookups.
 *
 * Threads may share a filter with no lock, for every call but pws_bloom_add_exclusive and
 * pws_bloom_free. No add is lost, and each is seen by whatever happens after it. The calls order no
 * other memory. Those that read a whole filter see at least the adds that happened before them. */
#ifndef PWSIEVE_BLOOM_H
#define PWSIEVE_BLOOM_H

#include "filter.h"

typedef struct pws_bloom pws_bloom;

typedef struct {
  uint64_t capacity;   /* distinct keys, 1 to 2^40 */
  double fpr;          /* the false-positive rate at capacity: below 1, at least capacity / 2^60 */
  bool counting;       /* four times the size, and keys can be deleted */
  bool blocked;        /* larger, but quicker when the filter outgrows the processor's caches */
  pws_folding folding; /* what the caller does to every key first; it is only recorded */
} pws_bloom_options;

typedef struct {
  pws_bloom_options options;
  uint64_t cells;  /* m */
  uint32_t probes; /* k */
  double fill;     /* the share of cells that are not zero */
  double count;    /* of distinct keys, estimated; INFINITY when no cell is zero */
  double rate;     /* the chance, now, that a key never added is reported present */
} pws_bloom_info;

/* On success the caller passes `*bloom` to pws_bloom_free. On failure it is NULL. */
PWS_API pws_status pws_bloom_create(pws_bloom **bloom, const pws_bloom_options *options);

/* As pws_bloom_create, from a copy of a file of either Bloom kind. */
PWS_API pws_status pws_bloom_load(pws_bloom **bloom, const uint8_t *file, size_t size);

/* Does nothing to NULL. */
PWS_API void pws_bloom_free(pws_bloom *bloom);

/* Whether the key was absent. Threads that add one key at once may each be told that it was. */
PWS_API bool pws_bloom_add(pws_bloom *bloom, const uint8_t *key, size_t size);

/* The same and quicker, when no other thread is changing the filter. Others may read it. */
PWS_API bool pws_bloom_add_exclusive(pws_bloom *bloom, const uint8_t *key, size_t size);

PWS_API bool pws_bloom_has(const pws_bloom *bloom, const uint8_t *key, size_t size);

/* Undoes one add. False, and no change, if the key is absent or the filter does not count.
 * Deleting a key more often than it was added can make other keys absent. */
PWS_API bool pws_bloom_delete(pws_bloom *bloom, const uint8_t *key, size_t size);

/* Adds the other's keys. PWS_BAD_ARGUMENT, and no change, unless their options are the same. */
PWS_API pws_status pws_bloom_union(pws_bloom *bloom, const pws_bloom *other);

/* Reads every cell. */
PWS_API pws_bloom_info pws_bloom_describe(const pws_bloom *bloom);

PWS_API size_t pws_bloom_file_size(const pws_bloom *bloom);

/* Writes pws_bloom_file_size bytes, which pws_bloom_load and pws_filter_open both take. */
PWS_API void pws_bloom_save(const pws_bloom *bloom, uint8_t *file);

#endif
