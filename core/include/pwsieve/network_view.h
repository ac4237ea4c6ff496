/* A network file, read in place. The type is public so that a caller can allocate a pws_filter. */
#ifndef PWSIEVE_NETWORK_VIEW_H
#define PWSIEVE_NETWORK_VIEW_H

#include <stdint.h>

typedef struct {
  const uint8_t *rows; /* of weights */
  uint32_t row_size;   /* in bytes, each of which serves two hidden units */
} pws_network;

#endif
