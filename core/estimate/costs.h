/* What it costs to say which kind of piece comes next.
 *
 * A cost of b bits stands for a probability of 2^-b. Within a kind, the pieces' probabilities add
 * up to about one at most, however many lists there are to share it, and over the kinds below to
 * less than one. Were that all, only a few times 2^b strings could cost b bits or less.
 *
 * But the presets' words add up to two or three, as short words and pairs are priced as they are in
 * a sentence, and the excess multiplies with each word of a phrase. So these costs prove no limit
 * on false rejects: `make bench` counts them. They were tuned to 000webhost's cracked passwords. */
#ifndef PWS_COSTS_H
#define PWS_COSTS_H

#include "filter/filter.h"

#define PWS_BITS(bits) ((uint32_t)((bits)*PWS_BIT))

/* clang-format off */
#define PWS_COST_ENTRY    PWS_BITS(2)    /* of a list */
#define PWS_COST_LIKELY   PWS_BITS(2.5)  /* spelled by a list's character model */
#define PWS_COST_SINGLE   PWS_BITS(3.25) /* letter, digit or separator */
#define PWS_COST_DIGITS   PWS_BITS(3)
#define PWS_COST_DATE     PWS_BITS(3.75) /* or a year */
#define PWS_COST_ECHO     PWS_BITS(4.5)  /* of what came before: a repeat or a sequence */
#define PWS_COST_CONTEXT  PWS_BITS(4.5)  /* words that the caller gave, or the previous password */
#define PWS_COST_RUN      PWS_BITS(5)    /* of any characters at all */
#define PWS_COST_KEYBOARD PWS_BITS(7)    /* a walk over neighbouring keys */
#define PWS_COST_PHONE    PWS_BITS(7)

/* Added for a piece in disguise. */
#define PWS_COST_RESPELT     PWS_BITS(1)
#define PWS_COST_LEET        PWS_BITS(2) /* or a stutter */
#define PWS_COST_LEET_LETTER PWS_BITS(1.5)
#define PWS_COST_REVERSAL    PWS_BITS(6)

/* In a phrase, these stand in for the next word's kind. How words are joined is paid for once. */
#define PWS_COST_NO_JOINER   PWS_BITS(1.5)
#define PWS_COST_SPACE       PWS_BITS(2.5)
#define PWS_COST_JOINER      PWS_BITS(3.5)
#define PWS_COST_SAME_JOINER PWS_BITS(0.25)
/* clang-format on */

/* 10^15 guesses: the least that earns a score of 3, and so passes by default. */
#define PWS_PASSING_COST PWS_BITS(49.875)

/* With one more piece of any kind, a password that costs this much has the highest score. */
#define PWS_SETTLING_COST PWS_BITS(52)

/* The cost of a count from 1 up, with no bound: each doubling is 2^-1.5 times as likely. */
static inline uint32_t pws_count_cost(uint32_t count) {
  return PWS_BITS(1.75) + PWS_BITS(1.5) * (31 - (uint32_t)__builtin_clz(count));
}

#endif
