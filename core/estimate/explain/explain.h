/* What a verdict asks of a password's cover: what it has of the context, what its pieces are, and
 * what to say. */
#ifndef PWS_EXPLAIN_H
#define PWS_EXPLAIN_H

#include "estimate/search/estimate.h"

typedef struct {
  pws_match_kind kind; /* of the context, the previous password or a banned list; or PWS_NO_MATCH */
  bool is_clear;       /* too long, or too like a whole word, to be there by chance */
} pws_context_match;

/* Of several, a clear one comes first. A banned entry counts only if it is clear, and last. */
pws_context_match pws_context_match_in(const pws_estimate *estimate);

/* Fills in the pieces, which share `guesses`. The estimate was made with `is_explained`. */
void pws_name_pieces(pws_explanation *explanation, const pws_estimate *estimate, uint32_t guesses);

/* Renames short pieces of the context, such as the 123 of the 12th of March, as what they seem. */
void pws_rename_chance_context(pws_explanation *explanation);

/* The warning for the kind of piece that does most to make the password cheap. */
pws_advice pws_blame(const pws_explanation *explanation, const pws_scan *scan);

/* Sets the suggestions that go with the reason and the warning. */
void pws_suggest(pws_explanation *explanation, pws_reason reason);

#endif
