/* What the network and its trainer share: the alphabet, and which rows of weights are used when.
 *
 * The next symbol is named by a few choices of left or right, on the way down this tree. `?` is any
 * punctuation that has no leaf of its own, and `$` the end of the string.
 *
 *     ((((((?*)(!@))((._)(- )))((0(12))(((34)(56))((78)9))))$)
 *      (((ae)((io)(uy)))((((nm)(rl))((s(zx))(h(wj))))(((td)((ck)(gq)))((pb)(fv))))))
 *
 * A symbol's number is its leaf's, from the left. Forks are numbered as their brackets open. */
#ifndef PWS_NETWORK_SHAPE_H
#define PWS_NETWORK_SHAPE_H

#include <stdbool.h>

#include "filter/format/bytes.h"

enum {
  PWS_LEAF_OTHER = 0,
  PWS_LEAF_DIGITS = 8,
  PWS_LEAF_END = 18, /* also what is remembered of the time before the string */
  PWS_LEAVES = 45,
  PWS_FORKS = PWS_LEAVES - 1,
  PWS_DEEPEST_LEAF = 7,
};

/* Whether the network gives this byte any probability: printable ASCII, but no capital. */
PWS_INLINE bool pws_network_accepts(uint8_t byte) {
  return byte >= ' ' && byte <= '~' && !(byte >= 'A' && byte <= 'Z');
}

PWS_INLINE uint32_t pws_leaf_of(uint8_t accepted) {
  /* clang-format off */
  static const uint8_t LEAVES[] = {
  /*       !   "   #   $   %   &   '   (   )   *   +   ,   -   .   /  */
       7,  2,  0,  0,  0,  0,  0,  0,  0,  0,  1,  0,  0,  6,  4,  0,
  /*   0   1   2   3   4   5   6   7   8   9   :   ;   <   =   >   ?  */
       8,  9, 10, 11, 12, 13, 14, 15, 16, 17,  0,  0,  0,  0,  0,  0,
  /*   @   A   B   C   D   E   F   G   H   I   J   K   L   M   N   O  */
       3,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
  /*   P   Q   R   S   T   U   V   W   X   Y   Z   [   \   ]   ^   _  */
       0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  5,
  /*   `   a   b   c   d   e   f   g   h   i   j   k   l   m   n   o  */
       0, 19, 42, 37, 36, 20, 43, 39, 32, 21, 34, 38, 28, 26, 25, 22,
  /*   p   q   r   s   t   u   v   w   x   y   z   {   |   }   ~      */
      41, 40, 27, 29, 35, 23, 44, 33, 31, 24, 30,  0,  0,  0,  0,
  };
  /* clang-format on */
  return LEAVES[accepted - ' '];
}

/* A place in the tree: a fork, and the leaves below it. */
typedef struct {
  uint32_t fork, first, last;
} pws_branch;

#define PWS_ROOT ((pws_branch){0, 0, PWS_LEAVES - 1})

/* Goes one step towards the leaf, and says whether that was to the right. */
PWS_INLINE bool pws_branch_descend(pws_branch *branch, uint32_t leaf) {
  static const uint8_t FIRST_ON_THE_RIGHT[PWS_FORKS] = {
      19, 18, 8,  4,  2,  1,  3,  6,  5,  7,  11, 9,  10, 15, 13, 12, 14, 17, 16, 25, 21, 20,
      23, 22, 24, 35, 29, 27, 26, 28, 32, 30, 31, 33, 34, 41, 37, 36, 39, 38, 40, 43, 42, 44,
  };
  uint32_t split = FIRST_ON_THE_RIGHT[branch->fork];
  bool right = leaf >= split;
  uint32_t forks_on_the_left = split - branch->first - 1; /* one fewer than the leaves there */
  branch->fork += right ? 1 + forks_on_the_left : 1;
  branch->first = right ? split : branch->first;
  branch->last = right ? branch->last : split - 1;
  return right;
}

/* The classes of leaves, from the left. */
enum { PWS_PUNCTUATION_LEAVES, PWS_DIGIT_LEAVES, PWS_LETTER_LEAVES, PWS_CLASSES };

PWS_INLINE uint32_t pws_class_of_leaf(uint32_t leaf) {
  uint32_t class = PWS_PUNCTUATION_LEAVES;
  if (leaf >= PWS_LEAF_DIGITS) class = PWS_DIGIT_LEAVES;
  if (leaf > PWS_LEAF_END) class = PWS_LETTER_LEAVES;
  return class;
}

enum {
  PWS_REMEMBERED = 4, /* symbols */
  PWS_POSITIONS = 16,
  PWS_RUN_LENGTHS = 8,

  /* The rows of weights: one for each fork, and then one for each value of each input. */
  PWS_ROWS_OF_SYMBOLS = PWS_FORKS,
  PWS_ROWS_OF_POSITIONS = PWS_ROWS_OF_SYMBOLS + PWS_REMEMBERED * PWS_LEAVES,
  PWS_ROWS_OF_RUNS = PWS_ROWS_OF_POSITIONS + PWS_POSITIONS,
  PWS_ROWS_OF_CLASSES = PWS_ROWS_OF_RUNS + PWS_CLASSES * PWS_RUN_LENGTHS,
  PWS_NETWORK_ROWS = PWS_ROWS_OF_CLASSES + (1 << PWS_CLASSES),
  PWS_INPUTS = PWS_REMEMBERED + 3,

  /* A row has a weight for each hidden unit: four bits, which hold its value plus eight. */
  PWS_WEIGHT_BIAS = 8,
  PWS_WIDTH_STEP = 32,
  PWS_WIDEST_NETWORK = 256,
  PWS_NETWORK_FIELDS_SIZE = 2, /* the width */
  PWS_LOGIT_FRACTION = 6,      /* binary places in log2 of the odds of going right */
};

/* All that the network knows of the string so far. */
typedef struct {
  uint32_t symbols; /* a byte each, the latest lowest */
  uint32_t position;
  uint32_t class;   /* of the latest symbol */
  uint32_t run;     /* how many of that class came just before it */
  uint32_t classes; /* a bit for each that has occurred */
} pws_past;

/* PWS_LEAF_END is in each byte. */
#define PWS_NO_PAST ((pws_past){.symbols = PWS_LEAF_END * UINT32_C(0x01010101)})

/* The run and the position stop at the last that has a row. */
PWS_INLINE void pws_past_push(pws_past *past, uint32_t leaf) {
  uint32_t class = pws_class_of_leaf(leaf);
  if (past->run < PWS_RUN_LENGTHS - 1) past->run++;
  if (past->position == 0 || class != past->class) past->run = 0;
  if (past->position < PWS_POSITIONS - 1) past->position++;
  past->symbols = past->symbols << 8 | leaf;
  past->class = class;
  past->classes |= 1U << class;
}

/* The rows whose sum is the hidden layer. */
PWS_INLINE void pws_past_rows(const pws_past *past, uint32_t rows[PWS_INPUTS]) {
  for (uint32_t i = 0; i < PWS_REMEMBERED; i++) {
    uint8_t symbol = (uint8_t)(past->symbols >> (8 * i));
    rows[i] = PWS_ROWS_OF_SYMBOLS + i * PWS_LEAVES + symbol;
  }
  rows[PWS_REMEMBERED] = PWS_ROWS_OF_POSITIONS + past->position;
  rows[PWS_REMEMBERED + 1] = PWS_ROWS_OF_RUNS + past->class * PWS_RUN_LENGTHS + past->run;
  rows[PWS_REMEMBERED + 2] = PWS_ROWS_OF_CLASSES + past->classes;
}

#endif
