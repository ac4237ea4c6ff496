#include "estimate/costs/kinds.h"

#define ROW(kind, state, later, piece, is_from_caller)                                             \
  [PWS_MATCH_##kind] = {{PWS_##state, PWS_##later}, PWS_PIECE_##piece, (is_from_caller)}

/* clang-format off */
const pws_kind_row PWS_KINDS[PWS_MATCH_KINDS] = {
    /*  kind         leads to         or later         piece      is_from_caller */
    ROW(DIGIT,       AFTER_DIGIT,     AFTER_DIGIT,     RANDOM,    false),
    ROW(LETTER,      AFTER_LETTER,    AFTER_LETTER,    RANDOM,    false),
    ROW(ALNUM,       AFTER_ALNUM,     AFTER_ALNUM,     RANDOM,    false),
    ROW(ANY,         AFTER_ANY,       AFTER_ANY,       RANDOM,    false),
    ROW(EMOJI,       AFTER_EMOJI,     AFTER_EMOJI,     RANDOM,    false),
    ROW(SYMBOL,      AFTER_SYMBOL,    AFTER_SYMBOL,    SEPARATOR, false),
    ROW(SEPARATOR,   AFTER_SEPARATOR, AFTER_SEPARATOR, SEPARATOR, false),
    ROW(PASSWORD,    AFTER_WORD,      AFTER_PHRASE,    WORD,      false),
    ROW(WORD,        AFTER_WORD,      AFTER_PHRASE,    WORD,      false),
    ROW(NUMBER,      AFTER_NUMBER,    AFTER_NUMBER,    LIKELY,    false),
    ROW(LIKELY,      AFTER_LIKELY,    AFTER_PHRASE,    LIKELY,    false),
    ROW(CONTEXT,     AFTER_WORD,      AFTER_PHRASE,    CONTEXT,   true),
    ROW(PREVIOUS,    AFTER_WORD,      AFTER_PHRASE,    PREVIOUS,  true),
    ROW(BANNED,      AFTER_WORD,      AFTER_PHRASE,    WORD,      true),
    ROW(TERM,        AT_FIRST,        AT_FIRST,        WORD,      false),
    ROW(DATE,        AFTER_DATE,      AFTER_DATE,      DATE,      false),
    ROW(BIBLE_VERSE, AFTER_DATE,      AFTER_DATE,      LIKELY,    false),
    ROW(PHONE,       AFTER_DATE,      AFTER_DATE,      PHONE,     false),
    ROW(SEQUENCE,    AFTER_PATTERN,   AFTER_PATTERN,   SEQUENCE,  false),
    ROW(REPEAT,      AFTER_PATTERN,   AFTER_PATTERN,   REPEAT,    false),
    ROW(STUTTER,     AFTER_STUTTER,   AFTER_STUTTER,   REPEAT,    false),
    ROW(PARALLEL,    AFTER_PATTERN,   AFTER_PATTERN,   KEYBOARD,  false),
    ROW(WALK,        AFTER_PATTERN,   AFTER_PATTERN,   KEYBOARD,  false),
};
/* clang-format on */
