/* The two scales on which callers see a cost. */
#ifndef PWS_SCORE_H
#define PWS_SCORE_H

#include <stdint.h>

/* From 0 to 4. */
uint32_t pws_score_for(uint32_t cost);

/* log2 of the guess at which a real cracker arrives, in eighths of a bit. */
uint32_t pws_guesses_for(uint32_t cost);

#endif
