/* A number at one end of a line: the password's count, or its rank. */
#ifndef PWS_FIELD_H
#define PWS_FIELD_H

#include "lists/line.h"

enum { PWS_LONGEST_MARK = 15 };

/* How a file writes it. Spaces may pad the number on either side. */
typedef struct {
  bool first;                      /* it stands before the password */
  char mark[PWS_LONGEST_MARK + 1]; /* between the two; empty in a file that has no such number */
  char outer[2];                   /* on its other side, such as a bracket; or empty */
  bool padded;                     /* blanks between the mark and the password belong to neither */
  bool grouped; /* the mark also stands between thousands, as any other separator may */
  size_t width; /* unless 0, it fills so many bytes, and no mark follows it */
} pws_field;

/* Takes the field off the line, which leaves the password. False, with the line unchanged, if it
 * has none. */
bool pws_field_take(pws_span *line, uint32_t *number, const pws_field *field);

/* Whether a first line that lacks the field could be the titles of the columns. */
bool pws_field_has_title(pws_span line, const pws_field *field);

#endif
