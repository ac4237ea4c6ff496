#include "filter/spellings/spellings.h"

/* The body: these fields, the records in order of code, and the text that they point into. */
enum { AT_COUNT = 0, AT_OMITS_VOWELS = 2, FIELDS_SIZE = 4 };
enum { AT_CODE = 0, AT_OFFSET = 2, RECORD_SIZE = 4 };

bool pws_spellings_open(pws_spellings *spellings, pws_cursor *body) {
  if (body->left <= FIELDS_SIZE || body->left > UINT16_MAX) return false;
  uint32_t count = pws_load16(body->next + AT_COUNT);
  uint32_t omits_vowels = pws_load16(body->next + AT_OMITS_VOWELS);
  uint32_t text_at = FIELDS_SIZE + count * RECORD_SIZE;
  if (text_at >= body->left || omits_vowels > 1) return false;
  spellings->records = body->next + FIELDS_SIZE;
  spellings->text = (const char *)body->next + text_at;
  spellings->count = (uint16_t)count;
  spellings->text_size = (uint16_t)(body->left - text_at);
  spellings->omits_vowels = omits_vowels;
  return body->next[body->left - 1] == '\0';
}

const char *pws_spellings_of(const pws_spellings *spellings, uint32_t code) {
  for (uint32_t low = 0, high = spellings->count; low < high;) {
    uint32_t middle = (low + high) / 2;
    const uint8_t *record = spellings->records + middle * RECORD_SIZE;
    uint32_t listed = pws_load16(record + AT_CODE), offset = pws_load16(record + AT_OFFSET);
    if (listed == code) return offset < spellings->text_size ? spellings->text + offset : NULL;
    if (listed < code) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return NULL;
}
