/* Tells from its first lines what a file holds. Any one line could be a password, so nothing is
 * concluded from a shape unless all of the lines have it, or most of many. */
#ifndef PWS_SURVEY_H
#define PWS_SURVEY_H

#include "lists/line.h"
#include "lists/tally.h"

typedef enum {
  PWS_FORMAT_UNSTATED, /* plain, unless it looks like something else */
  PWS_FORMAT_PLAIN,
  PWS_FORMAT_COUNTS,
} pws_list_format;

/* PWS_LIST_OK, or why the file that starts with `text` should not be read in this format. Sets the
 * layout for PWS_FORMAT_COUNTS, and clears it otherwise. */
pws_list_status pws_survey(pws_layout *layout, pws_span text, pws_list_format format);

#endif
