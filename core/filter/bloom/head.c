/* Reads and writes what comes before the cells in a Bloom file. */
#include "filter/bloom/plan.h"

typedef union {
  double value;
  uint64_t bits;
} binary64;

pws_status pws_bloom_plan_read(pws_bloom_plan *plan, const pws_header *header, pws_cursor body) {
  bool counting = header->kind == PWS_KIND_COUNTING_BLOOM;
  if (!counting && header->kind != PWS_KIND_BLOOM) return PWS_WRONG_KIND;
  const uint8_t *fields = body.next;
  pws_bloom_view view;
  if (!pws_bloom_view_open(&view, header, &body)) return PWS_BAD_FIELD;
  plan->shape = view.shape;
  plan->options = (pws_bloom_options){
      .capacity = pws_load64(fields + PWS_AT_CAPACITY),
      .fpr = (binary64){.bits = pws_load64(fields + PWS_AT_FPR)}.value,
      .counting = counting,
      .blocked = view.shape.blocked,
      .folding = header->folding,
  };
  return PWS_OK;
}

void pws_bloom_plan_write(uint8_t *head, const pws_bloom_plan *plan, uint64_t entries) {
  const pws_bloom_options *options = &plan->options;
  pws_kind kind = options->counting ? PWS_KIND_COUNTING_BLOOM : PWS_KIND_BLOOM;
  pws_header header = {kind, options->folding, pws_bloom_plan_file_size(plan), entries};
  pws_header_write(head, &header);

  uint8_t *fields = head + PWS_HEADER_SIZE;
  pws_store64(fields + PWS_AT_CELLS, plan->shape.cells);
  pws_store64(fields + PWS_AT_CAPACITY, options->capacity);
  pws_store64(fields + PWS_AT_FPR, (binary64){options->fpr}.bits);
  pws_store32(fields + PWS_AT_PROBES, plan->shape.probes);
  pws_store32(fields + PWS_AT_BLOCKED, plan->shape.blocked);
}
