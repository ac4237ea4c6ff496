#include "filter/lexicon/lexicon.h"

/* The second anchor begins at the fifth letter, so that no swap of neighbours touches both. In the
 * shortest keys that take a typo, it has to begin at the fourth. */
static uint8_t anchor_of(const uint8_t *key, size_t size) {
  size_t letters = pws_count_code_points(key, size);
  if (letters < PWS_SHORTEST_MISTYPED) return 0;
  size_t letters_before = letters == PWS_SHORTEST_MISTYPED ? 3 : 4;
  uint8_t anchor = 0;
  while (pws_count_code_points(key, anchor + 1U) <= letters_before) anchor++;
  return anchor;
}

static bool has_room_for(const pws_group *group, const pws_group *wanted) {
  return group->size == wanted->size && group->anchor == wanted->anchor &&
         group->cost == wanted->cost && group->count < UINT8_MAX;
}

size_t pws_lexicon_add(uint8_t *groups, size_t size, const uint8_t *key, size_t key_size,
                       uint32_t cost) {
  pws_group wanted = {(uint8_t)key_size, anchor_of(key, key_size), (uint8_t)cost, 0};
  pws_group *group = (pws_group *)groups, *end = (pws_group *)(groups + size);
  while (group < end && !has_room_for(group, &wanted)) group = (pws_group *)pws_group_after(group);
  if (group == end) {
    *group = wanted;
    size += sizeof wanted;
  }
  uint8_t *place = (uint8_t *)pws_group_after(group);
  memmove(place + key_size, place, (size_t)(groups + size - place));
  memcpy(place, key, key_size);
  group->count++;
  return size + key_size;
}
