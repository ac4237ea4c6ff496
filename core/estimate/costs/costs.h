/* The costs that `make fit` learns from real passwords, in eighths of a bit.
 *
 * A cost of b bits stands for a probability of 2^-b. Each innermost array is one choice, whose
 * probabilities add up to one. The exception is `follows`, where a quotation costs as little as a
 * word, and a term nothing. The fitter needs to know nothing else about a choice: to fit another,
 * add it to PWS_CHOICES and charge it in a matcher. */
#ifndef PWS_COSTS_H
#define PWS_COSTS_H

#include "estimate/alphabets/layouts.h"
#include "estimate/costs/choices.h"
#include "estimate/costs/kinds.h"

/* Where a letter stands, and the histories of case that may precede it: see text/text.c. */
enum { PWS_IN_WORD, PWS_AT_START, PWS_AT_RANDOM, PWS_PLACES };
enum { PWS_FIRST_LETTER = 26, PWS_CASE_HISTORIES };

enum { PWS_UNDISGUISED, PWS_IN_LEET, PWS_STUTTERED, PWS_BACKWARDS, PWS_MISTYPED, PWS_DISGUISES };
enum { PWS_SWAPPED, PWS_DROPPED, PWS_CHANGED, PWS_ADDED, PWS_DOUBLED, PWS_UNFINISHED, PWS_TYPOS };
enum { PWS_SAME_JOINER = 4, PWS_JOINERS, PWS_PUNCTUATION = 33, PWS_DATE_SHAPES = 20 };
enum { PWS_STEP_OF_ONE, PWS_OTHER_STEP, PWS_TWO_STEPS, PWS_WITH_SHIFT, PWS_STEPS };
enum { PWS_FROM_START, PWS_FROM_LAST_WORD, PWS_FROM_ELSEWHERE, PWS_MIRRORED, PWS_SOURCES };
enum { PWS_NO_MORE_CHANGES, PWS_SAME_CHANGE, PWS_OTHER_CHANGE, PWS_CHANGES };
enum { PWS_DIGIT_KEYS = PWS_LAYOUTS, PWS_MASHED, PWS_WALKS };
enum { PWS_ONWARD, PWS_TURN, PWS_STOP, PWS_MOVES };

/* A name, the conditions that it depends on, and the options. A choice of two is no, then yes. */
#define PWS_CHOICES(CHOICE)                                                                        \
  CHOICE(follows, [2][PWS_STATES], PWS_MATCH_KINDS)                                                \
  CHOICE(capital, [PWS_PLACES][PWS_CASE_HISTORIES], 2)                                             \
  CHOICE(symbol, , PWS_PUNCTUATION)                                                                \
  CHOICE(joiner, [2], PWS_JOINERS) /* by whether there has been one */                             \
  CHOICE(disguise, , PWS_DISGUISES)                                                                \
  CHOICE(typo, , PWS_TYPOS)                                                                        \
  CHOICE(more_leet, , 2)                                                                           \
  CHOICE(same_stutter, , 2)                                                                        \
  CHOICE(date_shape, , PWS_DATE_SHAPES)                                                            \
  CHOICE(source, , PWS_SOURCES)                                                                    \
  CHOICE(whole_rounds, , 2)                                                                        \
  CHOICE(change, [2], PWS_CHANGES) /* by whether there has been one */                             \
  CHOICE(step, , PWS_STEPS)                                                                        \
  CHOICE(layout, , PWS_WALKS)                                                                      \
  CHOICE(move, [2][2], PWS_MOVES) /* by whether on a keypad, and the last was onward */            \
  CHOICE(more_shift, , 2)

typedef struct {
#define PWS_FIELD(name, conditions, options) uint8_t name conditions[options];
  PWS_CHOICES(PWS_FIELD)
#undef PWS_FIELD
  uint8_t network_weight; /* out of PWS_WHOLE_WEIGHT: see estimate/blend.c */
} pws_costs;

#ifdef PWS_FITTING
extern pws_costs PWS_COSTS;
#else
extern const pws_costs PWS_COSTS;
#endif

/* A match pays once for being in l33t, and then for each changed letter and for saying which. */
static inline uint32_t pws_leet_cost(void) {
  return (uint32_t)PWS_COSTS.disguise[PWS_IN_LEET] + PWS_COSTS.more_leet[false];
}

static inline uint32_t pws_leet_letter_cost(void) {
  return PWS_COSTS.more_leet[true] + PWS_BITS(0.5);
}

#endif
