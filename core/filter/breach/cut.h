/* Cuts a stream of records in order into shards, without knowing how many will come.
 *
 * Start from the range of all prefixes, and halve any range that has too many entries. The ranges
 * left are the shards. They depend on the set of entries alone, and each is known as soon as one
 * entry too many has been seen after its start. */
#ifndef PWS_CUT_H
#define PWS_CUT_H

#include "filter/breach/record.h"
#include "filter/format/buffer.h"

enum {
  PWS_MAX_SHARD_ENTRIES = 4096, /* unless they all have one prefix */
  PWS_MAX_RECORDS_PER_PREFIX = 1 << 20,
};

/* A batch is a run of these. */
typedef struct {
  uint32_t end; /* the prefix after the shard's last */
  uint32_t count;
  uint64_t hashes[];
} pws_batch_shard;

typedef enum { PWS_CUT_OK, PWS_CUT_DISORDER, PWS_CUT_CROWDED, PWS_CUT_NO_MEMORY } pws_cut_status;

/* Start it zeroed but for `min_count`, and free it when done. */
typedef struct {
  uint32_t min_count; /* of a hash, summed over its records */
  uint64_t entries, duplicates, rare;
  pws_buffer batch; /* the shards cut so far; set its size to 0 after taking them */

  uint32_t first;     /* the prefix at which the next shard starts */
  uint32_t prefix;    /* that of the latest record */
  pws_buffer pending; /* the entries from `first` on, then the records with `prefix` */
  size_t merged;      /* how many of those are entries */
  pws_buffer table;
} pws_cutter;

pws_cut_status pws_cutter_add(pws_cutter *cutter, const pws_record *records, size_t count);

/* Cuts the shards that remain, up to the last prefix. */
pws_cut_status pws_cutter_finish(pws_cutter *cutter);

void pws_cutter_free(pws_cutter *cutter);

#endif
