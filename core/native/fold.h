/* What else the library needs of Unicode, beside pws_fold. Text is UTF-8. */
#ifndef PWS_FOLD_H
#define PWS_FOLD_H

#include "pwsieve/text.h"

/* As pws_fold, but to NFC and nothing more. */
pws_status pws_compose(uint8_t **composed, size_t *composed_size, const uint8_t *text, size_t size);

/* For each code point of `folded`, which is pws_fold's of `text`, and for its end, the offset in
 * `text` at which it starts. Those that come from one character share its offset. */
void pws_typed_offsets(size_t *offsets, const uint8_t *text, size_t size, const uint8_t *folded,
                       size_t folded_size);

/* The text's length in UTF-16. */
size_t pws_count_units(const uint8_t *text, size_t size);

/* Copies the first so many UTF-16 units, in at most three bytes each, and returns their size. Half
 * a pair becomes U+FFFD, as in JavaScript. What is not UTF-8 stays so, for pws_fold to refuse. */
size_t pws_copy_units(uint8_t *to, const uint8_t *text, size_t size, size_t units);

#endif
