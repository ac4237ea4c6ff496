/* Turns the cheapest cover into the pieces and the warning of an explanation. */
#ifndef PWS_ESTIMATE_EXPLAIN_H
#define PWS_ESTIMATE_EXPLAIN_H

#include "estimate/search.h"

/* The kind of a quotation on the path that is too long to be there by chance, or 0. The context and
 * the previous password take priority over a banned term. */
pws_match_kind pws_quote_in(pws_step last, const pws_node *nodes, const pws_text *text);

/* Fills in the pieces, the warning and one suggestion. `cost` is divided among the pieces in
 * proportion to their costs on the path. If the password is the text several `rounds` over, the
 * later rounds are one more piece, which costs `repeat_cost`. */
void pws_explain(pws_explanation *explanation, pws_step last, const pws_node *nodes, pws_scan *scan,
                 uint32_t cost, uint32_t rounds, uint32_t repeat_cost);

#endif
