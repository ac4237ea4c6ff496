/* Reads a date of a given shape, such as "d/m/Y", from letters.
 *
 *     d, m   a day and a month: in two digits or, beside a separator, in one
 *     M      a month's name
 *     y, Y   a year in two digits, and in four: from 1900 to 2059
 *     U      a usual year
 *     /      a separator, the same both times
 *     space  whatever stands beside a name: the "th, " of May 4th, 1987 */
#ifndef PWS_DATE_READER_H
#define PWS_DATE_READER_H

#include "estimate/text/text.h"

enum { PWS_NO_YEAR = 100, PWS_MONTH_ROOM = 11 };

typedef struct {
  const pws_letter *next, *end;
  uint32_t day, month; /* 0 if the shape has none */
  uint32_t year;       /* in its century. It begins as PWS_NO_YEAR */
  uint32_t cost;       /* of what stood beside a name */
} pws_date;

/* The code of the letter that is `ahead` of the next, or 0 past the end. */
static inline uint32_t pws_date_code(const pws_date *d, uint32_t ahead) {
  return ahead < (size_t)(d->end - d->next) ? d->next[ahead].code : 0;
}

/* Moves past the shape, if the letters have it. In `narrow`, 1 is for a month and 2 for a day that
 * has one digit even with no separator. */
bool pws_read_date(pws_date *d, const char *field, uint32_t narrow);

/* Sets the month, and says how many letters its name has there, or 0. It does not move. */
uint32_t pws_read_month(pws_date *d);

/* Moves past up to `most` digits, and says how many are missing. */
uint32_t pws_read_number(pws_date *d, uint32_t *value, uint32_t most);

#endif
