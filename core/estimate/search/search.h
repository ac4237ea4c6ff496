/* The cheapest cover of the text by matches: a shortest path from its start to its end.
 *
 *      p @ s s w 0 r d 2 0 2 6 !
 *     '-password, l33t'-date--'-'  symbol
 *
 * A path pays for each match, and for its kind given the state that the last one led to. So a
 * position keeps one cheapest path for each state. Positions are visited in order: by the time that
 * one is reached, every match that ends there has been seen. Once there is a whole cover, matchers
 * are told how much is left to spend below it. */
#ifndef PWS_SEARCH_H
#define PWS_SEARCH_H

#include "estimate/match/match.h"

enum {
  PWS_POSITION_BITS = 22 /* for PWS_MAX_FOLDED_SIZE */,
  PWS_KIND_BITS = 5,
  PWS_PIECE_BITS = 4
};

/* The cheapest path to a position and a state, by its last match. */
typedef struct {
  uint32_t cost;
  uint32_t from : PWS_POSITION_BITS, kind : PWS_KIND_BITS, piece : PWS_PIECE_BITS;
} pws_path;

typedef struct {
  pws_bitset states; /* those that have a path */
  pws_path paths[PWS_STATES];
} pws_node;

/* A place on the cheapest path. */
typedef struct {
  uint32_t at;
  pws_state state;
} pws_step;

/* `nodes` has room for one more than the text has positions. Gives the cost of the cheapest cover,
 * and its last step. If none is cheaper than `ceiling`, or the text is empty, gives the ceiling and
 * a step at the start. */
uint32_t pws_search(pws_step *last, pws_node *nodes, pws_scan *scan, uint32_t ceiling);

/* Moves a step that is not at the start back over a match, and gives that. Its cost includes that
 * of its kind. */
pws_match pws_step_back(pws_step *step, const pws_node *nodes, const pws_text *text);

#endif
