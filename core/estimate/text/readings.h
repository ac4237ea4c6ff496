/* How text.c makes the readings of text.h. */
#ifndef PWS_READINGS_H
#define PWS_READINGS_H

#include "estimate/text/text.h"

/* Appends a letter for the character at position `from`, as yet with no end and no cost. */
pws_letter *pws_add_letter(pws_reading *reading, uint32_t code, uint32_t from);

/* The kinds of reading that would change anything in the text. */
pws_bitset pws_useful_readings(const pws_reading *plain);

/* Fills an empty reading with up to PWS_LONGEST_DISGUISE letters. */
void pws_read_disguise(pws_reading *reading, const pws_text *text);

#endif
