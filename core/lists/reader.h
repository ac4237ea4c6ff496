/* Reads one list into a tally, from chunks of any size, and accounts for every line.
 *
 * survey.c looks at the first lines, and finds their layout or refuses the file. Each line then
 * loses its rank and count to field.c, is folded here, and goes to tally.c. A table is parsed by
 * the caller, who adds its rows. Either way, number.c reads the numbers and series.c says what they
 * are.
 */
#ifndef PWS_READER_H
#define PWS_READER_H

#include "lists/series.h"
#include "lists/survey.h"

enum { PWS_MAX_LINE_SIZE = 65536 };

/* What became of a line. */
typedef enum {
  PWS_LINE_ENTRY, /* new or not */
  PWS_LINE_BLANK,
  PWS_LINE_COMMENT,
  PWS_LINE_HEADER,
  PWS_LINE_TOTAL,
  PWS_LINE_NOT_UTF8,
  PWS_LINE_TOO_SHORT,
  PWS_LINE_PADDED, /* an entry as well, with a space or tab at one end */
  PWS_LINE_FATES,
} pws_line_fate;

/* Writes the key for a password that is not all ASCII, and returns its size, or 0 if the password
 * is not UTF-8. No line can outgrow the room: NFKC makes text at most 11 times as long. */
typedef size_t pws_folder(uint8_t *key, size_t room, const uint8_t *password, size_t size);

typedef struct {
  pws_list_format format;
  uint32_t min_length; /* in code points */
  bool keep_case;      /* of ASCII passwords; the others are up to `fold` */
  pws_folder *fold;
} pws_reader_options;

typedef struct {
  pws_tally *tally;
  pws_reader_options options;
  uint64_t line; /* the number of the latest, and so of the one at fault after an error */
  struct {
    uint64_t count, first_line;
  } fates[PWS_LINE_FATES];
  pws_layout layout;
  bool surveyed, past_header;
  pws_series counts; /* less any totals */
  struct {
    uint64_t line; /* 0 if none is held */
    uint32_t count;
    size_t size;
    uint8_t label[PWS_LONGEST_TOTAL_LABEL];
  } held;         /* a row that is a total unless another follows */
  size_t pending; /* bytes in the window */
  uint8_t window[2 * PWS_MAX_LINE_SIZE];
  uint8_t key[PWS_MAX_KEY_SIZE];
} pws_reader;

/* After an error from any of the functions below, the tally is fit only to be freed. */
void pws_reader_start(pws_reader *reader, pws_tally *tally, pws_reader_options options);
pws_list_status pws_reader_feed(pws_reader *reader, const uint8_t *chunk, size_t size);
pws_list_status pws_reader_finish(pws_reader *reader);

/* In place of `feed`: a table's row, from line `reader->line`. Unless the tally is counted, `count`
 * need not be a number, and only joins `reader->counts`. `finish` comes after the last row. */
pws_list_status pws_reader_add_row(pws_reader *reader, pws_span password, pws_span count);

#endif
