/* Tables that spare a check most of its look-ups. They change no result.
 *
 * A lexicon's index holds its anchors: see lexicon/anchors.h. That of a preset's word list holds
 * the answer for each key of one or two letters or digits, as a check asks for those everywhere. */
#ifndef PWS_INDEX_H
#define PWS_INDEX_H

#include "filter/model/model.h"
#include "filter/read/filter.h"

/* By pws_history_pair. Any other answer is PWS_FIRST_TIER plus the number of the key's tier. */
typedef uint8_t pws_short_index[PWS_PAIRS + 4]; /* a multiple of 8, for any index after it */
enum { PWS_NOT_INDEXED, PWS_UNLISTED, PWS_FIRST_TIER };
enum { PWS_LONGEST_INDEXED = 2 };

#endif
