/* The names of pieces and the keys of messages, in the order of their enumerations. */
#include "pwsieve/explain.h"

static const char PIECE_KINDS[] =
    "random\0separator\0likely\0word\0context\0previous\0date\0phone\0"
    "sequence\0repeat\0keyboard\0";

static const char ADVICE[] =
    "\0too-short\0too-long\0common\0context\0guessable\0breached\0top-10\0top-100\0top-1000\0"
    "banned\0previous\0date\0phone\0sequence\0repeat\0keyboard\0word\0phrase\0substitutions\0"
    "capitals\0use-words\0add-words\0shorten\0avoid-personal\0avoid-previous\0avoid-dates\0"
    "avoid-patterns\0avoid-phrases\0skip-disguises\0use-manager\0words\0";

/* Past the last name comes an empty one. */
static const char *name_at(const char *names, size_t size, unsigned index) {
  const char *name = names;
  while (index > 0 && name < names + size - 1) index -= *name++ == 0;
  return name;
}

const char *pws_piece_kind_name(pws_piece_kind kind) {
  return name_at(PIECE_KINDS, sizeof PIECE_KINDS, kind);
}

const char *pws_advice_key(pws_advice advice) { return name_at(ADVICE, sizeof ADVICE, advice); }
