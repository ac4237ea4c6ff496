/* Whole numbers as people and programs write them: `24230`, `24,230`, `24230.0` or `2.423e+04`.
 * They stop at UINT32_MAX. */
#ifndef PWS_NUMBER_H
#define PWS_NUMBER_H

#include "lists/line.h"

/* Takes a number off the front of the text. The `mark` that should follow it is no decimal point,
 * and stands between thousands only if `grouped`. */
bool pws_number_take(pws_span *text, uint32_t *number, const char *mark, bool grouped);

/* Whether the text is one number, with nothing but blanks around it. */
bool pws_number_read(pws_span text, uint32_t *number);

/* `0042`, which is more likely a PIN than a count. */
static inline bool pws_number_is_zero_led(pws_span text) {
  return text.size > 1 && text.bytes[0] == '0' && pws_is_digit(text.bytes[1]);
}

#endif
