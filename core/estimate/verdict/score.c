#include "estimate/verdict/score.h"

#include "estimate/costs/choices.h"

uint32_t pws_score_for(uint32_t cost) {
  static const uint16_t LEAST[] = {PWS_SCORE_COSTS};
  uint32_t score = 0;
  while (score < sizeof LEAST / sizeof *LEAST && cost >= LEAST[score]) score++;
  return score;
}

/* Along the straight line between two rows of the table. The last line goes on for ever. */
uint32_t pws_guesses_for(uint32_t cost) {
  static const uint16_t GUESSES[] = {PWS_GUESSES_BY_COST};
  enum { LAST_LINE = sizeof GUESSES / sizeof *GUESSES - 2 };
  uint32_t row = pws_min(cost / PWS_GUESSES_STEP, LAST_LINE);
  uint64_t rise = GUESSES[row + 1] - (uint64_t)GUESSES[row],
           past_row = cost - row * PWS_GUESSES_STEP;
  return GUESSES[row] + (uint32_t)(rise * past_row / PWS_GUESSES_STEP);
}
