/* Does for a C caller what js/engine.ts does before it calls pws_check. */
#include "pwsieve/text.h"

#include <stdlib.h>
#include <string.h>

/* An item to a line. */
static pws_status fold_context(uint8_t **folded, size_t *folded_size, const char *const *items,
                               size_t count) {
  size_t size = 0;
  for (size_t i = 0; i < count; i++) {
    size += (items[i] ? strlen(items[i]) : 0) + 1;
    if (size > PWS_MAX_CONTEXT_SIZE) return PWS_BAD_ARGUMENT;
  }
  uint8_t *lines = malloc(size + 1), *next = lines;
  if (!lines) return PWS_NO_MEMORY;
  for (size_t i = 0; i < count; i++) {
    for (const char *c = items[i]; c && *c; c++) *next++ = (uint8_t)*c;
    *next++ = '\n';
  }
  pws_status status = pws_fold(folded, folded_size, lines, size);
  pws_fold_free(lines, size);
  return status;
}

static pws_status judge(pws_verdict *verdict, const pws_policy *policy,
                        const pws_password *password, const pws_evidence *evidence) {
  if (password->folded_size > PWS_MAX_FOLDED_SIZE) return PWS_OK;
  void *work = malloc(pws_check_work_size(password->folded_size) + 1);
  if (!work) return PWS_NO_MEMORY;
  *verdict = pws_check(policy, password, evidence, work);
  free(work);
  return PWS_OK;
}

pws_status pws_check_text(pws_verdict *verdict, const pws_policy *policy, const char *password,
                          size_t password_size, const char *const *context, size_t context_count) {
  *verdict = (pws_verdict){.reason = PWS_TOO_LONG}; /* unless pws_check is reached */
  if (password_size > 4 * (uint64_t)policy->max_length) return PWS_OK;

  const uint8_t *exact = (const uint8_t *)password;
  uint8_t *folded = NULL, *lines = NULL;
  size_t folded_size = 0, lines_size = 0;
  pws_status status = pws_fold(&folded, &folded_size, exact, password_size);
  if (status == PWS_OK) status = fold_context(&lines, &lines_size, context, context_count);
  if (status == PWS_OK) {
    status = judge(verdict, policy, &(pws_password){exact, password_size, folded, folded_size},
                   &(pws_evidence){.context = lines, .context_size = lines_size});
  }
  pws_fold_free(folded, folded_size);
  pws_fold_free(lines, lines_size);
  return status;
}
