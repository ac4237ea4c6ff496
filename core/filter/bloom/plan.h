/* What a Bloom filter is apart from its cells, and the head of its file, which records that. */
#ifndef PWS_BLOOM_PLAN_H
#define PWS_BLOOM_PLAN_H

#include "filter/bloom/view.h"
#include "pwsieve/bloom.h"

enum { PWS_BLOOM_HEAD_SIZE = PWS_HEADER_SIZE + PWS_BLOOM_FIELDS_SIZE };

typedef struct {
  pws_bloom_options options;
  pws_bloom_shape shape;
} pws_bloom_plan;

static inline uint64_t pws_bloom_plan_file_size(const pws_bloom_plan *plan) {
  return PWS_BLOOM_HEAD_SIZE + 4 * pws_bloom_words(&plan->shape) + PWS_CHECKSUM_SIZE;
}

/* Chooses the smallest shape that meets the options. False if they are out of range. */
bool pws_bloom_plan_make(pws_bloom_plan *plan, const pws_bloom_options *options);

/* Reads the fields at the start of a body, and none of its cells. */
pws_status pws_bloom_plan_read(pws_bloom_plan *plan, const pws_header *header, pws_cursor body);

/* Writes the first PWS_BLOOM_HEAD_SIZE bytes of a file. */
void pws_bloom_plan_write(uint8_t *head, const pws_bloom_plan *plan, uint64_t entries);

#endif
