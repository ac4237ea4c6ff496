/* A pack's table of Latin spellings for the characters of its alphabet, so that the name Дмитрий in
 * a check's context matches Dmitry in its password. */
#ifndef PWS_SPELLINGS_H
#define PWS_SPELLINGS_H

#include "filter/format/bytes.h"
#include "pwsieve/spellings_view.h"

/* Checks the fields and the body's length. */
bool pws_spellings_open(pws_spellings *spellings, pws_cursor *body);

/* NULL, or the character's spellings, between bars and the longest first. An empty one at the end
 * lets it be left out: "j|y|i|" for й. The string ends inside the file, whatever that holds. */
const char *pws_spellings_of(const pws_spellings *spellings, uint32_t code);

#endif
