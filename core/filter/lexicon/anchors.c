#include "filter/lexicon/anchors.h"

/* Where a key's anchors touch, a swap can break both. So the first is also given as swapped. */
void pws_visit_anchors(const pws_lexicon *lexicon, pws_anchor_visitor *visit, void *visitor) {
  for (const pws_group *group = (const pws_group *)lexicon->groups;
       (const uint8_t *)group < lexicon->end; group = pws_group_after(group)) {
    for (uint32_t i = 0; i < group->count; i++) {
      const uint8_t *key = group->keys + (size_t)i * group->size;
      uint32_t head = group->size < PWS_ANCHOR_SIZE ? 0 : pws_load32(key);
      visit(visitor, (pws_anchor){NULL, group, key, head & 0xffffff, 0});
      if (group->anchor == PWS_ANCHOR_SIZE)
        visit(visitor, (pws_anchor){NULL, group, key, (head & 0xffff) | head >> 24 << 16, 0});
      if (group->anchor > 0)
        visit(visitor,
              (pws_anchor){NULL, group, key, pws_anchor_at(key + group->anchor), group->anchor});
    }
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
