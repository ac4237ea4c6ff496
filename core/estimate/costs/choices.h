/* The constants that are chosen and not fitted, each with its reason. Most other costs are fitted
 * (costs.h). The rest are defined in the matcher that uses them: logarithms of counts, and a few
 * estimates, such as those for a disguised quotation. docs/benchmarks.md says which constants were
 * chosen with a breach in view. */
#ifndef PWS_CHOICES_H
#define PWS_CHOICES_H

#include <stdint.h>

#include "filter/format/cost.h"

#define PWS_BITS(bits) ((uint32_t)((bits)*PWS_BIT))

/* The least costs that score 1 to 4: chances of 1 in 10^5, 10^10, 10^15 and 10^18. The third is the
 * default pass mark. It refuses nearly all passwords that crackers find in 10^10 guesses, and
 * passes nearly all of eight random letters and digits. */
#define PWS_PASSING_COST PWS_BITS(49.875)
#define PWS_STRONG_COST PWS_BITS(59.875)
#define PWS_SCORE_COSTS PWS_BITS(16.625), PWS_BITS(33.25), PWS_PASSING_COST, PWS_STRONG_COST

/* log2 of the number of guesses in which a cracker finds a password that costs 0, 8, 16... bits. A
 * cost of b bits is a probability of 2^-b, and such a password's rank is below 2^b. Up to 56 bits
 * these are medians on 000webhost. Crackers find few passwords beyond that, so each further bit of
 * cost doubles the guesses, as it does for a generated password. */
#define PWS_ATTACK_STEP PWS_BITS(8)
#define PWS_ATTACK_COSTS                                                                           \
  0, PWS_BITS(8), PWS_BITS(13.5), PWS_BITS(17.5), PWS_BITS(23.5), PWS_BITS(30), PWS_BITS(36.5),    \
      PWS_BITS(42.5), PWS_BITS(50.5)

/* The sources are from sites with no rules, and sites now have some. So the costs are fitted to a
 * mix of policies, in these percentages. */
enum {
  PWS_MIX_NO_RULE = 10,
  PWS_MIX_POPULAR = 8, /* searched with no list, as a small list would leave them to the patterns */
  PWS_MIX_GENERATED = 3,
  PWS_MIX_8_CHARACTERS = 49,
  PWS_MIX_12_CHARACTERS = 10,
  PWS_MIX_CAPITAL_AND_DIGIT = 4, /* and 8 characters, as for the next */
  PWS_MIX_SYMBOL = 7,
  PWS_MIX_NEAR_MISS = 5, /* what is tried after a refusal, which no source has seen */
  PWS_MIX_PHRASE = 4,    /* of which half have joiners, and half capitals */
};

/* A word's cost takes no account of the words before it, which in a real phrase make it far
 * likelier. So an entry that ends past the first PWS_PHRASE_LENGTH letters gets a discount: the
 * first in a phrase without joiners, and the second in one with them. A larger discount would
 * refuse too many strong passwords and dice phrases. */
#define PWS_PHRASE_DISCOUNT PWS_BITS(4.5)
#define PWS_SPACED_DISCOUNT PWS_BITS(4.25)
enum { PWS_PHRASE_LENGTH = 12 };

/* Other sites' users do things that the sources never show. So the fitter spreads one part in this
 * many of each choice's probability evenly over its options. */
enum { PWS_SMOOTHING = 15 };

/* log2 of the weights of a preset's lists, which are in filter.h. A list of such a weight gets all
 * the probability of its kind of match, and a lighter one a share in proportion, whatever other
 * lists are loaded. A user's filter weighs 4, and a pack's list up to 3. */
#define PWS_FULL_PASSWORDS PWS_BITS(5.25)
#define PWS_FULL_WORDS PWS_BITS(4.25)

/* A network still lowers the estimate while its cost is at most this much above the cover's, by a
 * quarter of what is left. A cheap cover that the network doubts is often of rare words, or rests
 * on a false hit, and crackers find fewer of those. */
#define PWS_NEAR_COST PWS_BITS(13)
enum { PWS_NEAR_WEIGHT = 8, PWS_WHOLE_WEIGHT = 32 };

/* That fall would make the probabilities add up to about three times too much, so every cover first
 * pays this. It does so with no network too, as adding one must never raise an estimate. */
#define PWS_BLEND_COST PWS_BITS(1.5)

/* The sources have no users' names. A quotation of the context or of the previous password
 * stands where a word does, and costs what a word among the first twenty of a list would. */
#define PWS_QUOTE_COST PWS_BITS(4.5)

/* Most people write their birthday in one of about four shapes, which a targeted attack tries
 * first. */
#define PWS_BIRTHDAY_COST PWS_BITS(2)

/* A list keeps no capitals, so those of a listed password may be the very ones that were leaked.
 * However odd they are, they add no more than this. */
#define PWS_LEAKED_CAPITALS_COST PWS_BITS(4.5)

/* The sources are nearly all ASCII. An accent is about one of three that a letter can have, a mark
 * or a change of script one of eight, and a letter is seldom on another layout than the last. */
#define PWS_ACCENT_COST PWS_BITS(1.5)
#define PWS_MARK_COST PWS_BITS(3)
#define PWS_NEW_SCRIPT_COST PWS_BITS(3)
#define PWS_KEY_COST PWS_BITS(0.125)

/* No password manager generates Cyrillic or Hangul, so such letters are taken for a word, though no
 * list has it. A word costs the first of these for its length. Each letter costs the second, and
 * PWS_LANGUAGE_SIXTEENTHS of what it would at random: 3.25 bits in Russian and 6 in Chinese, about
 * what a character model would give. With less, five words or 14 random letters would not pass. */
#define PWS_UNLISTED_WORD_COST PWS_BITS(1.5)
#define PWS_LANGUAGE_COST PWS_BITS(1)
enum { PWS_LANGUAGE_SIXTEENTHS = 7 };

/* There are a few thousand emoji, but a hundred of them make up four fifths of all that are sent.
 */
#define PWS_EMOJI_COST PWS_BITS(7.5)

/* The cost of a count, from 1 up. The samples have too few large counts to fit, so each doubling is
 * taken to be 2^-1.25 as likely. */
static inline uint32_t pws_count_cost(uint32_t count) {
  return PWS_BITS(1.75) + PWS_BITS(1.25) * (31 - (uint32_t)__builtin_clz(count));
}

#endif
