/* Gradient descent, by Adam, towards weights of four bits.
 *
 * Every machine makes the same weights: the floats meet only operations that IEEE 754 rounds
 * exactly, in the order written here, and mk/network.mk forbids fusing them. */
#include "learn.h"

#include <float.h>

#include "filter/format/hash.h"

_Static_assert(FLT_EVAL_METHOD == 0, "floats must not be kept in excess precision");

enum { BATCH = 4096 /* characters */, WARM_UP = 100 /* batches */, LANES = 8 };

static const float RATE = 0.2F; /* at first: it falls in a straight line to nothing */
static const float FIRST_SPREAD = 1.6F;

/* Between these shares of the training, the weights in use slide to the nearest whole numbers. */
static const float ROUNDING_STARTS = 0.5F, ROUNDING_ENDS = 0.95F;

typedef float floats __attribute__((vector_size(4 * LANES), may_alias));
typedef int32_t masks __attribute__((vector_size(4 * LANES)));

/* The chance of going right, for each logit within 16 bits of even. */
enum { SUREST = 16 << PWS_LOGIT_FRACTION };
static float chances[2 * SUREST + 1];

static void tabulate_chances(void) {
  double step = 2, odds = 1;
  for (int i = 0; i < PWS_LOGIT_FRACTION; i++) step = __builtin_sqrt(step);
  for (int logit = 0; logit <= SUREST; logit++) {
    chances[SUREST + logit] = (float)(odds / (odds + 1));
    chances[SUREST - logit] = (float)(1 / (odds + 1));
    odds *= step;
  }
}

static float clamp(float x, float low, float high) {
  x = x < low ? low : x;
  return x > high ? high : x;
}

/* The lanes of `x` in which `gate` is above 0. The rest become 0. */
#define WHERE_POSITIVE(gate, x) ((floats)((masks)(x) & ((gate) > 0)))

static float chance_of_right(const floats *row, const floats *hidden, size_t size) {
  floats sum = {0};
  for (size_t i = 0; i < size; i++) sum += row[i] * hidden[i];
  float logit = ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
  return chances[(int)clamp(logit + SUREST + 0.5F, 0, 2 * SUREST)];
}

/* Adds the gradient of the cost of one symbol. */
static void observe(learner *network, const pws_past *past, uint32_t leaf) {
  const size_t size = network->width / LANES;
  const floats *weights = (const floats *)network->weights;
  floats *gradients = (floats *)network->gradients;

  uint32_t rows[PWS_INPUTS];
  pws_past_rows(past, rows);
  floats hidden[PWS_WIDEST_NETWORK / LANES];
  for (size_t i = 0; i < size; i++) {
    floats sum = {0};
    for (size_t r = 0; r < PWS_INPUTS; r++) sum += weights[rows[r] * size + i];
    hidden[i] = WHERE_POSITIVE(sum, sum);
  }

  size_t forks[PWS_DEEPEST_LEAF], depth = 0;
  float errors[PWS_DEEPEST_LEAF];
  for (pws_branch branch = PWS_ROOT; branch.first < branch.last; depth++) {
    forks[depth] = branch.fork * size;
    float right = pws_branch_descend(&branch, leaf) ? 1 : 0;
    errors[depth] = chance_of_right(weights + forks[depth], hidden, size) - right;
  }

  for (size_t i = 0; i < size; i++) {
    floats unit = hidden[i], delta = {0};
    for (size_t d = 0; d < depth; d++) {
      delta += errors[d] * weights[forks[d] + i];
      gradients[forks[d] + i] += errors[d] * unit;
    }
    delta = WHERE_POSITIVE(unit, delta);
    for (size_t r = 0; r < PWS_INPUTS; r++) gradients[rows[r] * size + i] += delta;
  }
}

/* Returns the number of symbols. */
static uint32_t observe_key(learner *network, const char *key) {
  pws_past past = PWS_NO_PAST;
  uint32_t size = 0;
  for (; key[size]; size++) {
    uint32_t leaf = pws_leaf_of((uint8_t)key[size]);
    observe(network, &past, leaf);
    pws_past_push(&past, leaf);
  }
  observe(network, &past, PWS_LEAF_END);
  return size + 1;
}

/* A step of Adam, whose averages decay by 0.8 and 0.99. The tiny terms keep an unused weight's
 * averages from becoming subnormal, and so slow. A weight may stray 0.3 past -8 or 7, which still
 * rounds to four bits. */
static void descend(learner *network, float rate, float rounding) {
  for (size_t i = 0; i < (size_t)PWS_NETWORK_ROWS * network->width; i++) {
    float gradient = network->gradients[i];
    network->gradients[i] = 0;
    network->momenta[i] = 0.8F * network->momenta[i] + 0.2F * gradient + 1e-20F;
    network->mean_squares[i] =
        0.99F * network->mean_squares[i] + 0.01F * gradient * gradient + 1e-6F;
    float step = rate * network->momenta[i] / __builtin_sqrtf(network->mean_squares[i]);
    float weight =
        clamp(network->unrounded[i] - step, -PWS_WEIGHT_BIAS - 0.3F, PWS_WEIGHT_BIAS - 0.7F);
    float whole = (float)((int)(weight + PWS_WEIGHT_BIAS + 0.5F) - PWS_WEIGHT_BIAS);
    network->unrounded[i] = weight;
    network->weights[i] = whole + (1 - rounding) * (weight - whole);
  }
}

void learn(learner *network, uint32_t width, const corpus *keys, uint32_t characters) {
  tabulate_chances();
  network->width = width;
  for (uint32_t i = 0; i < PWS_NETWORK_ROWS * width; i++) {
    float uniform = (float)pws_hash_pick(pws_hash_derive(1, i), 2001) / 1000 - 1; /* from -1 to 1 */
    network->weights[i] = network->unrounded[i] = FIRST_SPREAD * uniform;
  }

  uint32_t batches = characters / BATCH, drawn = 0;
  for (uint32_t batch = 1; batch <= batches; batch++) {
    for (uint32_t seen = 0; seen < BATCH;) {
      char room[DRAW_ROOM];
      seen += observe_key(network, corpus_draw(keys, drawn++, room));
    }
    float done = (float)batch / (float)batches;
    descend(network, RATE * (1 - done) * clamp((float)batch / WARM_UP, 0, 1),
            clamp((done - ROUNDING_STARTS) / (ROUNDING_ENDS - ROUNDING_STARTS), 0, 1));
  }
}
