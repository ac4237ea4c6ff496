/* A SHA-1 filter that a checker holds: in memory, or on disk to be read a piece at a time. */
#ifndef PWS_BREACH_FILE_H
#define PWS_BREACH_FILE_H

#include "native/file.h"
#include "pwsieve/breach.h"

/* These return NULL, or a phrase for what went wrong. */

/* Checks all of a file in memory. Of one on disk it checks the header, the length and the root. */
const char *pws_breach_file_open(pws_breach *breach, const pws_file *file);

/* Looks for exactly this text, and sets `*found` only if it is there. */
const char *pws_breach_file_find(bool *found, const pws_breach *breach, const pws_file *file,
                                 const uint8_t *text, size_t size);

#endif
