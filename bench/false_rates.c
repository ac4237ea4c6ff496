/* false_rates FILTER LENGTH SAMPLES: prints the computed false-positive rate on random letters and
 * digits, and the number of hits. */
#include "filter/format/hash.h"
#include "filter_file.h"

int main(int argc, char **argv) {
  /* Upper and lower case, once folded. */
  static const char ALPHABET[] = "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789";
  pws_filter filter;
  uint8_t key[64];
  if (argc != 4 || !open_filter_file(&filter, argv[1])) return 2;
  size_t length = strtoul(argv[2], NULL, 10);
  size_t samples = strtoul(argv[3], NULL, 10);
  if (length > sizeof key) return 2;

  double sum = 0;
  size_t hits = 0;
  for (size_t sample = 0; sample < samples; sample++) {
    for (uint32_t i = 0; i < length; i++) {
      key[i] =
          (uint8_t)ALPHABET[pws_hash_pick(pws_hash_derive(sample << 8, i), sizeof ALPHABET - 1)];
    }
    sum += pws_filter_false_rate(&filter, key, length);
    hits += pws_filter_rank(&filter, key, length) > 0;
  }
  printf("[%g, %zu]\n", sum / (double)samples, hits);
  return 0;
}
