/* What judge.c asks of a password's cover: what it quotes, what its pieces are, and what to say. */
#ifndef PWS_VERDICT_EXPLAIN_H
#define PWS_VERDICT_EXPLAIN_H

#include "estimate/search/estimate.h"

typedef struct {
  pws_match_kind kind; /* of the context, the previous password or a banned list; or 0 */
  bool is_clear;       /* too long, or too like a whole word, to be there by chance */
} pws_quote;

/* Of several, a clear one comes first. A banned entry counts only if it is clear, and last. */
pws_quote pws_quote_in(const pws_estimate *estimate);

/* Fills in the pieces, which share `guesses`. The estimate was made with `is_explained`. */
void pws_name_pieces(pws_explanation *explanation, const pws_estimate *estimate, uint32_t guesses);

/* Renames the scraps of the context, such as the 123 of the 12th of March, as what they seem. */
void pws_rename_chance_quotes(pws_explanation *explanation);

/* The warning for the kind of piece that does most to make the password cheap. */
pws_advice pws_blame(const pws_explanation *explanation, const pws_scan *scan);

/* Sets the suggestions that go with the reason and the warning. */
void pws_suggest(pws_explanation *explanation, pws_reason reason);

#endif
