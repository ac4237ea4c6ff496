/* What the builder keeps of a line. Records pass through these stages:
 *
 *     text -parse-> records [-sort->] records in order -cut-> batches -write-> the file
 *
 * "In order" is by prefix alone. */
#ifndef PWS_RECORD_H
#define PWS_RECORD_H

#include "filter/breach/layout.h"

typedef struct {
  uint64_t hash;
  uint32_t prefix;
  uint32_t count;
} pws_record;

/* A counting sort by `bits` bits of the prefix, from bit `shift` up. `ends` has 2^bits elements,
 * and is left holding the index after the last record with each value of those bits. */
void pws_records_sort(pws_record *sorted, uint32_t *ends, const pws_record *records, size_t count,
                      unsigned shift, unsigned bits);

#endif
