/* The numbers that no source can give, each with its reason. Most other costs are fitted
 * (costs.h). The rest belong to one matcher and stand in it: the logarithms of counts, and a few
 * estimates, such as those for a disguised quotation. docs/benchmarks.md says which of these were
 * chosen with a breach in view. */
#ifndef PWS_CHOICES_H
#define PWS_CHOICES_H

#include "filter/filter.h"

#define PWS_BITS(bits) ((uint32_t)((bits)*PWS_BIT))

/* The least that scores 1 to 4: 10^5, 10^10, 10^15 and 10^18 guesses. At the third, the default
 * pass mark, nearly all passwords that crackers find in 10^10 guesses are refused, and nearly all
 * of eight random letters and digits pass. */
#define PWS_PASSING_COST PWS_BITS(49.875)
#define PWS_STRONG_COST PWS_BITS(59.875)
#define PWS_SCORE_COSTS PWS_BITS(16.625), PWS_BITS(33.25), PWS_PASSING_COST, PWS_STRONG_COST

/* log2 of the guess at which a cracker finds a password of 0, 8, 16... bits. A cost is a
 * probability, and a rank is smaller. Up to 56 bits these are medians on 000webhost. Crackers find
 * few beyond, so from there on a bit of cost is a bit of rank, as it is for a generator. */
#define PWS_ATTACK_STEP PWS_BITS(8)
#define PWS_ATTACK_COSTS                                                                           \
  0, PWS_BITS(8), PWS_BITS(13.5), PWS_BITS(17.5), PWS_BITS(23.5), PWS_BITS(30), PWS_BITS(36.5),    \
      PWS_BITS(42.5), PWS_BITS(50.5)

/* The sources are from sites with no rules, and sites now have some. So the costs are fitted to a
 * mix of policies, in these percentages. */
enum {
  PWS_MIX_NO_RULE = 10,
  PWS_MIX_POPULAR = 8, /* searched with no list, as a small list would leave them to the patterns */
  PWS_MIX_GENERATED = 2,
  PWS_MIX_8_CHARACTERS = 50,
  PWS_MIX_12_CHARACTERS = 10,
  PWS_MIX_CAPITAL_AND_DIGIT = 4, /* and 8 characters, as for the next */
  PWS_MIX_SYMBOL = 7,
  PWS_MIX_NEAR_MISS = 5, /* what is tried after a refusal, which no source has seen */
  PWS_MIX_PHRASE = 4,    /* of which half have joiners, and half capitals */
};

/* A word's cost takes no account of the words before it, which in a real phrase make it far
 * likelier. So an entry that ends past a phrase's first letters is this much cheaper: run on,
 * and with joiners. More would refuse too many strong passwords, and dice phrases. */
#define PWS_PHRASE_FAVOUR PWS_BITS(4.5)
#define PWS_SPACED_FAVOUR PWS_BITS(3.5)
enum { PWS_PHRASE_LENGTH = 12 };

/* Other sites' users do what the sources' never did, so one choice in this many is made blindly. */
enum { PWS_DOUBT = 15 };

/* A preset's lists have these weights, and all the probability of their kinds. A lighter list has a
 * share in proportion, whatever other lists there are: a user's filter weighs 4, a pack's up to 3.
 */
enum { PWS_PASSWORDS_WEIGHT = 40, PWS_WORDS_WEIGHT = 20 };
#define PWS_FULL_PASSWORDS PWS_BITS(5.25) /* log2 of each */
#define PWS_FULL_WORDS PWS_BITS(4.25)

/* A network's cost is near the cover's within this much. Over all that distance the estimate falls
 * by less than the step from one rank of a preset to the next, so ranks keep their order. */
#define PWS_NEAR_COST PWS_BITS(10)
enum { PWS_NEAR_WEIGHT = 4, PWS_WHOLE_WEIGHT = 32 };

/* No network is asked about a cover this dear. It could hardly bring it down to the pass mark. */
#define PWS_SETTLED_COST PWS_BITS(80)

/* The sources have no users' names. A quotation of the context, of the previous password or of a
 * term stands where a word does, and costs what a word among the first thirty of a list would. */
#define PWS_QUOTE_COST PWS_BITS(5)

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

/* There are a few thousand emoji, but a hundred of them make up four fifths of all that are sent.
 */
#define PWS_EMOJI_COST PWS_BITS(7.5)

/* A count from 1 up. No sample shows how a tail goes on, so each doubling is 2^-1.25 as likely. */
static inline uint32_t pws_count_cost(uint32_t count) {
  return PWS_BITS(1.75) + PWS_BITS(1.25) * (31 - (uint32_t)__builtin_clz(count));
}

#endif
