/* A lexicon: a few thousand keys in plain text, so that a near miss can be found too.
 *
 * A preset has a lexicon of top passwords, among which are well-known lines. A checker makes
 * another of a site's terms. Keys of one size and cost are stored together in a group, at a fixed
 * stride. core/filter/FORMAT.md has the layout. */
#ifndef PWS_LEXICON_H
#define PWS_LEXICON_H

#include "filter/format/bytes.h"
#include "pwsieve/filter.h"

/* In letters. A shorter key with one typo is too often another word. */
enum { PWS_SHORTEST_MISTYPED = 6 };

/* See anchors.h. An anchor is loaded with the byte after it, so one must follow a lexicon. */
enum { PWS_ANCHOR_SIZE = 3, PWS_LONGEST_KEY = UINT8_MAX };

typedef struct {
  uint8_t size;   /* of each key */
  uint8_t anchor; /* where a key's second anchor is; 0 if it is too short for a typo */
  uint8_t cost;
  uint8_t count;
  uint8_t keys[];
} pws_group;

PWS_INLINE bool pws_takes_typos(const pws_group *group) { return group->anchor > 0; }

PWS_INLINE const pws_group *pws_group_after(const pws_group *group) {
  return (const pws_group *)(group->keys + (size_t)group->size * group->count);
}

/* Takes the body of a lexicon file, or fails if it is malformed. */
bool pws_lexicon_open(pws_list *list, pws_cursor *body);

/* Adds a key of 1 to PWS_LONGEST_KEY bytes to the `size` bytes at `groups`, and gives their new
 * size. There must be room for the key and one more pws_group. */
size_t pws_lexicon_add(uint8_t *groups, size_t size, const uint8_t *key, size_t key_size,
                       uint32_t cost);

#endif
