/* The input is tried as a network's body. Then its start is a text, and all of it, over and over,
 * the weights of a sound network at an odd address, which one lane and eight must agree on. */
#include "fuzz.h"
#include "scalar_network.h"

enum { LONGEST_TEXT = 40 };

static void use(const pws_network *network, const uint8_t *data, size_t size) {
  size_t length = data[size - 1] % (LONGEST_TEXT + 1);
  if (length > size) length = size;
  uint8_t *text = fuzz_copy(data, length);
  bool accepted = true;
  for (size_t i = 0; i < length; i++) accepted = accepted && pws_network_accepts(text[i]);

  uint32_t cost = pws_network_cost(network, text, length, UINT32_MAX);
  EXPECT(cost > 0 && (cost < UINT32_MAX) == accepted);
  EXPECT(cost == scalar_network_cost(network, text, length, UINT32_MAX));
  uint32_t limit = 4U * data[size / 2];
  EXPECT(pws_network_cost(network, text, length, limit) == (cost < limit ? cost : limit));
  free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  pws_network network;
  if (pws_network_open(&network, &(pws_cursor){data, size})) use(&network, data, size);
  if (size == 0) return 0;

  uint32_t width = PWS_WIDTH_STEP * (uint32_t)(1 + size % (PWS_WIDEST_NETWORK / PWS_WIDTH_STEP));
  size_t body_size = test_network_size(width);
  uint8_t *block = fuzz_allocate(1 + body_size), *body = block + 1;
  for (size_t at = 0; at < body_size; at += size) {
    memcpy(body + at, data, size < body_size - at ? size : body_size - at);
  }
  pws_store16(body, width);
  EXPECT(pws_network_open(&network, &(pws_cursor){body, body_size}));
  use(&network, data, size);
  free(block);
  return 0;
}
