/* What the lean checker has in place of the network and of lexicons. It is given neither, as
 * js/lean.ts starts the whole checker for those, so the linker may leave their code out. */
#include "lexicon/terms.h"
#include "match/matchers.h"
#include "network/network.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

bool pws_network_open(pws_network *network, pws_cursor *body) { return false; }
bool pws_lexicon_open(pws_list *list, pws_cursor *body) { return false; }

uint32_t pws_network_cost(const pws_network *network, const uint8_t *text, size_t size,
                          uint32_t limit) {
  __builtin_unreachable();
}

size_t pws_terms_add(uint8_t *groups, size_t size, const uint8_t *term, size_t term_size,
                     void *work) {
  __builtin_trap();
}

size_t pws_typos_work_size(size_t folded_size) { return 0; }
void pws_find_typos(pws_scan *scan, void *work) {}
/* NOLINTEND(misc-unused-parameters) */
