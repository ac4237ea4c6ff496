/* pwsieve: a weak-password check over compact filters. Most programs need only checker.h.
 *
 * The other headers are the low level. Their calls do no I/O, and one that can fail returns a
 * pws_status, which pws_status_message describes.
 *
 *     filter.h   opens a filter, a preset or a pack, and looks keys up
 *     text.h     folds Unicode, and checks a password as it was typed
 *     check.h    checks folded text, and allocates nothing
 *     explain.h  the same, with the previous password and an explanation
 *     breach.h   looks a hash up in a SHA-1 filter
 *     build.h    builds a filter
 *     bloom.h    Bloom filters, for keys of any kind */
#ifndef PWSIEVE_H
#define PWSIEVE_H

#include "pwsieve/bloom.h"
#include "pwsieve/breach.h"
#include "pwsieve/build.h"
#include "pwsieve/check.h"
#include "pwsieve/checker.h"
#include "pwsieve/explain.h"
#include "pwsieve/filter.h"
#include "pwsieve/status.h"
#include "pwsieve/text.h"

#endif
