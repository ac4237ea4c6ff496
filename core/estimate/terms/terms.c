#include "estimate/terms/terms.h"

#include "estimate/text/text.h"

/* A key is the term's simplified reading, with no joiners or accents, and with its digits read as
 * l33t. That would leave too little of C++ or 3M, so those keep their symbols and digits. */
size_t pws_terms_add(uint8_t *groups, size_t size, const uint8_t *term, size_t term_size,
                     void *work) {
  while (term_size > 0 && *term <= ' ') term++, term_size--;
  while (term_size > 0 && term[term_size - 1] <= ' ') term_size--;
  pws_text text;
  pws_read_text(&text, &(pws_password){term, term_size, term, term_size}, work);
  const pws_reading *reading = &text.readings[PWS_SIMPLIFIED];
  if (reading->end - reading->letters < 2) reading = text.readings;
  size_t count = (size_t)(reading->end - reading->letters);
  if (count > PWS_LONGEST_KEY / 4) count = PWS_LONGEST_KEY / 4;

  for (uint32_t is_backwards = 0; count > 0 && is_backwards <= (count > 2); is_backwards++) {
    uint8_t key[PWS_LONGEST_KEY];
    size_t key_size = 0;
    for (size_t i = 0; i < count; i++) {
      uint32_t code = reading->letters[is_backwards ? count - 1 - i : i].code;
      key_size += pws_put_code(key + key_size, count < PWS_SHORTEST_TERM ? code : pws_unleet(code));
    }
    uint32_t cost = PWS_QUOTE_COST + (is_backwards ? PWS_COSTS.disguise[PWS_BACKWARDS] : 0);
    size = pws_lexicon_add(groups, size, key, key_size, cost);
  }
  return size;
}
