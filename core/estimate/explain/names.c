/* The names of pieces and the keys of messages. */
#include "pwsieve/explain.h"

static const char *const PIECE_KINDS[] = {
    [PWS_PIECE_RANDOM] = "random",     [PWS_PIECE_SEPARATOR] = "separator",
    [PWS_PIECE_LIKELY] = "likely",     [PWS_PIECE_WORD] = "word",
    [PWS_PIECE_CONTEXT] = "context",   [PWS_PIECE_PREVIOUS] = "previous",
    [PWS_PIECE_DATE] = "date",         [PWS_PIECE_PHONE] = "phone",
    [PWS_PIECE_SEQUENCE] = "sequence", [PWS_PIECE_REPEAT] = "repeat",
    [PWS_PIECE_KEYBOARD] = "keyboard",
};

static const char *const ADVICE[] = {
    [PWS_NO_ADVICE] = "",
    [PWS_WARN_TOO_SHORT] = "too-short",
    [PWS_WARN_TOO_LONG] = "too-long",
    [PWS_WARN_COMMON] = "common",
    [PWS_WARN_CONTEXT] = "context",
    [PWS_WARN_GUESSABLE] = "guessable",
    [PWS_WARN_BREACHED] = "breached",
    [PWS_WARN_TOP_10] = "top-10",
    [PWS_WARN_TOP_100] = "top-100",
    [PWS_WARN_TOP_1000] = "top-1000",
    [PWS_WARN_BANNED] = "banned",
    [PWS_WARN_PREVIOUS] = "previous",
    [PWS_WARN_DATE] = "date",
    [PWS_WARN_PHONE] = "phone",
    [PWS_WARN_SEQUENCE] = "sequence",
    [PWS_WARN_REPEAT] = "repeat",
    [PWS_WARN_KEYBOARD] = "keyboard",
    [PWS_WARN_WORD] = "word",
    [PWS_WARN_WORDS] = "words",
    [PWS_WARN_PHRASE] = "phrase",
    [PWS_WARN_SUBSTITUTIONS] = "substitutions",
    [PWS_WARN_CAPITALS] = "capitals",
    [PWS_SUGGEST_USE_WORDS] = "use-words",
    [PWS_SUGGEST_ADD_WORDS] = "add-words",
    [PWS_SUGGEST_SHORTEN] = "shorten",
    [PWS_SUGGEST_AVOID_PERSONAL] = "avoid-personal",
    [PWS_SUGGEST_AVOID_PREVIOUS] = "avoid-previous",
    [PWS_SUGGEST_AVOID_DATES] = "avoid-dates",
    [PWS_SUGGEST_AVOID_PATTERNS] = "avoid-patterns",
    [PWS_SUGGEST_AVOID_PHRASES] = "avoid-phrases",
    [PWS_SUGGEST_SKIP_DISGUISES] = "skip-disguises",
    [PWS_SUGGEST_USE_MANAGER] = "use-manager",
};

const char *pws_piece_kind_name(pws_piece_kind kind) {
  return kind < sizeof PIECE_KINDS / sizeof *PIECE_KINDS ? PIECE_KINDS[kind] : "";
}

const char *pws_advice_key(pws_advice advice) {
  return advice < sizeof ADVICE / sizeof *ADVICE ? ADVICE[advice] : "";
}
