/* The high-level checker, for most programs and for any language that can call C. It loads files,
 * takes text as it was typed, gives JavaScript's verdicts, and needs no struct, enumeration or
 * macro. It is built on check.h, the low-level check for programs that manage their own memory.
 *
 * Make one, set it up, and keep it. From then on any number of threads may check at once; a call
 * that sets it up must not overlap any other on that checker. All text is UTF-8, and ends in a NUL
 * unless a size follows it. text.h has the two cases in which JavaScript reads text differently. */
#ifndef PWSIEVE_CHECKER_H
#define PWSIEVE_CHECKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "status.h"

typedef struct pws_checker pws_checker;
typedef struct pws_report pws_report;

/* With JavaScript's default policy and no list. NULL if memory has run out. Every call here accepts
 * a NULL checker, and reports it as out of memory. */
PWS_API pws_checker *pws_checker_new(void);
PWS_API void pws_checker_free(pws_checker *checker);

/* Each call that sets a checker up returns NULL, or else changes nothing and returns a message.
 * That lasts until the next such call, or until the checker is freed. No argument is borrowed. */

/* Adds a .pwsf file of any kind: a preset, a language pack or a filter. The order breaks ties, so
 * use JavaScript's: the preset, filters, language packs, banned lists.
 *
 * A SHA-1 filter given by path stays on disk, open, and each check reads and verifies a few pieces
 * of it. To update it, rename a new file over it and make a new checker. */
PWS_API const char *pws_checker_add_file(pws_checker *checker, const char *path);
PWS_API const char *pws_checker_add_bytes(pws_checker *checker, const void *file, size_t size);

/* The same, for a list that this site bans. A hit's reason is "common" and its warning "banned". */
PWS_API const char *pws_checker_ban_file(pws_checker *checker, const char *path);
PWS_API const char *pws_checker_ban_bytes(pws_checker *checker, const void *file, size_t size);

/* Lengths are in characters, up to 1,048,576, and the score is 0 to 4. Defaults: 8, 1,024, 3. */
PWS_API const char *pws_checker_set_policy(pws_checker *checker, uint32_t min_length,
                                           uint32_t max_length, uint32_t min_score);

/* Makes the pass mark so many guesses, such as 1e12, in place of the score. They are finite, and at
 * least 1,000. A later pws_checker_set_policy goes back to a score. */
PWS_API const char *pws_checker_set_min_guesses(pws_checker *checker, double min_guesses);

/* Adds a word that a password may hold only if it scores 4 with that counted as nothing. The reason
 * is then "common" and the warning "banned". There may be 1,000, each of up to 256 UTF-16 units. */
PWS_API const char *pws_checker_add_term(pws_checker *checker, const char *term);

/* Adds an item of context for every check, such as the site's name. The items may total 65,536
 * UTF-16 units. */
PWS_API const char *pws_checker_add_context(pws_checker *checker, const char *item);

/* Judges a password, which may hold NULs, and keeps no copy of it. The caller passes the result to
 * pws_report_free.
 *
 * `context` is the user's names, addresses and the like, and `previous` is the password to be
 * replaced. Either may be NULL, as may an item. As in JavaScript, they are truncated and never
 * refused: to 256 UTF-16 units of each item, 2,048 in all, and 1,024 of `previous`. */
PWS_API pws_report *pws_checker_check(const pws_checker *checker, const char *password,
                                      size_t password_size, const char *const *context,
                                      size_t context_count, const char *previous,
                                      size_t previous_size);

/* The same verdict, with its explanation. */
PWS_API pws_report *pws_checker_explain(const pws_checker *checker, const char *password,
                                        size_t password_size, const char *const *context,
                                        size_t context_count, const char *previous,
                                        size_t previous_size);

/* As pws_checker_explain, with limits for this check alone. One that is negative is left as the
 * checker has it. `min_guesses` stands in place of any score, and `min_score` of the checker's
 * guesses. A limit out of its range is the report's error. */
PWS_API pws_report *pws_checker_explain_with(const pws_checker *checker, const char *password,
                                             size_t password_size, const char *const *context,
                                             size_t context_count, const char *previous,
                                             size_t previous_size, int32_t min_length,
                                             int32_t min_score, double min_guesses);

/* A report holds no text of the password, and may outlive its checker. A NULL one is an error. */
PWS_API void pws_report_free(pws_report *report);

/* NULL, or why there is no verdict: invalid UTF-8, a damaged file or no list of passwords, say. It
 * lasts as long as the report. The other strings are constants. */
PWS_API const char *pws_report_error(const pws_report *report);

/* The verdict, with JavaScript's names. After an error it is not ok, and its reason is "error". */
PWS_API bool pws_report_ok(const pws_report *report);
PWS_API const char *pws_report_reason(const pws_report *report); /* NULL when it is ok */
PWS_API uint32_t pws_report_score(const pws_report *report);
PWS_API double pws_report_guesses_log10(const pws_report *report);
PWS_API uint32_t pws_report_rank(const pws_report *report); /* 0 when no list has the password */

/* The explanation. These give NULL or 0 without one, and for an index past the last.
 *
 * The warning and the suggestions are keys of share/pwsieve/messages/CODE.json, whose values are
 * plain text. Show the warning's text. If the warning is one of the six reasons, that also says
 * what to do. After any other, show each suggestion's. After "too-short", show "min-length", with
 * your number in place of {minLength}. */
PWS_API const char *pws_report_warning(const pws_report *report);
PWS_API const char *pws_report_suggestion(const pws_report *report, size_t index);
PWS_API double pws_report_attack_guesses_log10(const pws_report *report); /* as the verdict's */
PWS_API double pws_report_attack_seconds(const pws_report *report, double guesses_per_second);

/* The pieces are in order and tile the password. Offsets are in bytes of it as typed. A kind is
 * such as "word" or "date", and the bits are the piece's share of the guesses. */
PWS_API size_t pws_report_piece_count(const pws_report *report);
PWS_API size_t pws_report_piece_start(const pws_report *report, size_t index);
PWS_API size_t pws_report_piece_end(const pws_report *report, size_t index);
PWS_API const char *pws_report_piece_kind(const pws_report *report, size_t index);
PWS_API double pws_report_piece_bits(const pws_report *report, size_t index);

#endif
