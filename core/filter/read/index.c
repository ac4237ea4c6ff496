#include "filter/read/index.h"

#include "filter/lexicon/anchors.h"

/* In bytes. An index is up to ten times as large, which must not overflow a size of 32 bits. */
enum { LARGEST_LEXICON = 1 << 24 };

static size_t size_for(const pws_list *list) {
  if (!pws_is_lexicon(list))
    return pws_has_short_words(list) && list->model.rows ? sizeof(pws_short_index) : 0;
  bool fits = list->lexicon.end - list->lexicon.groups < LARGEST_LEXICON;
  return fits ? pws_anchor_index_size(&list->lexicon) : 0;
}

size_t pws_filter_index_size(const pws_filter *filter) {
  size_t size = 0;
  for (uint32_t i = 0; i < filter->list_count; i++) size += size_for(&filter->lists[i]);
  return size;
}

/* The model's symbols are the edge, then the letters, then the digits. */
static uint8_t byte_for(uint32_t symbol) {
  return (uint8_t)(symbol < PWS_SYMBOL_ZERO ? 'a' + symbol - PWS_SYMBOL_A
                                            : '0' + symbol - PWS_SYMBOL_ZERO);
}

static void index_short_keys(pws_short_index answers, const pws_list *list) {
  for (uint32_t pair = 0; pair < PWS_PAIRS; pair++) {
    uint32_t before = pair / PWS_SYMBOLS, last = pair % PWS_SYMBOLS;
    answers[pair] = PWS_NOT_INDEXED;
    if (before == PWS_SYMBOL_OTHER || last == PWS_SYMBOL_OTHER) continue;
    const uint8_t bytes[] = {byte_for(before), byte_for(last)};
    size_t start = before == PWS_SYMBOL_EDGE ? 1 : 0; /* then the key is one byte */
    const pws_tier *tier = pws_list_find(list, bytes + start, sizeof bytes - start);
    answers[pair] = (uint8_t)(tier ? PWS_FIRST_TIER + (tier - list->tiers) : PWS_UNLISTED);
  }
}

void pws_filter_index(pws_filter *filter, void *room) {
  for (pws_list *list = filter->lists; list < filter->lists + filter->list_count; list++) {
    size_t size = size_for(list);
    if (size == 0) continue;
    if (pws_is_lexicon(list)) {
      pws_index_anchors(room, &list->lexicon);
    } else {
      index_short_keys(room, list);
    }
    list->index = room;
    room = (uint8_t *)room + size;
  }
}
