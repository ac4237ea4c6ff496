/* Removes the site's terms from a password. One that holds a term passes only if the rest of it is
 * strong by itself. */
#ifndef PWS_WITHOUT_TERMS_H
#define PWS_WITHOUT_TERMS_H

#include "estimate/search.h"

static inline size_t pws_rest_room(size_t folded_size) { return 2 * (4 * folded_size); }

/* If the text holds a term, writes the rest of it into pws_rest_room bytes, and points `rest`
 * there. `last` is the last step of the cheapest path. */
void pws_take_out_terms(pws_password *rest, uint8_t *room, const pws_scan *scan,
                        const pws_node *nodes, pws_step last);

#endif
