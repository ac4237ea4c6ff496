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

/* A way to spell the text up to some position: twice its cost, plus 1 if it uses no context word.
 */
typedef uint32_t pws_way;

#define PWS_WITHOUT_CONTEXT UINT32_C(1)
#define PWS_NO_WAY (UINT32_C(1) << 31 | PWS_WITHOUT_CONTEXT)

enum { PWS_ALPHABETS = 4 };

typedef struct {
  const pws_policy *policy;
  const pws_evidence *evidence;
  const uint8_t *text;
  uint32_t size;
  const uint8_t *readings[PWS_READINGS];
  uint32_t context_word_cost;
  bool is_in_context;
  pws_way *best;               /* the cheapest way to each position */
  pws_way runs[PWS_ALPHABETS]; /* and to the current one, by a run that may go on */
} pws_cover;

static inline pws_way pws_way_add(pws_way way, uint32_t cost) { return way + 2 * cost; }

static inline void pws_cover_reach(pws_cover *cover, uint32_t to, pws_way way) {
  if (way < cover->best[to]) cover->best[to] = way;
}

static inline void pws_cover_offer(pws_cover *cover, uint32_t from, uint32_t to, uint32_t cost) {
  pws_cover_reach(cover, to, pws_way_add(cover->best[from], cost));
}

/* Whether a piece of this cost could be part of the cheapest cover, given what is known so far. */
static inline bool pws_cover_wants(const pws_cover *cover, uint32_t from, uint32_t to,
                                   uint32_t cost) {
  pws_way way = pws_way_add(cover->best[from], cost);
  return way < cover->best[to] && way < cover->best[cover->size];
}

/* Lays the search out in the work area, with no piece offered yet. */
void pws_cover_start(pws_cover *cover, const pws_policy *policy, const pws_password *password,
                     const pws_evidence *evidence, void *work);

/* Runs every matcher at a position. Call it for each in turn. */
void pws_cover_match(pws_cover *cover, uint32_t at);

void pws_match_characters(pws_cover *cover, uint32_t at);
void pws_match_dates(pws_cover *cover, uint32_t at);
void pws_match_echoes(pws_cover *cover, uint32_t at);
void pws_match_keyboards(pws_cover *cover, uint32_t at);
void pws_match_context(pws_cover *cover, uint32_t at);
void pws_match_words(pws_cover *cover, uint32_t at);
void pws_match_reversed_words(pws_cover *cover, uint32_t end);

/* The cost of choosing one of the context's words. */
uint32_t pws_context_word_cost(const pws_evidence *evidence);

static inline bool pws_is_digit(uint8_t byte) { return (uint8_t)(byte - '0') < 10; }
static inline bool pws_is_letter(uint8_t byte) { return (uint8_t)(byte - 'a') < 26; }

#endif
