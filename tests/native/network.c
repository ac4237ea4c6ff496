/* Reads a network's body and then texts, and writes each one's cost. */
#include "filter/network/network.h"
#include "records.h"

int main(void) {
  record body = record_read();
  pws_network network;
  EXPECT(pws_network_open(&network, &(pws_cursor){body.bytes, body.size}));
  for (record text; (text = record_read()).bytes; free(text.bytes)) {
    uint8_t cost[4];
    pws_store32(cost, pws_network_cost(&network, text.bytes, text.size, UINT32_MAX));
    record_write(cost, sizeof cost);
  }
  free(body.bytes);
  return 0;
}
