/* The search for the cheapest cover: a shortest path from the text's start to its end.
 *
 *      p @ s s w 0 r d 2 0 2 6 !
 *     '---entry, l33t-'-year--'-'  separator
 *
 * Positions are visited in order. At each, every matcher offers the pieces that start there, so by
 * the time a position is reached, the cheapest way to it is known. */
#ifndef PWS_COVER_H
#define PWS_COVER_H

#include "estimate/costs.h"
#include "pwsieve/check.h"

/* The readings of the text in which words are sought. A 1 may be an i or an l. */
typedef enum { PWS_PLAIN, PWS_LEET_I, PWS_LEET_L, PWS_REVERSED, PWS_READINGS } pws_reading;

typedef struct {
  const pws_policy *policy;
  const pws_evidence *evidence;
  const uint8_t *text;
  uint32_t size;
  const uint8_t *readings[PWS_READINGS]; /* NULL where one would add nothing */
  uint32_t context_word_cost;
  bool is_in_context;
  /* For each position, twice the cost of the cheapest way to it, plus 1 if that uses no context. */
  uint32_t *best;
} pws_cover;

static inline void pws_cover_offer(pws_cover *cover, uint32_t from, uint32_t to, uint32_t cost) {
  uint32_t total = cover->best[from] + 2 * cost;
  if (total < cover->best[to]) cover->best[to] = total;
}

/* Whether a piece of this cost could be part of the cheapest cover, given what is known so far. */
static inline bool pws_cover_wants(const pws_cover *cover, uint32_t from, uint32_t to,
                                   uint32_t cost) {
  uint32_t total = cover->best[from] + 2 * cost;
  return total < cover->best[to] && total < cover->best[cover->size];
}

/* Lays the search out in the work area, with no piece offered yet. */
void pws_cover_start(pws_cover *cover, const pws_policy *policy, const pws_password *password,
                     const pws_evidence *evidence, void *work);

/* Runs every matcher on the pieces that start at `at`. */
void pws_cover_match(pws_cover *cover, uint32_t at);

void pws_match_characters(pws_cover *cover, uint32_t at);
void pws_match_dates(pws_cover *cover, uint32_t at);
void pws_match_echoes(pws_cover *cover, uint32_t at);
void pws_match_keyboards(pws_cover *cover, uint32_t at);
void pws_match_context(pws_cover *cover, uint32_t at);
void pws_match_words(pws_cover *cover, uint32_t at);

/* The cost of choosing one of the context's words. */
uint32_t pws_context_word_cost(const pws_evidence *evidence);

static inline bool pws_is_digit(uint8_t byte) { return (uint8_t)(byte - '0') < 10; }
static inline bool pws_is_letter(uint8_t byte) { return (uint8_t)(byte - 'a') < 26; }

#endif
