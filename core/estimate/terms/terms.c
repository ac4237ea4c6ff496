#include "estimate/terms/terms.h"

#include "estimate/text/text.h"

enum { SHORTEST_SIMPLIFIED = 2, SHORTEST_BACKWARDS = 3 }; /* in letters */
enum { LONGEST_TERM = PWS_LONGEST_KEY / PWS_LONGEST_UTF8 };

static size_t add_key(uint8_t *groups, size_t size, const pws_letter *letters, size_t count,
                      bool is_backwards) {
  uint8_t key[PWS_LONGEST_KEY];
  size_t key_size = 0;
  for (size_t i = 0; i < count; i++) {
    uint32_t code = letters[is_backwards ? count - 1 - i : i].code;
    key_size += pws_put_code(key + key_size, count < PWS_SHORTEST_TERM ? code : pws_unleet(code));
  }
  uint32_t cost = PWS_CONTEXT_COST + (is_backwards ? PWS_COSTS.disguise[PWS_BACKWARDS] : 0);
  return pws_lexicon_add(groups, size, key, key_size, cost);
}

/* A key is the term's simplified reading, with no symbols or accents, and with its digits read as
 * l33t. That would leave too little of C++ or 3M, so those keep their symbols and digits. */
size_t pws_terms_add(uint8_t *groups, size_t size, const uint8_t *term, size_t term_size,
                     void *work) {
  while (term_size > 0 && *term <= ' ') term++, term_size--;
  while (term_size > 0 && term[term_size - 1] <= ' ') term_size--;
  pws_text text;
  pws_read_text(&text, &(pws_password){term, term_size, term, term_size}, work);
  const pws_reading *reading = &text.readings[PWS_SIMPLIFIED];
  if (reading->end - reading->letters < SHORTEST_SIMPLIFIED) reading = &text.readings[PWS_PLAIN];
  size_t count = pws_min((uint32_t)(reading->end - reading->letters), LONGEST_TERM);

  if (count > 0) size = add_key(groups, size, reading->letters, count, false);
  if (count >= SHORTEST_BACKWARDS) size = add_key(groups, size, reading->letters, count, true);
  return size;
}
