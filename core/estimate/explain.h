/* Reads the path that a search chose. */
#ifndef PWS_ESTIMATE_EXPLAIN_H
#define PWS_ESTIMATE_EXPLAIN_H

#include "estimate/search.h"

/* The kind of a quotation on the path that is too long for chance, or 0. What is personal goes
 * before what is banned. */
pws_match_kind pws_quote_in(pws_step last, const pws_node *nodes, const pws_text *text);

/* Gives the explanation its pieces, which share out `cost` as they do the path's, and the warning
 * and the one suggestion that they call for. If the text is said several `rounds`, the others are
 * one more piece, of `repeat_cost`. */
void pws_explain(pws_explanation *explanation, pws_step last, const pws_node *nodes, pws_scan *scan,
                 uint32_t cost, uint32_t rounds, uint32_t repeat_cost);

#endif
