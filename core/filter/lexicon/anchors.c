#include "filter/lexicon/anchors.h"

static void visit_key(const pws_group *group, const uint8_t *key, pws_anchor_visitor *visit,
                      void *visitor) {
  uint32_t first = group->size < PWS_ANCHOR_SIZE ? PWS_NO_ANCHOR : pws_anchor_at(key);
  visit(visitor, (pws_anchor){NULL, group, key, first, 0});
  /* Where the two anchors touch, a swap can break both. So the first is also given as swapped. */
  if (group->anchor == PWS_ANCHOR_SIZE) {
    const uint8_t swapped[] = {key[0], key[1], key[3], 0};
    visit(visitor, (pws_anchor){NULL, group, key, pws_anchor_at(swapped), 0});
  }
  if (pws_takes_typos(group))
    visit(visitor,
          (pws_anchor){NULL, group, key, pws_anchor_at(key + group->anchor), group->anchor});
}

void pws_visit_anchors(const pws_lexicon *lexicon, pws_anchor_visitor *visit, void *visitor) {
  for (const pws_group *group = (const pws_group *)lexicon->groups;
       (const uint8_t *)group < lexicon->end; group = pws_group_after(group)) {
    for (size_t i = 0; i < group->count; i++)
      visit_key(group, group->keys + i * group->size, visit, visitor);
  }
}

static void count(void *size, pws_anchor anchor) { *(size_t *)size += sizeof anchor; }

size_t pws_anchor_index_size(const pws_lexicon *lexicon) {
  size_t size = sizeof(pws_anchor_index);
  pws_visit_anchors(lexicon, count, &size);
  return size;
}

static void insert(void *into, pws_anchor anchor) {
  pws_anchor_index *index = into;
  const pws_anchor **first = anchor.group->size < PWS_ANCHOR_SIZE
                                 ? &index->short_keys
                                 : &index->buckets[pws_bucket_of(anchor.bytes)];
  anchor.next = *first;
  index->anchors[index->count] = anchor;
  *first = &index->anchors[index->count++];
}

void pws_index_anchors(pws_anchor_index *index, const pws_lexicon *lexicon) {
  memset(index, 0, sizeof *index);
  pws_visit_anchors(lexicon, insert, index);
}
