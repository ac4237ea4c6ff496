/* The anchors of a lexicon's keys: the bytes by which match/typos.c finds a key in a password.
 *
 *     key       s u n s h i n e        One typo leaves one of a key's two anchors whole. So a key
 *     anchors   '---'   '---'          need only be compared with the password where one of them
 *     typed     s u n s h n i e        is there.
 */
#ifndef PWS_ANCHORS_H
#define PWS_ANCHORS_H

#include "filter/lexicon/lexicon.h"

enum { PWS_NO_ANCHOR = 0 };

typedef struct pws_anchor {
  const struct pws_anchor *next; /* in its bucket of an index */
  const pws_group *group;
  const uint8_t *key;
  uint32_t bytes;  /* PWS_NO_ANCHOR for a key that is too short to have any */
  uint32_t offset; /* in the key */
} pws_anchor;

typedef void pws_anchor_visitor(void *visitor, pws_anchor anchor);

void pws_visit_anchors(const pws_lexicon *lexicon, pws_anchor_visitor *visit, void *visitor);

enum { PWS_BUCKET_BITS = 11 };

typedef struct {
  const pws_anchor *buckets[1 << PWS_BUCKET_BITS];
  const pws_anchor *short_keys;
  size_t count;
  pws_anchor anchors[];
} pws_anchor_index;

/* The first three of four readable bytes. */
PWS_INLINE uint32_t pws_anchor_at(const uint8_t *bytes) { return pws_load32(bytes) & 0xffffff; }

/* Fibonacci hashing: the top bits of a product with 2^32 over the golden ratio. */
PWS_INLINE uint32_t pws_bucket_of(uint32_t bytes) {
  return bytes * UINT32_C(0x9e3779b1) >> (32 - PWS_BUCKET_BITS);
}

size_t pws_anchor_index_size(const pws_lexicon *lexicon);
void pws_index_anchors(pws_anchor_index *index, const pws_lexicon *lexicon);

#endif
