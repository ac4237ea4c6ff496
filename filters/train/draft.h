/* Builds a list from the entries chosen so far, and judges further candidates against it. */
#ifndef PWS_TOOLS_DRAFT_H
#define PWS_TOOLS_DRAFT_H

#include "estimate/search/estimate.h"
#include "files.h"
#include "filter/build/build.h"

enum { LONGEST_TEXT = 255 };

static inline pws_key copy_key(const void *bytes, size_t size) {
  return (pws_key){copy_of(bytes, size), size};
}

/* For qsort: the shorter key first, and otherwise by their bytes. */
static inline int compare_keys(pws_key a, pws_key b) {
  if (a.size != b.size) return a.size < b.size ? -1 : 1;
  return memcmp(a.bytes, b.bytes, a.size);
}

/* A list that is built again and again, as entries are chosen for it. */
typedef struct {
  uint8_t *file;
  size_t size;
} draft;

static inline void build_draft(draft *d, pws_filter *filter, const pws_key *keys, size_t count,
                               const pws_plan *plan, const pws_traits *traits) {
  free(d->file);
  pws_status status = pws_build_list(&d->file, &d->size, keys, count, plan, traits);
  require(status == PWS_OK, pws_status_message(status));
  open_filter(filter, d->file, d->size);
}

/* Of a text as it was typed and as it folds, to at most LONGEST_TEXT bytes, however short. */
static inline pws_estimate judge_typed(const pws_filter *filters, size_t count, pws_key typed,
                                       pws_key text) {
  static void *work;
  if (!work) work = allocate(pws_check_work_size(LONGEST_TEXT));
  require(text.size <= LONGEST_TEXT, "a text is too long to judge");
  pws_question question = {.password = {typed.bytes, typed.size, text.bytes, text.size}};
  pws_estimate estimate;
  pws_estimate_cost(&estimate, &(pws_policy){.filters = filters, .filter_count = count}, &question,
                    question.password, work, false);
  return estimate;
}

static inline pws_estimate judge(const pws_filter *filters, size_t count, pws_key folded) {
  return judge_typed(filters, count, folded, folded);
}

#endif
