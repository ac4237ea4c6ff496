/* Judges text as it was typed. This is to C what js/checker/options.ts and js/checker/binding.ts
 * are to JavaScript, and tests/native/verdicts.test.js checks that the two agree. */
#ifndef PWS_TYPED_H
#define PWS_TYPED_H

#include "pwsieve/explain.h"

typedef struct {
  const uint8_t *password, *previous;
  size_t password_size, previous_size;
  const char *const *context;
  size_t context_count;
  const uint8_t *site_context; /* already folded, with a line feed after each item */
  size_t site_context_size;
  uint32_t min_guesses_log; /* see pws_judge_composed */
  bool breached, banned;    /* a SHA-1 filter, or a banned one, holds the password */
} pws_typed;

/* Whether so many bytes are too long a password, whatever they say. */
bool pws_is_far_too_long(const pws_policy *policy, size_t size);

/* `explanation` may be NULL. If not, the caller frees its pieces, even after a failure. Their
 * offsets are in bytes of the password as typed. */
pws_status pws_judge_typed(pws_verdict *verdict, pws_explanation *explanation,
                           const pws_policy *policy, const pws_typed *typed);

#endif
