#include "estimate/without_terms.h"

#include "match/kept.h"

/* Marks the terms on the cheapest path, and says whether there are any. */
static bool mark_chosen_terms(const pws_scan *scan, const pws_node *nodes, pws_step step) {
  bool has_chosen = false;
  while (step.at > 0) {
    pws_match match = pws_step_back(&step, nodes, &scan->text);
    for (uint32_t at = match.from; match.kind == PWS_MATCH_BANNED && at < match.to; at++)
      has_chosen |= scan->kept[at].is_in_chosen_term = scan->kept[at].is_in_term;
  }
  return has_chosen;
}

/* Takes out the terms on the path or, if it has none, all terms. Taking out one that only happens
 * to lie inside a cheap word, as Chris does in Christmas, would leave a strong-looking rest. */
void pws_take_out_terms(pws_password *rest, uint8_t *room, const pws_scan *scan,
                        const pws_node *nodes, pws_step last) {
  if (!scan->holds_term) return;
  bool has_chosen = mark_chosen_terms(scan, nodes, last);
  uint8_t *exact = room, *folded = room + pws_rest_room(scan->text.size) / 2;
  size_t size = 0;
  for (uint32_t at = 0; at < scan->text.size; at++) {
    if (has_chosen ? scan->kept[at].is_in_chosen_term : scan->kept[at].is_in_term) continue;
    /* The exact text serves only to find capitals, and any letter that differs is taken for one. */
    uint32_t code = scan->text.readings->letters[at].code;
    pws_put_code(exact + size, code ^ (scan->text.positions[at].is_capital ? 'a' - 'A' : 0));
    size += pws_put_code(folded + size, code);
  }
  *rest = (pws_password){exact, size, folded, size};
}
