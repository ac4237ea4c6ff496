/* The network, in 16-bit integers. Sums wrap, and any logit stands for two probabilities that add
 * up to at most one, so every file of the right length is a sound model. */
#include "filter/network/network.h"

#include "filter/model/branchless.h"
#include "filter/network/shape.h"

/* One source serves WebAssembly SIMD, SSE2 and NEON and, with a single lane, everything else. */
#ifndef PWS_LANES
#if defined(__wasm_simd128__) || defined(__SSE2__) || defined(__ARM_NEON)
#define PWS_LANES 8
#else
#define PWS_LANES 1
#endif
#endif

typedef uint16_t lanes __attribute__((vector_size(2 * PWS_LANES)));
typedef int16_t signed_lanes __attribute__((vector_size(2 * PWS_LANES)));

/* The hidden units that one load of weights serves, four to a lane. Byte order only decides which
 * unit is which, alike in every row, so it changes no result. */
typedef struct {
  lanes nibble[4];
} units;

/* Costs are summed in 256ths of a bit. */
enum { BIT = 256, EIGHTH = BIT / 8, QUARTER = BIT / 4 };
/* Of naming one of the 26 characters that share a leaf: BIT * log2(26), rounded up. */
enum { OTHER_COST = 1204 };

/* Masks for the parts of a lane. */
enum { LOW_NIBBLE = 0x000f, LOW_BYTE = 0x00ff, EVEN_NIBBLES = 0x0f0f };

bool pws_network_open(pws_network *network, pws_cursor *body) {
  const uint8_t *fields = pws_cursor_take(body, PWS_NETWORK_FIELDS_SIZE);
  if (!fields) return false;
  uint32_t width = pws_load16(fields);
  if (width == 0 || width > PWS_WIDEST_NETWORK || width % PWS_WIDTH_STEP != 0) return false;
  network->row_size = width / 2;
  network->rows = pws_cursor_take(body, PWS_NETWORK_ROWS * network->row_size);
  return network->rows && body->left == 0;
}

PWS_INLINE lanes load(const uint8_t *weights) {
  lanes loaded;
  memcpy(&loaded, weights, sizeof loaded);
  return loaded;
}

/* Takes the bias off each sum of weights, and makes a negative one 0. */
PWS_INLINE lanes rectify(lanes biased) {
  lanes sum = biased - PWS_INPUTS * PWS_WEIGHT_BIAS;
  lanes is_positive = (lanes)((signed_lanes)sum > 0); /* all ones, or all zeros */
  return sum & is_positive;
}

/* Fills the hidden layer, and returns the sum of its units. Rows are added two units to a lane: a
 * byte has room for the sum of seven nibbles. */
PWS_INLINE lanes activate(units *hidden, const pws_network *network, const uint32_t *rows) {
  lanes total = {0};
  for (uint32_t at = 0; at < network->row_size; at += sizeof(lanes), hidden++) {
    lanes even = {0}, odd = {0};
#pragma GCC unroll 7
    for (uint32_t i = 0; i < PWS_INPUTS; i++) {
      lanes weights = load(network->rows + rows[i] * network->row_size + at);
      even += weights & EVEN_NIBBLES;
      odd += (weights >> 4) & EVEN_NIBBLES;
    }
    *hidden = (units){
        {rectify(even & LOW_BYTE), rectify(odd & LOW_BYTE), rectify(even >> 8), rectify(odd >> 8)}};
    total += hidden->nibble[0] + hidden->nibble[1] + hidden->nibble[2] + hidden->nibble[3];
  }
  return total;
}

PWS_INLINE int16_t add_lanes(lanes sum) {
#if PWS_LANES == 8
  sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 4, 5, 6, 7);
  sum += __builtin_shufflevector(sum, sum, 2, 3, 2, 3, 2, 3, 2, 3);
  return (int16_t)(sum[0] + sum[1]);
#else
  return (int16_t)sum[0];
#endif
}

/* The product of a fork's row and the hidden layer. With the layer's `total`, the bias comes off
 * all the weights at once. */
PWS_INLINE int32_t logit_at(const pws_network *network, uint32_t fork, const units *hidden,
                            lanes total) {
  const uint8_t *row = network->rows + fork * network->row_size;
  lanes sum = -total * PWS_WEIGHT_BIAS;
  for (uint32_t at = 0; at < network->row_size; at += sizeof(lanes), hidden++) {
    lanes weights = load(row + at);
    sum += (weights & LOW_NIBBLE) * hidden->nibble[0] +
           ((weights >> 4) & LOW_NIBBLE) * hidden->nibble[1] +
           ((weights >> 8) & LOW_NIBBLE) * hidden->nibble[2] + (weights >> 12) * hidden->nibble[3];
  }
  return add_lanes(sum);
}

/* The odds are taken as 2^x to one, where x is the middle of the logit's quarter of a bit. The
 * likelier way then costs log2(1 + 2^-x), here rounded up, and the other way x more. */
PWS_INLINE uint32_t choice_cost(int32_t logit, bool right) {
  static const uint8_t LIKELIER_COSTS[] = {241, 212, 185, 161, 140, 121, 104, 90, 77, 66, 56,
                                           48,  41,  34,  29,  25,  21,  18,  15, 13, 11, 9,
                                           8,   7,   6,   5,   4,   4,   3,   3,  2,  2};
  enum { LAST = sizeof LIKELIER_COSTS - 1 };
  enum { LOGITS_PER_QUARTER = (1 << PWS_LOGIT_FRACTION) / 4 };
  bool expects_left = logit < 0; /* and -1 is as near to even odds as 0 is */
  uint32_t quarters = (uint32_t)(expects_left ? -1 - logit : logit) / LOGITS_PER_QUARTER;
  uint32_t x = quarters * QUARTER + QUARTER / 2;
  bool is_surprise = expects_left == right;
  return LIKELIER_COSTS[quarters < LAST ? quarters : LAST] + pws_only_if(is_surprise, x);
}

uint32_t pws_network_cost(const pws_network *shared, const uint8_t *text, size_t size,
                          uint32_t limit) {
  const pws_network network = *shared; /* a copy, which no store below can alias */
  units hidden[PWS_WIDEST_NETWORK / 4 / PWS_LANES];
  uint32_t rows[PWS_INPUTS];
  pws_past past = PWS_NO_PAST;
  uint64_t sum = EIGHTH - 1; /* so that dividing it rounds up */
  uint32_t cost = limit;
  for (size_t i = 0; i == size || pws_network_accepts(text[i]); i++) {
    uint32_t leaf = i == size ? PWS_LEAF_END : pws_leaf_of(text[i]);
    pws_past_rows(&past, rows);
    lanes total = activate(hidden, &network, rows);
    for (pws_branch branch = PWS_ROOT; branch.first < branch.last;) {
      int32_t logit = logit_at(&network, branch.fork, hidden, total);
      sum += choice_cost(logit, pws_branch_descend(&branch, leaf));
    }
    if (leaf == PWS_LEAF_OTHER) sum += OTHER_COST;
    if (sum / EIGHTH >= limit) break;
    if (i == size) {
      cost = (uint32_t)(sum / EIGHTH);
      break;
    }
    pws_past_push(&past, leaf);
  }
  pws_wipe(hidden, network.row_size / sizeof(lanes) * sizeof(units));
  pws_wipe(rows, sizeof rows);
  return cost;
}
