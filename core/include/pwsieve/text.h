/* Unicode folding as JavaScript's side does it, and a check that takes text as it was typed.
 * These calls allocate, and wipe what they free. They need utf8proc. */
#ifndef PWSIEVE_TEXT_H
#define PWSIEVE_TEXT_H

#include "check.h"

/* Folds UTF-8, which may hold NULs, to NFKC in lower case. Password filters hold such text, and a
 * key matches only if it is folded alike. On success the caller passes the result to pws_fold_free.
 *
 * PWS_BAD_ARGUMENT if the text is not UTF-8. That includes a lone surrogate, which JavaScript would
 * read as U+FFFD. */
PWS_API pws_status pws_fold(uint8_t **folded, size_t *folded_size, const uint8_t *text,
                            size_t size);

/* Does nothing to NULL. */
PWS_API void pws_fold_free(uint8_t *folded, size_t folded_size);

/* The version of Unicode that pws_fold knows, such as "15.0.0". It leaves later characters alone,
 * so JavaScript may fold those differently: compare Node's process.versions.unicode. */
PWS_API const char *pws_unicode_version(void);

/* Folds the password and its context (names, addresses and the like; a NULL one is skipped), and
 * runs pws_check. As in JavaScript, it reads the first 256 UTF-16 units of each item, and 2,048 in
 * all, so put the site's words first. PWS_BAD_ARGUMENT if what it reads is not UTF-8. After any
 * failure the verdict is not PWS_ACCEPTED. */
PWS_API pws_status pws_check_text(pws_verdict *verdict, const pws_policy *policy,
                                  const char *password, size_t password_size,
                                  const char *const *context, size_t context_count);

#endif
