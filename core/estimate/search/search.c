#include "estimate/search/search.h"

/* Each kind is priced in a lane of its own. Where there are no vectors, a compiler makes loops. */
typedef uint8_t byte_lanes __attribute__((vector_size(PWS_KIND_LANES)));

typedef struct {
  pws_node *nodes;
  pws_scan *scan;
  uint32_t at;
  uint32_t cost; /* of the cheapest whole cover so far */
  pws_step last;
  uint32_t least; /* of the paths to `at` */
} search;

static void take(void *taker, const pws_match *match) {
  search *s = taker;
  pws_match_kind kind = match->kind;
  pws_state state = PWS_KINDS[kind].states[s->at > 0];
  uint32_t cost = s->least + (uint16_t)s->scan->onward.by_kind[kind] + match->cost;

  pws_node *node = &s->nodes[match->to];
  if (node->states >> state & 1 && node->paths[state].cost <= cost) return;
  node->states |= 1U << state;
  node->paths[state] = (pws_path){cost, s->at & 0x3fffff, kind & 31, match->piece & 15};
  if (match->to < s->scan->text.size) return;
  cost += PWS_COSTS.follows[s->scan->text.positions[match->to].is_spaced][state][PWS_MATCH_END];
  if (cost < s->cost) s->cost = cost, s->last = (pws_step){match->to, state};
}

static uint32_t least_cost(const pws_node *node) {
  uint32_t least = UINT32_MAX;
  for (uint32_t mask = node->states; mask; mask &= mask - 1) {
    uint32_t cost = node->paths[__builtin_ctz(mask)].cost;
    least = cost < least ? cost : least;
  }
  return least;
}

/* If the last vector has spare lanes, it runs on into the next row. They are never read. */
static void price_kinds(search *s) {
  const pws_node *node = &s->nodes[s->at];
  const uint8_t *rows =
      (const uint8_t *)PWS_COSTS.follows[s->scan->text.positions[s->at].is_spaced];
  pws_kind_lanes *onward = s->scan->onward.vectors;
  for (size_t i = 0; i < PWS_KIND_VECTORS; i++) onward[i] = (pws_kind_lanes){0} + INT16_MAX;
  for (uint32_t mask = node->states; mask; mask &= mask - 1) {
    int state = __builtin_ctz(mask);
    uint32_t behind = node->paths[state].cost - s->least;
    if (behind > UINT8_MAX) continue; /* no kind costs that much after the cheapest path */
#pragma GCC unroll 4
    for (size_t i = 0; i < PWS_KIND_VECTORS; i++) {
      byte_lanes row;
      memcpy(&row, rows + state * PWS_MATCH_KINDS + i * PWS_KIND_LANES, sizeof row);
      pws_kind_lanes costs = __builtin_convertvector(row, pws_kind_lanes) + (int16_t)behind;
      pws_kind_lanes is_less = costs < onward[i];
      onward[i] = (costs & is_less) | (onward[i] & ~is_less);
    }
  }
}

uint32_t pws_search(pws_step *last, pws_node *nodes, pws_scan *scan, uint32_t ceiling) {
  uint32_t size = scan->text.size;
  search s = {.nodes = nodes, .scan = scan, .cost = size ? ceiling : 0};
  scan->take = take;
  scan->taker = &s;
  for (uint32_t at = 1; at <= size; at++) nodes[at].states = 0;
  nodes->states = 1 << PWS_AT_FIRST;
  nodes->paths[PWS_AT_FIRST].cost = 0;
  pws_scan_ahead(scan, ceiling);

  for (; s.at < size; s.at++) {
    s.least = least_cost(&nodes[s.at]);
    /* No match has a negative cost, so only an explanation has a use for a dearer position. */
    uint32_t most = scan->sights ? PWS_NO_CEILING : s.cost;
    if (s.least >= most) continue;
    scan->budget = (int32_t)(most - s.least);
    price_kinds(&s);
    pws_find_matches(scan, s.at);
  }
  scan->taker = NULL;
  *last = s.last;
  return s.cost;
}

pws_match pws_step_back(pws_step *step, const pws_node *nodes, const pws_text *text) {
  pws_path path = nodes[step->at].paths[step->state];
  pws_match match = {path.from, step->at, path.cost, path.kind, path.piece};
  step->at = path.from;
  const pws_node *node = &nodes[path.from];
  uint32_t least = UINT32_MAX;
  for (uint32_t mask = node->states; mask; mask &= mask - 1) {
    pws_state state = (pws_state)__builtin_ctz(mask);
    uint32_t cost = node->paths[state].cost +
                    PWS_COSTS.follows[text->positions[path.from].is_spaced][state][path.kind];
    if (cost < least) least = cost, step->state = state;
  }
  match.cost -= node->paths[step->state].cost;
  return match;
}
