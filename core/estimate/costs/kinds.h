/* The kinds of match. Their order means nothing: what each one is like is in PWS_KINDS. */
#ifndef PWS_KINDS_H
#define PWS_KINDS_H

#include "pwsieve/explain.h"

typedef enum {
  PWS_MATCH_END, /* no match, but the end of the password */
  PWS_NO_MATCH = PWS_MATCH_END,

  /* One character, drawn at random from a set. Several of a kind in a row are a run. */
  PWS_MATCH_DIGIT,
  PWS_MATCH_LETTER,
  PWS_MATCH_ALNUM,
  PWS_MATCH_ANY,
  PWS_MATCH_EMOJI, /* or another symbol that ASCII lacks */

  PWS_MATCH_SYMBOL,
  PWS_MATCH_SEPARATOR, /* what people put between words */

  PWS_MATCH_PASSWORD, /* an entry of a list of passwords */
  PWS_MATCH_WORD,     /* or of words */
  PWS_MATCH_NUMBER,   /* or of either, with no letter in it */
  PWS_MATCH_LIKELY,   /* no entry, but a list's character model expects it */
  PWS_MATCH_CONTEXT,
  PWS_MATCH_PREVIOUS,
  PWS_MATCH_BANNED, /* an entry of a banned list, or a near miss of a term */
  PWS_MATCH_TERM,   /* it costs nothing, and what follows is priced as if it came first */

  PWS_MATCH_DATE,
  PWS_MATCH_BIBLE_VERSE,
  PWS_MATCH_PHONE,
  PWS_MATCH_SEQUENCE,
  PWS_MATCH_REPEAT,
  PWS_MATCH_STUTTER,  /* one character several times, or only a few */
  PWS_MATCH_PARALLEL, /* the same keys again, moved along the keyboard */
  PWS_MATCH_WALK,
  PWS_MATCH_KINDS,
} pws_match_kind;

/* What the search remembers of the matches so far. The cost of the next kind depends on it. */
typedef enum {
  PWS_AT_FIRST,
  PWS_AFTER_DIGIT,
  PWS_AFTER_LETTER,
  PWS_AFTER_ALNUM,
  PWS_AFTER_ANY,
  PWS_AFTER_EMOJI,
  PWS_AFTER_SYMBOL,
  PWS_AFTER_SEPARATOR,
  PWS_AFTER_WORD,
  PWS_AFTER_LIKELY,
  PWS_AFTER_PHRASE, /* a word that is not the first match */
  PWS_AFTER_NUMBER,
  PWS_AFTER_DATE,
  PWS_AFTER_PATTERN,
  PWS_AFTER_STUTTER,
  PWS_STATES,
} pws_state;

typedef struct {
  uint8_t states[2];   /* that it leads to: at the start of the text, and later */
  uint8_t piece;       /* the pws_piece_kind that callers see, unless its matcher knows better */
  bool is_from_caller; /* it matches the context, the previous password or a banned list */
} pws_kind_row;

extern const pws_kind_row PWS_KINDS[PWS_MATCH_KINDS];

/* The state after a match of this kind that begins at position `from`. */
static inline pws_state pws_state_after(pws_match_kind kind, uint32_t from) {
  bool is_later = from > 0;
  return (pws_state)PWS_KINDS[kind].states[is_later];
}

#endif
