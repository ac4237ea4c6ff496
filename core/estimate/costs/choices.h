/* Every cost of the estimator that was chosen by hand, with its reason. The others are fitted
 * (costs.h), read from a filter, or the logarithm of an exact count (PWS_ONE_OF). A count after
 * "about" is a guess or is rounded, and was not measured unless its source is named.
 * docs/benchmarks.md says which constants were chosen with a breach in view. */
#ifndef PWS_CHOICES_H
#define PWS_CHOICES_H

#include "estimate/costs/arithmetic.h"

/* --- Scores and guesses --- */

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
#define PWS_GUESSES_STEP PWS_BITS(8)
#define PWS_GUESSES_BY_COST                                                                        \
  0, PWS_BITS(8), PWS_BITS(13.5), PWS_BITS(17.5), PWS_BITS(23.5), PWS_BITS(30), PWS_BITS(36.5),    \
      PWS_BITS(42.5), PWS_BITS(50.5)

/* About a random character's share of the guesses, near the pass mark. A warning blames the kind of
 * piece that saves most against this. */
#define PWS_RANDOM_CHARACTER_GUESSES PWS_BITS(5)

/* --- Fitting --- */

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
  PWS_MIX_PHRASE = 4,    /* of which half have separators, and half capitals */
};

/* Other sites' users do things that the sources never show. So the fitter spreads one part in this
 * many of each choice's probability evenly over its options. */
enum { PWS_SMOOTHING = 15 };

/* --- The network --- */

/* A network still lowers the estimate while its cost is at most this much above the cover's, by a
 * quarter of what is left. A cheap cover that the network doubts is often of rare words, or rests
 * on a false hit, and crackers find fewer of those. */
#define PWS_NEAR_COST PWS_BITS(13)
enum { PWS_NEAR_WEIGHT = 8, PWS_WHOLE_WEIGHT = 32 };

/* That fall would make the probabilities add up to about three times too much, so every cover first
 * pays this. It does so with no network too, as adding one must never raise an estimate. */
#define PWS_BLEND_COST PWS_BITS(1.5)

/* --- Lists --- */

/* log2 of the weights of a preset's lists. A list of such a weight gets all the probability of its
 * kind of match, and a lighter one a share in proportion, whatever other lists are loaded. A user's
 * filter weighs 4, and a pack's list up to 3. */
#define PWS_FULL_PASSWORDS PWS_BITS(5.25)
#define PWS_FULL_WORDS PWS_BITS(4.25)

/* A word's cost takes no account of the words before it, which in a real phrase make it far
 * likelier. So an entry that ends past the first PWS_PHRASE_LENGTH letters gets a discount: the
 * first in a phrase without separators, and the second in one with them. A larger discount would
 * refuse too many strong passwords and dice phrases. */
#define PWS_PHRASE_DISCOUNT PWS_BITS(4.5)
#define PWS_SEPARATED_DISCOUNT PWS_BITS(4.25)
enum { PWS_PHRASE_LENGTH = 12 };

/* A list keeps no capitals, so those of a listed password may be the very ones that were leaked.
 * However odd they are, they add no more than this. */
#define PWS_LEAKED_CAPITALS_COST PWS_BITS(4.5)

/* A hit may be false, so it is charged what it saves beyond the width of its fingerprint. These
 * limit that charge, in whole bits. No count gives them. */
enum {
  /* A hit may save this much more than its width, free of charge. */
  PWS_FREE_SAVING = 6,
  /* Without a model, a byte is taken to be about as surprising as a random letter or digit. */
  PWS_BYTE_SURPRISAL = 5,
  /* Past this surprisal only the chance of a false hit matters, and not what it would save. */
  PWS_SURPRISAL_CAP = 56,
  /* A lower cap for lists that stop early on unlikely text. */
  PWS_BRIDGED_SURPRISAL_CAP = 47,
  /* From this width up, false hits are too rare to show in any rate of false rejects. */
  PWS_TRUSTED_WIDTH = 24,
};

/* --- Characters --- */

/* One of a to z: log2(26) to the nearest eighth, where PWS_ONE_OF would round down. */
#define PWS_LETTER_COST PWS_BITS(4.75)

/* There are a few thousand emoji, but a hundred make up four fifths of all that are sent. */
#define PWS_EMOJI_COST PWS_BITS(7.5)

/* About one space in eight comes after a comma. */
#define PWS_COMMA_COST PWS_BITS(3)

/* The sources are nearly all ASCII. An accent is about one of three that a letter can have, a mark
 * or a change of alphabet one of eight, and a letter is seldom on another layout than the last. */
#define PWS_ACCENT_COST PWS_BITS(1.5)
#define PWS_MARK_COST PWS_BITS(3)
#define PWS_NEW_ALPHABET_COST PWS_BITS(3)
#define PWS_OTHER_LAYOUT_COST PWS_BITS(0.125)

/* A guess, for saying which l33t character stands for a letter. */
#define PWS_LEET_CHOICE_COST PWS_BITS(0.5)

/* No password manager generates Cyrillic or Hangul, so such letters are taken for a word, though no
 * list has it. A word costs the first of these for its length. Each letter costs the second, and
 * PWS_LANGUAGE_SIXTEENTHS of what it would at random: 3.25 bits in Russian and 6 in Chinese, about
 * what a character model would give. With less, five words or 14 random letters would not pass. */
#define PWS_UNLISTED_WORD_COST PWS_BITS(1.5)
#define PWS_LANGUAGE_COST PWS_BITS(1)
enum { PWS_LANGUAGE_SIXTEENTHS = 7 };

/* Such a word ends at this cost: about ten Russian letters, or six Chinese characters. */
#define PWS_LONGEST_WORD_COST PWS_BITS(36)

/* --- The context and the previous password --- */

/* The sources have no users' names, so none of these can be fitted. A match of the context or of
 * the previous password stands where a word does, and costs what a word among the first twenty of a
 * list would. */
#define PWS_CONTEXT_COST PWS_BITS(4.5)

/* Each end of such a match that lies inside a word: one of about 12 places. */
#define PWS_INSIDE_WORD_COST PWS_BITS(3.5)

/* Small charges for disguising it. They are guesses, with no count behind them. */
#define PWS_OTHER_SYMBOL_COST PWS_BITS(1)      /* a symbol is added, dropped or replaced */
#define PWS_INITIAL_COST PWS_BITS(1)           /* a name is cut to its first letter */
#define PWS_TRANSLITERATION_COST PWS_BITS(0.5) /* a letter is in Latin letters, or is its key */
#define PWS_UNWRITTEN_LETTER_COST PWS_BITS(2)  /* a vowel that Arabic, say, leaves out is put in */

/* An edit of the previous password: about so much to say where, and to what. */
#define PWS_EDIT_COST PWS_BITS(9)

/* Most people write their birthday in one of about four shapes, which a targeted attack tries
 * first. */
#define PWS_BIRTHDAY_COST PWS_BITS(2)

/* --- Dates and numbers --- */

/* About log2 of the number of dates of a shape, rounded by hand. There are 76 usual years, 160 of
 * four digits, 100 of two, and 366 days. */
#define PWS_USUAL_YEAR_COST PWS_BITS(6.25)
#define PWS_YEAR_COST PWS_BITS(7.25)
#define PWS_DAY_COST PWS_BITS(8.5)
#define PWS_SHORT_DATE_COST PWS_BITS(15.25) /* a day, and a year of two digits */
#define PWS_LONG_DATE_COST PWS_BITS(15.875) /* or of four */

/* Those two, and about two bits for saying which separator. A month's name is given the same. */
#define PWS_SEPARATED_SHORT_DATE_COST PWS_BITS(17.5)
#define PWS_SEPARATED_LONG_DATE_COST PWS_BITS(18)

/* A guess, for each thing that stands beside a month's name: a space, a comma, "th" or "of". */
#define PWS_DATE_FILLER_COST PWS_BITS(0.5)

/* A book of the Bible has about 30 chapters of 30 verses, and a passage ends within about eight. */
#define PWS_BIBLE_VERSE_COST PWS_BITS(10)
#define PWS_LAST_VERSE_COST PWS_BITS(3)

/* A telephone number's prefix and punctuation are a country's habit, and so cost little. These are
 * guesses: for each digit before the national number, and each break between groups of digits. */
#define PWS_PHONE_PREFIX_COST PWS_BITS(1.25)
#define PWS_PHONE_BREAK_COST PWS_BITS(1.25)

/* --- Typos and patterns --- */

/* Where a typo is, or where a line is cut short: one of about eight places. */
#define PWS_TYPO_PLACE_COST PWS_BITS(3)

/* A keyboard pattern begins on one of about 40 keys or, on a keypad, a dozen. A walk seldom goes
 * back, so it heads for one of about three neighbours. */
#define PWS_FIRST_KEY_COST PWS_BITS(5.25)
#define PWS_FIRST_KEYPAD_KEY_COST PWS_BITS(3.5)
#define PWS_DIRECTION_COST PWS_BITS(1.5)

/* A guess, for a sequence's irregular step at a letter that only some languages' alphabets have. */
#define PWS_SKIPPED_LETTER_COST PWS_BITS(4)

/* A guess, in place of a length's cost, for a mirror image of whole words or of all before it. */
#define PWS_MIRROR_EXTENT_COST PWS_BITS(0.5)

/* The cost of a count, from 1 up. The samples have too few large counts to fit, so each doubling is
 * taken to be 2^-1.25 as likely. */
static inline uint32_t pws_count_cost(uint32_t count) {
  uint32_t doublings = 31 - (uint32_t)__builtin_clz(count);
  return PWS_BITS(1.75) + PWS_BITS(1.25) * doublings;
}

#endif
