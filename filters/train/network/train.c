/* Makes a network: train WIDTH MILLIONS SAMPLES < CANDIDATES > FILE
 *
 * Trains WIDTH hidden units on so many millions of characters, drawn from the ranking that
 * candidates.ts prints and from what samples.ts does. Reports what the keys that were held out
 * cost. */
#include "../files.h"
#include "corpus.h"
#include "filter/format/cost.h"
#include "filter/network/network.h"
#include "learn.h"

static pws_buffer write_file(const learner *trained) {
  size_t count = (size_t)PWS_NETWORK_ROWS * trained->width;
  pws_buffer file = {0};
  uint8_t *start = pws_buffer_extend(&file, PWS_HEADER_SIZE + PWS_NETWORK_FIELDS_SIZE + count / 2);
  require(start != NULL, "out of memory");
  pws_store16(start + PWS_HEADER_SIZE, trained->width);
  uint8_t *rows = start + PWS_HEADER_SIZE + PWS_NETWORK_FIELDS_SIZE;
  for (size_t i = 0; i < count; i += 2) {
    int low = (int)trained->weights[i] + PWS_WEIGHT_BIAS;
    int high = (int)trained->weights[i + 1] + PWS_WEIGHT_BIAS;
    rows[i / 2] = (uint8_t)(high << 4 | low);
  }
  seal(&file, 0, PWS_KIND_NETWORK, 0);
  return file;
}

/* In bits, by the code that will read the file. */
static double mean_cost(const uint8_t *file, size_t size, const sampler *keys) {
  pws_network network;
  pws_cursor body = {file + PWS_HEADER_SIZE, size - PWS_HEADER_SIZE - PWS_CHECKSUM_SIZE};
  require(pws_network_open(&network, &body), "the width is not one that a file can have");
  uint64_t sum = 0;
  for (uint32_t i = 0; i < keys->count; i++) {
    const char *key = keys->texts[i];
    sum += pws_network_cost(&network, (const uint8_t *)key, strlen(key), UINT32_MAX);
  }
  return (double)sum / PWS_BIT / keys->count;
}

int main(int argc, char **argv) {
  require(argc == 4, "usage: train WIDTH MILLIONS SAMPLES < CANDIDATES > FILE");
  unsigned long width = strtoul(argv[1], NULL, 10), millions = strtoul(argv[2], NULL, 10);
  require(width > 0 && width <= PWS_WIDEST_NETWORK && width % PWS_WIDTH_STEP == 0,
          "WIDTH is a multiple of 32, up to 256");
  require(millions > 0 && millions <= 4000, "MILLIONS is from 1 to 4000");

  static corpus keys;
  static learner network;
  FILE *samples = fopen(argv[3], "r");
  require(samples != NULL, "cannot open the samples");
  corpus_read(&keys, stdin, samples);
  fclose(samples);
  learn(&network, (uint32_t)width, &keys, (uint32_t)millions * 1000000);

  pws_buffer file = write_file(&network);
  fprintf(stderr, "network: %zu bytes, %.3f bits a held-out password\n", file.size,
          mean_cost(file.bytes, file.size, &keys.held_out));
  print_file(file.bytes, file.size);
  free(file.bytes);
  return 0;
}
