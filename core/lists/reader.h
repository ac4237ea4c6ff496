/* Folds the passwords of one list into a tally, and accounts for each. filters/lists finds a list's
 * layout, and hands over either the lines of a plain list or one password at a time. */
#ifndef PWS_READER_H
#define PWS_READER_H

#include "lists/tally.h"

/* Writes the key for a password that is not all ASCII, and returns its size, or 0 if the password
 * is not UTF-8. */
typedef size_t pws_folder(uint8_t *key, size_t room, const uint8_t *password, size_t size);

typedef struct {
  bool has_ranks;      /* otherwise, and without counts, an entry ranks by its position */
  uint32_t min_length; /* in code points */
  bool keep_case;      /* of ASCII passwords; the others are up to `fold` */
  pws_folder *fold;
} pws_reader_options;

/* How many lines were of one kind, and the number of the first. */
typedef struct {
  uint64_t count, first;
} pws_lines;

/* Start it zeroed, but for the tally and the options. */
typedef struct {
  pws_tally *tally;
  pws_reader_options options;
  uint64_t line; /* the number of the latest */
  pws_lines entries, blank, comments, not_utf8, too_short;
  pws_lines padded; /* entries with a space or tab at one end */
} pws_reader;

/* Both take at most PWS_MAX_KEY_SIZE bytes, which they may change. After an error, the tally is fit
 * only to be freed. `number` is the password's count if the tally is counted, or else its rank. */
pws_list_status pws_reader_add(pws_reader *reader, uint8_t *password, size_t size, uint32_t number);

/* The text is whole lines, which end in LF, CRLF or CR. The last need not. */
pws_list_status pws_reader_add_lines(pws_reader *reader, uint8_t *text, size_t size);

#endif
