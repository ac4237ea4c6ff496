/* Trains the network's weights on a corpus. */
#ifndef PWS_TRAIN_LEARN_H
#define PWS_TRAIN_LEARN_H

#include "corpus.h"
#include "filter/network/shape.h"

enum { MOST_WEIGHTS = PWS_NETWORK_ROWS * PWS_WIDEST_NETWORK };

/* A network in training. Each array is laid out as the file's rows are. */
typedef struct {
  _Alignas(64) float weights[MOST_WEIGHTS]; /* in use: whole numbers by the end */
  float unrounded[MOST_WEIGHTS];
  float gradients[MOST_WEIGHTS];                           /* of this batch */
  float momenta[MOST_WEIGHTS], mean_squares[MOST_WEIGHTS]; /* of the gradients so far */
  uint32_t width;
} learner;

/* `network` starts as all zeros. */
void learn(learner *network, uint32_t width, const corpus *keys, uint32_t characters);

#endif
