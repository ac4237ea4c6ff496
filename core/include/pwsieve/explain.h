/* A verdict with its grounds: the pieces that the password is made of, what is most wrong with it,
 * and what to do instead. Nothing here allocates or keeps state. */
#ifndef PWSIEVE_EXPLAIN_H
#define PWSIEVE_EXPLAIN_H

#include "check.h"

/* All that is known about one password. */
typedef struct {
  pws_password password;
  pws_evidence evidence;
  const uint8_t *previous; /* the password that it is to replace, folded */
  size_t previous_size;    /* 0 if there is none */
  bool banned;             /* a banned list that is not among the policy's filters holds it */
} pws_question;

typedef enum {
  PWS_PIECE_RANDOM,
  PWS_PIECE_SEPARATOR,
  PWS_PIECE_LIKELY, /* no word, but with the habits of a language or of passwords */
  PWS_PIECE_WORD,
  PWS_PIECE_CONTEXT,
  PWS_PIECE_PREVIOUS,
  PWS_PIECE_DATE,
  PWS_PIECE_PHONE,
  PWS_PIECE_SEQUENCE,
  PWS_PIECE_REPEAT,
  PWS_PIECE_KEYBOARD,
} pws_piece_kind;

typedef struct {
  uint32_t start, end; /* in code points of the folded password */
  pws_piece_kind kind;
  uint32_t cost; /* its part of the verdict's, in eighths of a bit */
} pws_piece;

/* A message. Those up to PWS_WARN_BREACHED have the numbers of their pws_reason. */
typedef enum {
  PWS_NO_ADVICE,
  PWS_WARN_TOO_SHORT,
  PWS_WARN_TOO_LONG,
  PWS_WARN_COMMON,
  PWS_WARN_CONTEXT,
  PWS_WARN_GUESSABLE,
  PWS_WARN_BREACHED,
  PWS_WARN_TOP_10,
  PWS_WARN_TOP_100,
  PWS_WARN_TOP_1000,
  PWS_WARN_BANNED,
  PWS_WARN_PREVIOUS,
  PWS_WARN_DATE,
  PWS_WARN_PHONE,
  PWS_WARN_SEQUENCE,
  PWS_WARN_REPEAT,
  PWS_WARN_KEYBOARD,
  PWS_WARN_WORD,
  PWS_WARN_PHRASE,
  PWS_WARN_SUBSTITUTIONS,
  PWS_WARN_CAPITALS,
  PWS_SUGGEST_USE_WORDS,
  PWS_SUGGEST_ADD_WORDS,
  PWS_SUGGEST_SHORTEN,
  PWS_SUGGEST_AVOID_PERSONAL,
  PWS_SUGGEST_AVOID_PREVIOUS,
  PWS_SUGGEST_AVOID_DATES,
  PWS_SUGGEST_AVOID_PATTERNS,
  PWS_SUGGEST_AVOID_PHRASES,
  PWS_SUGGEST_SKIP_DISGUISES,
  PWS_SUGGEST_USE_MANAGER,
  PWS_WARN_WORDS,
} pws_advice;

enum { PWS_MAX_SUGGESTIONS = 3 };

typedef struct {
  pws_piece *pieces;    /* the caller lends room for `folded_size` of them */
  uint32_t piece_count; /* they are in order, and tile the password */
  pws_advice warning;   /* PWS_NO_ADVICE if, and only if, the password is accepted */
  uint32_t suggestion_count;
  pws_advice suggestions[PWS_MAX_SUGGESTIONS]; /* the most useful first */
  uint32_t attack_cost;                        /* the verdict's cost */
} pws_explanation;

/* As pws_check, with the same work area. It truncates neither the context nor the previous
 * password. `explanation` may be NULL, and then costs no time. */
PWS_API pws_verdict pws_judge(const pws_policy *policy, const pws_question *question, void *work,
                              pws_explanation *explanation);

/* The names that JavaScript gives these, such as "keyboard" and "top-100". "" for PWS_NO_ADVICE. */
PWS_API const char *pws_piece_kind_name(pws_piece_kind kind);
PWS_API const char *pws_advice_key(pws_advice advice);

#endif
