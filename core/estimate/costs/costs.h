/* The costs that `make fit` learns from real passwords, in eighths of a bit.
 *
 * A cost of b bits stands for a probability of 2^-b. Each innermost array is one choice, whose
 * probabilities add up to one. The exception is `follows`, where a context match costs as little as
 * a word, and a term nothing. The fitter needs to know nothing else about a choice: to fit another,
 * add it to PWS_CHOICES and charge it in a matcher. */
#ifndef PWS_COSTS_H
#define PWS_COSTS_H

#include "estimate/alphabets/layouts.h"
#include "estimate/costs/choices.h"
#include "estimate/costs/kinds.h"

/* Whether the text has had a separator yet. After one, it is likely to be a phrase. */
enum { PWS_UNSEPARATED, PWS_SEPARATED };

/* Where a letter stands, and the histories of case that may precede it: see text/text.c. */
enum { PWS_IN_WORD, PWS_AT_START, PWS_AT_RANDOM, PWS_PLACES };
enum { PWS_ALTERNATING_CASE = 24, PWS_FIRST_LETTER = 26, PWS_CASE_HISTORIES };

enum { PWS_ASCII_SYMBOLS = 33, PWS_DATE_SHAPES = 20 };
enum { PWS_SPACE, PWS_UNDERSCORE, PWS_HYPHEN, PWS_DOT, PWS_SAME_SEPARATOR, PWS_SEPARATORS };
enum { PWS_UNDISGUISED, PWS_IN_LEET, PWS_STUTTERED, PWS_BACKWARDS, PWS_MISTYPED, PWS_DISGUISES };
enum { PWS_SWAPPED, PWS_DROPPED, PWS_CHANGED, PWS_ADDED, PWS_DOUBLED, PWS_UNFINISHED, PWS_TYPOS };
enum { PWS_FROM_START, PWS_FROM_LAST_WORD, PWS_FROM_ELSEWHERE, PWS_MIRRORED, PWS_SOURCES };
enum { PWS_NO_MORE_CHANGES, PWS_SAME_CHANGE, PWS_OTHER_CHANGE, PWS_CHANGES };
enum { PWS_STEP_OF_ONE, PWS_OTHER_STEP, PWS_TWO_STEPS, PWS_WITH_SHIFT, PWS_STEPS };
enum { PWS_DIGIT_KEYS = PWS_LAYOUTS, PWS_MASHED, PWS_KEYBOARD_PATTERNS };
enum { PWS_ONWARD, PWS_TURN, PWS_STOP, PWS_MOVES };

/* A name, the conditions that it depends on, and the options. A choice of two is no, then yes. */
#define PWS_CHOICES(CHOICE)                                                                        \
  /* The next kind of match, by whether the text is separated, and the search's state. */          \
  CHOICE(follows, [2][PWS_STATES], PWS_MATCH_KINDS)                                                \
  /* Whether a letter is a capital. */                                                             \
  CHOICE(capital, [PWS_PLACES][PWS_CASE_HISTORIES], 2)                                             \
  CHOICE(symbol, , PWS_ASCII_SYMBOLS)                                                              \
  /* Which separator, by whether there has been one. */                                            \
  CHOICE(separator, [2], PWS_SEPARATORS)                                                           \
  CHOICE(disguise, , PWS_DISGUISES)                                                                \
  CHOICE(typo, , PWS_TYPOS)                                                                        \
  /* Whether one more letter of a match is in l33t. */                                             \
  CHOICE(more_leet, , 2)                                                                           \
  /* Whether a stutter is as long as the one before it. */                                         \
  CHOICE(same_stutter, , 2)                                                                        \
  CHOICE(date_shape, , PWS_DATE_SHAPES)                                                            \
  /* Where the text that a repeat copies begins, and whether it is copied whole. */                \
  CHOICE(source, , PWS_SOURCES)                                                                    \
  CHOICE(whole_repeats, , 2)                                                                       \
  /* A change in a repeat, by whether there has been one. */                                       \
  CHOICE(change, [2], PWS_CHANGES)                                                                 \
  CHOICE(step, , PWS_STEPS)                                                                        \
  CHOICE(layout, , PWS_KEYBOARD_PATTERNS)                                                          \
  /* A walk's next move, by whether it is on a keypad, and whether the last was onward. */         \
  CHOICE(move, [2][2], PWS_MOVES)                                                                  \
  /* Whether a walk presses or releases Shift once more. */                                        \
  CHOICE(more_shift, , 2)

typedef struct {
#define PWS_FIELD(name, conditions, options) uint8_t name conditions[options];
  PWS_CHOICES(PWS_FIELD)
#undef PWS_FIELD
  uint8_t network_weight; /* out of PWS_WHOLE_WEIGHT: see search/blend.c */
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
  return PWS_COSTS.more_leet[true] + PWS_LEET_CHOICE_COST;
}

#endif
