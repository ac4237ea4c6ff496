#include "estimate/search/search.h"

/* Each kind is priced in a lane of its own. Where there are no vectors, a compiler makes loops. */
typedef uint8_t byte_lanes __attribute__((vector_size(PWS_KIND_LANES)));

/* The value always fits its field. This shows a compiler that it does. */
#define FIELD(value, bits) ((value) & ((1U << (bits)) - 1))

typedef struct {
  pws_node *nodes;
  pws_scan *scan;
  uint32_t at;
  uint32_t cost; /* of the cheapest whole cover so far */
  pws_step last;
  uint32_t least; /* of the paths to `at` */
} search;

/* Keeps the path that ends with this match, if it is the cheapest so far to its place. */
static void take(void *taker, const pws_match *match) {
  search *s = taker;
  pws_state state = pws_state_after(match->kind, s->at);
  uint32_t cost = s->least + (uint16_t)s->scan->onward.by_kind[match->kind] + match->cost;

  pws_node *node = &s->nodes[match->to];
  if (pws_bitset_has(node->states, state) && node->paths[state].cost <= cost) return;
  pws_bitset_add(&node->states, state);
  node->paths[state] =
      (pws_path){cost, FIELD(s->at, PWS_POSITION_BITS), FIELD(match->kind, PWS_KIND_BITS),
                 FIELD(match->piece, PWS_PIECE_BITS)};
  if (match->to < s->scan->text.size) return;
  cost += pws_kind_cost(&s->scan->text, match->to, state, PWS_MATCH_END);
  if (cost >= s->cost) return;
  s->cost = cost;
  s->last = (pws_step){match->to, state};
}

/* UINT32_MAX if no path reaches the node. */
static uint32_t least_cost(const pws_node *node) {
  uint32_t least = UINT32_MAX;
  for (pws_bitset states = node->states; states;)
    least = pws_min(node->paths[pws_bitset_pop(&states)].cost, least);
  return least;
}

PWS_INLINE pws_kind_lanes min_of_lanes(pws_kind_lanes a, pws_kind_lanes b) {
  pws_kind_lanes is_less = a < b; /* all ones, or all zeros */
  return (a & is_less) | (b & ~is_less);
}

/* Finds the cheapest way to go on from here with each kind, counted from the cheapest path here. If
 * the last vector has spare lanes, it runs on into the next state's row. They are never read. */
static void price_kinds(search *s) {
  const pws_node *node = &s->nodes[s->at];
  const uint8_t *rows =
      (const uint8_t *)PWS_COSTS.follows[s->scan->text.positions[s->at].is_separated];
  pws_kind_lanes *onward = s->scan->onward.vectors;
  for (size_t i = 0; i < PWS_KIND_VECTORS; i++) onward[i] = (pws_kind_lanes){0} + INT16_MAX;
  for (pws_bitset states = node->states; states;) {
    pws_state state = pws_bitset_pop(&states);
    uint32_t behind = node->paths[state].cost - s->least;
    if (behind > UINT8_MAX) continue; /* no kind costs that much after the cheapest path */
#pragma GCC unroll 4
    for (size_t i = 0; i < PWS_KIND_VECTORS; i++) {
      byte_lanes row;
      memcpy(&row, rows + state * PWS_MATCH_KINDS + i * PWS_KIND_LANES, sizeof row);
      pws_kind_lanes costs = __builtin_convertvector(row, pws_kind_lanes) + (int16_t)behind;
      onward[i] = min_of_lanes(costs, onward[i]);
    }
  }
}

uint32_t pws_search(pws_step *last, pws_node *nodes, pws_scan *scan, uint32_t ceiling) {
  uint32_t size = scan->text.size;
  search s = {.nodes = nodes, .scan = scan, .cost = ceiling};
  scan->take = take;
  scan->taker = &s;
  for (uint32_t at = 1; at <= size; at++) nodes[at].states = 0;
  nodes[0].states = pws_bitset_of(PWS_AT_FIRST);
  nodes[0].paths[PWS_AT_FIRST].cost = 0;
  pws_scan_ahead(scan, ceiling);

  for (; s.at < size; s.at++) {
    s.least = least_cost(&nodes[s.at]);
    /* No match has a negative cost, so only an explanation has a use for a costlier position. */
    uint32_t most = scan->notes ? PWS_NO_CEILING : s.cost;
    if (s.least >= most) continue;
    scan->budget = (int32_t)(most - s.least);
    price_kinds(&s);
    pws_find_matches(scan, s.at);
  }
  scan->taker = NULL;
  *last = s.last;
  return s.cost;
}

/* A path does not record the state that it came from. That is the cheapest for its kind. */
pws_match pws_step_back(pws_step *step, const pws_node *nodes, const pws_text *text) {
  pws_path path = nodes[step->at].paths[step->state];
  pws_match match = {path.from, step->at, path.cost, path.kind, path.piece};
  step->at = path.from;
  const pws_node *node = &nodes[path.from];
  uint32_t least = UINT32_MAX;
  for (pws_bitset states = node->states; states;) {
    pws_state state = pws_bitset_pop(&states);
    uint32_t cost = node->paths[state].cost + pws_kind_cost(text, path.from, state, path.kind);
    if (cost >= least) continue;
    least = cost;
    step->state = state;
  }
  match.cost -= node->paths[step->state].cost;
  return match;
}
