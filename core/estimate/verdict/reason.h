/* The rules that say whether a password is refused, why, and with which warning. */
#ifndef PWS_REASON_H
#define PWS_REASON_H

#include "estimate/explain/explain.h"

/* In code points, as a policy's limits are. */
size_t pws_password_length(const pws_password *password);

/* Any but PWS_TOO_LONG. It may use the work area again, and so lose the estimate's cover. */
pws_reason pws_reason_for(const pws_estimate *estimate, pws_context_match context,
                          uint32_t min_guesses);

/* `blamed` is what pws_blame says. It stands where the reason has nothing to add. */
pws_advice pws_warning_for(const pws_estimate *estimate, pws_context_match context,
                           pws_reason reason, pws_advice blamed);

#endif
