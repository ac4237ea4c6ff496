#include "filter/breach/record.h"

#include <string.h>

void pws_records_sort(pws_record *sorted, uint32_t *ends, const pws_record *records, size_t count,
                      unsigned shift, unsigned bits) {
  uint32_t mask = (UINT32_C(1) << bits) - 1;
  memset(ends, 0, sizeof *ends << bits);
  for (size_t i = 0; i < count; i++) ends[records[i].prefix >> shift & mask]++;
  for (uint32_t digit = 0, start = 0; digit <= mask; digit++) {
    uint32_t size = ends[digit];
    ends[digit] = start;
    start += size;
  }
  for (size_t i = 0; i < count; i++) sorted[ends[records[i].prefix >> shift & mask]++] = records[i];
}
