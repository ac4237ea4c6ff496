#include "filter/build/rates.h"

#include <string.h>

#include "filter/format/hash.h"

enum { SAMPLE_SIZE = 8192 };

static uint32_t draw(uint32_t *drawn, size_t choices) {
  return pws_hash_pick(pws_hash_derive(0, (*drawn)++), (uint32_t)choices);
}

static uint8_t draw_from(uint32_t *drawn, const char *alphabet) {
  return (uint8_t)alphabet[draw(drawn, strlen(alphabet))];
}

double pws_rate_of_human_strings(const pws_filter *filter) {
  double sum = 0;
  uint32_t drawn = 0;
  for (size_t i = 0; i < SAMPLE_SIZE; i++) {
    uint8_t key[PWS_MAX_SAMPLE_LENGTH];
    size_t size = 0;
    for (uint32_t syllables = 3 + draw(&drawn, 2); syllables > 0; syllables--) {
      key[size++] = draw_from(&drawn, "bcdgklmnprst");
      key[size++] = draw_from(&drawn, "aeio");
    }
    for (uint32_t digits = draw(&drawn, 3); digits > 0; digits--) {
      key[size++] = draw_from(&drawn, "0123456789");
    }
    sum += pws_filter_false_rate(filter, key, size);
  }
  return sum / SAMPLE_SIZE;
}

double pws_rate_of_random_strings(const pws_filter *filter, size_t length) {
  static const char folded[] = "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789";
  double sum = 0;
  uint32_t drawn = 0;
  for (size_t i = 0; i < SAMPLE_SIZE; i++) {
    uint8_t key[PWS_MAX_SAMPLE_LENGTH];
    for (size_t at = 0; at < length; at++) key[at] = draw_from(&drawn, folded);
    sum += pws_filter_false_rate(filter, key, length);
  }
  return sum / SAMPLE_SIZE;
}
