/* A site's terms, as a filter that holds one lexicon. */
#ifndef PWS_TERMS_H
#define PWS_TERMS_H

#include "filter/lexicon/lexicon.h"

/* The most by which one term makes a lexicon grow, and a byte to spare. */
enum { PWS_TERM_ROOM = 2 * (sizeof(pws_group) + PWS_LONGEST_KEY) + 1 };

/* Adds a folded term to the `size` bytes at `groups`, and gives their new size. `work` is
 * pws_text_work_size bytes for the term, which may lie in the room after the groups. */
size_t pws_terms_add(uint8_t *groups, size_t size, const uint8_t *term, size_t term_size,
                     void *work);

/* Makes a zeroed filter, or one that this has made, read the groups in place. */
static inline void pws_terms_open(pws_filter *filter, const uint8_t *groups, size_t size) {
  filter->list_count = 1;
  filter->lists->role = PWS_TERMS;
  filter->lists->index = NULL;
  filter->lists->lexicon = (pws_lexicon){groups, groups + size};
}

/* A shorter term turns up in too many generated passwords, so it bans only where it stands out as a
 * word. A single letter never bans. */
enum { PWS_SHORTEST_TERM = 4 };

#endif
