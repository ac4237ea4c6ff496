/* The low-level check, for C programs that manage their own memory. The caller opens the filters,
 * folds the text and lends a work area; nothing here allocates or keeps state. Most programs should
 * use checker.h, which does all that for them. */
#ifndef PWSIEVE_CHECK_H
#define PWSIEVE_CHECK_H

#include "filter.h"

/* A password that folds to more bytes than this is too long under every policy. */
enum { PWS_MAX_FOLDED_SIZE = 1 << 22 };

typedef struct {
  const pws_filter *filters;
  size_t filter_count;
  uint32_t min_length, max_length; /* in code points */
  uint32_t min_score;              /* 0 to 4 */
} pws_policy;

/* Initialises a pws_policy with JavaScript's limits, and no filters. */
#define PWS_DEFAULT_POLICY                                                                         \
  { NULL, 0, 8, 1024, 3 }

typedef struct {
  const uint8_t *exact; /* as typed, in UTF-8 */
  size_t exact_size;
  const uint8_t *folded; /* by pws_fold; for ASCII, the same in lower case */
  size_t folded_size;
} pws_password;

/* What else is known about this password. All zero when nothing is. */
typedef struct {
  const uint8_t *context; /* folded names, addresses and so on, a line feed after each */
  size_t context_size;
  bool breached; /* a SHA-1 filter or a second stage holds the password */
  bool cleared;  /* an exact list does not hold it, so a filter's hit on the whole of it is false */
} pws_evidence;

typedef enum {
  PWS_ACCEPTED,
  PWS_TOO_SHORT,
  PWS_TOO_LONG,
  PWS_COMMON,
  PWS_CONTEXT,
  PWS_GUESSABLE,
  PWS_BREACHED,
} pws_reason;

typedef struct {
  pws_reason reason;
  uint32_t score; /* 0 to 4 */
  uint32_t cost;  /* log2 of the guesses that a real cracker needs, in eighths of a bit */
  uint32_t rank;  /* 1000: among the 1,000 most common. 0: not listed */
} pws_verdict;

/* Whether any of the policy's filters lists the whole password. */
PWS_API bool pws_has(const pws_policy *policy, const pws_password *password);

/* The best rank that any of the policy's filters gives the whole password, or 0. */
PWS_API uint32_t pws_rank(const pws_policy *policy, const pws_password *password);

/* The bytes of work area that pws_check needs for a password that folds to this size. */
PWS_API size_t pws_check_work_size(size_t folded_size);

/* `work` is aligned as malloc aligns, and is wiped before the call returns. Nothing is truncated,
 * so limit any context that comes from users. */
PWS_API pws_verdict pws_check(const pws_policy *policy, const pws_password *password,
                              const pws_evidence *evidence, void *work);

#endif
