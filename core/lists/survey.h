/* Tells from its first lines what a file holds. It takes off them whatever the format allows, and
 * then asks of what is left, in every format alike, whether it looks like passwords. */
#ifndef PWS_SURVEY_H
#define PWS_SURVEY_H

#include "lists/field.h"
#include "lists/tally.h"

typedef enum {
  PWS_FORMAT_UNSTATED, /* plain, unless it looks like something else */
  PWS_FORMAT_PLAIN,
  PWS_FORMAT_COUNTS,
  PWS_FORMAT_NUMBERED,
  PWS_FORMAT_HUNSPELL,
} pws_list_format;

/* What the lines of a file hold beside their passwords, in the order to take it off. */
typedef struct {
  pws_field rank, count;
  pws_list_status warning; /* a doubt that is too weak to refuse the file for */
} pws_layout;

/* PWS_LIST_OK and the layout, or why the file that starts with `text` is not in this format. */
pws_list_status pws_survey(pws_layout *layout, pws_span text, pws_list_format format);

/* What the cells in a column of a table are like, as bits. */
enum {
  PWS_COLUMN_HAS_TEXT = 1 << 0,
  PWS_COLUMN_IS_WHOLE = 1 << 1, /* nearly all are whole numbers, which the next four describe */
  PWS_COLUMN_IS_RANKS = 1 << 2,
  PWS_COLUMN_NEVER_RISES = 1 << 3,
  PWS_COLUMN_MAY_BE_COUNTS = 1 << 4, /* as against ranks, flags, times or identifiers */
  PWS_COLUMN_IS_NO_PINS = 1 << 5,    /* they start at 1, dwindle, or are mostly very short */
};

/* `cells` has one to a line. */
uint32_t pws_survey_column(pws_span cells);

#endif
