#include "estimate/estimate.h"

#include "estimate/blend.h"
#include "estimate/explain.h"
#include "estimate/without_terms.h"
#include "format/log2.h"

size_t pws_check_work_size(size_t folded_size) {
  return pws_rest_room(folded_size) + (folded_size + 1) * sizeof(pws_node) +
         pws_scan_work_size(folded_size);
}

typedef struct {
  const pws_policy *policy;
  uint8_t *rest_room;
  pws_node *nodes; /* and after them, the scan's work area */
  pws_explanation *explanation;
  pws_password rest; /* all zero unless the password holds a term */
} estimator;

static const uint8_t *key_for(const pws_filter *filter, const pws_password *password) {
  return filter->header.folding == PWS_FOLDING_NONE ? password->exact : password->folded;
}

static size_t size_for(const pws_filter *filter, const pws_password *password) {
  return filter->header.folding == PWS_FOLDING_NONE ? password->exact_size : password->folded_size;
}

bool pws_has(const pws_policy *policy, const pws_password *password) {
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    if (pws_filter_has(filter, key_for(filter, password), size_for(filter, password))) return true;
  }
  return false;
}

static void look_up(pws_estimate *estimate, const pws_policy *policy, const pws_password *password,
                    bool is_cleared) {
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    if (is_cleared && !filter->banned) continue;
    uint32_t rank = pws_filter_rank(filter, key_for(filter, password), size_for(filter, password));
    if (rank > 0 && (estimate->rank == 0 || rank < estimate->rank)) estimate->rank = rank;
    estimate->is_banned |= rank > 0 && filter->banned;
  }
}

uint32_t pws_rank(const pws_policy *policy, const pws_password *password) {
  pws_estimate estimate = {0};
  look_up(&estimate, policy, password, false);
  return estimate.rank;
}

/* The most that a listed password can cost: log2 of its rank, plus what its capitals add. */
static uint32_t ceiling_for(const pws_scan *scan, uint32_t rank) {
  if (scan->question->evidence.breached || scan->question->banned) rank = 1;
  if (rank == 0 || scan->text.size == 0) return PWS_NO_CEILING;
  uint32_t capitals = pws_capitals_cost(&scan->text, 0, scan->text.size);
  uint32_t lower = PWS_COSTS.capital[PWS_AT_START][PWS_FIRST_LETTER][false];
  uint32_t added = capitals > lower ? capitals - lower : 0;
  return pws_log2(rank, PWS_COST_FRACTION) +
         (added < PWS_LEAKED_CAPITALS_COST ? added : PWS_LEAKED_CAPITALS_COST);
}

/* Prices the password as one part repeated `rounds` times, and keeps that if it is the cheapest. */
static void try_rounds(pws_estimate *best, estimator *e, pws_question question, uint32_t rounds) {
  pws_password *part = &question.password;
  uint32_t rank = best->rank, repeat = 0;
  if (rounds > 1) {
    part->exact_size /= rounds;
    part->folded_size /= rounds;
    repeat =
        PWS_COSTS.follows[false][PWS_AFTER_WORD][PWS_MATCH_REPEAT] + pws_count_cost(rounds - 1);
    if (repeat >= best->cost) return;
    question.evidence.cleared = false;
    rank = pws_rank(e->policy, part);
  }
  pws_node *nodes = e->nodes;
  pws_scan scan;
  pws_step last;
  pws_scan_start(&scan, e->policy, &question, nodes + part->folded_size + 1);
  uint32_t cover = pws_search(&last, nodes, &scan, ceiling_for(&scan, rank));
  uint32_t cost = pws_blend_networks(&scan, cover);
  if (rounds == 1) best->whole_quote = scan.whole_quote;
  if (!e->rest.folded) pws_take_out_terms(&e->rest, e->rest_room, &scan, nodes, last);
  if (cost + repeat >= best->cost) return;
  best->cost = cost + repeat;
  best->quote = pws_quote_in(last, nodes, &scan.text);
  if (e->explanation) pws_explain(e->explanation, last, nodes, &scan, cost, rounds, repeat);
}

static bool has_rounds(const uint8_t *bytes, size_t size, size_t rounds) {
  return size % rounds == 0 && memcmp(bytes, bytes + size / rounds, size - size / rounds) == 0;
}

/* Tries each way to cut the password into equal parts. The search finds repeats too, but it knows
 * neither the rank of a part nor its network cost. */
static void try_every_count(pws_estimate *best, estimator *e, const pws_question *question) {
  const pws_password *password = &question->password;
  size_t size = password->folded_size;
  try_rounds(best, e, *question, 1);
  for (size_t part = size / 2; part > 0; part--) {
    if (password->folded[part] == *password->folded && size % part == 0 &&
        has_rounds(password->folded, size, size / part) &&
        has_rounds(password->exact, password->exact_size, size / part)) {
      try_rounds(best, e, *question, (uint32_t)(size / part));
    }
  }
}

/* Not inlined, so that the caller can wipe the stack that it used. */
__attribute__((noinline)) pws_estimate pws_estimate_cost(const pws_policy *policy,
                                                         const pws_question *question,
                                                         pws_password composed, void *work,
                                                         pws_explanation *explanation) {
  pws_estimate best = {.cost = UINT32_MAX}, rest = best;
  look_up(&best, policy, &question->password, question->evidence.cleared);
  if (composed.exact_size != question->password.exact_size ||
      memcmp(composed.exact, question->password.exact, composed.exact_size) != 0)
    look_up(&best, policy, &composed, question->evidence.cleared);

  size_t size = composed.folded_size;
  estimator e = {
      policy, work, (pws_node *)((uint8_t *)work + pws_rest_room(size)), explanation, {0}};
  pws_question asked = *question;
  asked.password = composed;
  try_every_count(&best, &e, &asked);
  if (e.rest.folded) {
    asked.password = e.rest;
    e.explanation = NULL;
    look_up(&rest, policy, &e.rest, false);
    /* The work area cannot hold a longer text. The rest can be longer only if it is not UTF-8. */
    bool fits = e.rest.folded_size < size;
    if (fits) try_every_count(&rest, &e, &asked);
    best.is_banned |= !fits || rest.cost < PWS_STRONG_COST;
  }
  pws_wipe(work, pws_check_work_size(size));
  return best;
}
