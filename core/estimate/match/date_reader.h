/* Reads a date of a given shape, such as "d/m/Y", from letters.
 *
 *     d, m   a day and a month: in two digits or, beside a separator, in one
 *     M      a month's name
 *     y, Y   a year in two digits, and in four: from 1900 to 2059
 *     U      a usual year: from 1955 to 2030
 *     /      a separator, the same both times
 *     space  any fillers beside a name: the "th, " of May 4th, 1987 */
#ifndef PWS_DATE_READER_H
#define PWS_DATE_READER_H

#include "estimate/text/text.h"

enum { PWS_MONTHS = 12, PWS_MONTH_ROOM = 11 /* for a name and its NUL */ };

/* The fields that a shape lacks. */
enum { PWS_NO_DAY = 0, PWS_NO_MONTH = 0, PWS_NO_YEAR = 100 };

typedef struct {
  const pws_letter *next, *end;
  uint32_t day, month;
  uint32_t year; /* in its century */
  uint32_t filler_cost;
} pws_date;

PWS_INLINE pws_date pws_date_from(const pws_letter *next, const pws_letter *end) {
  return (pws_date){next, end, PWS_NO_DAY, PWS_NO_MONTH, PWS_NO_YEAR, 0};
}

/* The code of the letter that is `ahead` of the next, or 0 past the end. */
static inline uint32_t pws_date_code(const pws_date *d, uint32_t ahead) {
  return ahead < (size_t)(d->end - d->next) ? d->next[ahead].code : 0;
}

/* Flags for the fields that have one digit even with no separator, as the 5 of 5121987 does. */
enum { PWS_USUAL_DIGITS = 0, PWS_ONE_DIGIT_MONTH = 1, PWS_ONE_DIGIT_DAY = 2 };

/* Moves past the shape, if the letters have it. */
bool pws_read_date(pws_date *d, const char *shape, uint32_t one_digit);

/* Sets the month, and says how many letters its name has there, or 0. It does not move. */
uint32_t pws_read_month(pws_date *d);

/* Moves past up to `most` digits, and says how many there were. */
uint32_t pws_read_number(pws_date *d, uint32_t *value, uint32_t most);

#endif
