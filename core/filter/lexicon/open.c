#include "filter/lexicon/lexicon.h"

bool pws_lexicon_open(pws_list *list, pws_cursor *body) {
  list->role = PWS_TOP_PASSWORDS;
  list->lexicon = (pws_lexicon){body->next, body->next + body->left};
  while (body->left > 0) {
    const pws_group *group = (const pws_group *)pws_cursor_take(body, sizeof *group);
    if (!group || group->anchor + PWS_ANCHOR_SIZE > group->size ||
        !pws_cursor_take(body, (uint64_t)group->size * group->count)) {
      return false;
    }
  }
  return true;
}
