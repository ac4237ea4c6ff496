#include "costs/kinds.h"

#define ROW(kind, state, later, piece, warning, remedy, traits)                                    \
  [PWS_MATCH_##kind] = {{PWS_AFTER_##state, PWS_AFTER_##later},                                    \
                        PWS_PIECE_##piece,                                                         \
                        PWS_WARN_##warning,                                                        \
                        PWS_SUGGEST_##remedy,                                                      \
                        (traits)}
#define PWS_SUGGEST_NOTHING PWS_NO_ADVICE

enum {
  ENTRY = PWS_IS_ENTRY,
  QUOTE = PWS_IS_QUOTE,
  PATTERN = PWS_IS_PATTERN,
  CONTINUATION = PWS_IS_CONTINUATION
};

/* clang-format off */
const pws_kind_row PWS_KINDS[PWS_MATCH_KINDS] = {
    /*  kind      leads to  or later  piece      warning    remedy          traits */
    ROW(DIGIT,    DIGIT,    DIGIT,    RANDOM,    GUESSABLE, NOTHING,        0),
    ROW(LETTER,   LETTER,   LETTER,   RANDOM,    GUESSABLE, NOTHING,        0),
    ROW(ALNUM,    ALNUM,    ALNUM,    RANDOM,    GUESSABLE, NOTHING,        0),
    ROW(ANY,      ANY,      ANY,      RANDOM,    GUESSABLE, NOTHING,        0),
    ROW(EMOJI,    EMOJI,    EMOJI,    RANDOM,    GUESSABLE, NOTHING,        0),
    ROW(SYMBOL,   SYMBOL,   SYMBOL,   SEPARATOR, GUESSABLE, NOTHING,        0),
    ROW(JOINER,   JOINER,   JOINER,   SEPARATOR, GUESSABLE, NOTHING,        0),
    ROW(PASSWORD, WORD,     PHRASE,   WORD,      WORD,      NOTHING,        ENTRY),
    ROW(WORD,     WORD,     PHRASE,   WORD,      WORD,      NOTHING,        ENTRY),
    ROW(NUMBER,   NUMBER,   NUMBER,   LIKELY,    GUESSABLE, NOTHING,        ENTRY),
    ROW(LIKELY,   LIKELY,   PHRASE,   LIKELY,    GUESSABLE, NOTHING,        0),
    ROW(CONTEXT,  WORD,     PHRASE,   CONTEXT,   CONTEXT,   AVOID_PERSONAL, QUOTE),
    ROW(PREVIOUS, WORD,     PHRASE,   PREVIOUS,  PREVIOUS,  AVOID_PREVIOUS, QUOTE),
    ROW(BANNED,   WORD,     PHRASE,   WORD,      BANNED,    NOTHING,        QUOTE),
    ROW(DATE,     DATE,     DATE,     DATE,      DATE,      AVOID_DATES,    PATTERN),
    ROW(VERSE,    DATE,     DATE,     LIKELY,    GUESSABLE, NOTHING,        0),
    ROW(PHONE,    DATE,     DATE,     PHONE,     PHONE,     AVOID_PERSONAL, PATTERN),
    ROW(SEQUENCE, PATTERN,  PATTERN,  SEQUENCE,  SEQUENCE,  AVOID_PATTERNS, PATTERN | CONTINUATION),
    ROW(REPEAT,   PATTERN,  PATTERN,  REPEAT,    REPEAT,    AVOID_PATTERNS, PATTERN | CONTINUATION),
    ROW(STUTTER,  STUTTER,  STUTTER,  REPEAT,    REPEAT,    AVOID_PATTERNS, PATTERN),
    ROW(PARALLEL, PATTERN,  PATTERN,  KEYBOARD,  KEYBOARD,  AVOID_PATTERNS, PATTERN | CONTINUATION),
    ROW(WALK,     PATTERN,  PATTERN,  KEYBOARD,  KEYBOARD,  AVOID_PATTERNS, PATTERN),
};
/* clang-format on */
