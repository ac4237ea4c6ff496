#include "estimate/search/estimate.h"

#include "estimate/search/blend.h"

enum { LONGEST_ENDING = 8 }; /* in bytes, after a password that is typed several times */
enum { UNLISTED = 0 };       /* in place of a rank */

#define NO_REPEAT UINT32_MAX /* in place of a cost */

size_t pws_check_work_size(size_t folded_size) {
  return (folded_size + 1) * sizeof(pws_node) + pws_scan_work_size(folded_size);
}

PWS_INLINE const uint8_t *key_for(const pws_filter *filter, const pws_password *password) {
  return filter->header.folding == PWS_FOLDING_NONE ? password->exact : password->folded;
}

PWS_INLINE size_t size_for(const pws_filter *filter, const pws_password *password) {
  return filter->header.folding == PWS_FOLDING_NONE ? password->exact_size : password->folded_size;
}

bool pws_has(const pws_policy *policy, const pws_password *password) {
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    if (pws_filter_has(filter, key_for(filter, password), size_for(filter, password))) return true;
  }
  return false;
}

static uint32_t better_rank(uint32_t a, uint32_t b) {
  if (a == UNLISTED) return b;
  return b == UNLISTED ? a : pws_min(a, b);
}

/* Sets the ranks, and whether a banned list has the password. Only those lists are asked about one
 * that the caller has cleared. */
static void look_up(pws_estimate *estimate, const pws_policy *policy, const pws_password *password,
                    bool is_cleared) {
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_filter *filter = &policy->filters[i];
    if (is_cleared && !filter->banned) continue;
    uint32_t rank = pws_filter_rank(filter, key_for(filter, password), size_for(filter, password));
    if (rank == UNLISTED) continue;
    estimate->rank = better_rank(estimate->rank, rank);
    if (filter->header.kind == PWS_KIND_PACK)
      estimate->preset_rank = better_rank(estimate->preset_rank, rank);
    if (filter->banned) estimate->is_banned = true;
  }
}

uint32_t pws_rank(const pws_policy *policy, const pws_password *password) {
  pws_estimate estimate = {0};
  look_up(&estimate, policy, password, false);
  return estimate.rank;
}

/* The most that a password can cost. That is nothing if it is empty and, if it is listed, log2 of
 * its rank plus what its capitals add. */
static uint32_t ceiling_for(const pws_scan *scan, uint32_t rank) {
  if (scan->text.size == 0) return 0;
  if (scan->question->evidence.breached || scan->question->banned) rank = 1;
  if (rank == UNLISTED) return PWS_NO_CEILING;
  uint32_t capitals = pws_capitals_cost(&scan->text, 0, scan->text.size);
  uint32_t in_lower_case = PWS_COSTS.capital[PWS_AT_START][PWS_FIRST_LETTER][false];
  return pws_one_of(rank) + pws_min(pws_excess(capitals, in_lower_case), PWS_LEAKED_CAPITALS_COST);
}

/* Sets the cost and the cover. A term is free in every cover, and so a ban does not depend on which
 * cover is cheapest. */
static void price(pws_estimate *e, const pws_policy *policy, void *work, bool is_explained,
                  uint32_t as_repeat) {
  e->nodes = work;
  void *after_nodes = e->nodes + e->question.password.folded_size + 1;
  pws_scan_start(&e->scan, policy, &e->question, after_nodes, is_explained);
  uint32_t ceiling = ceiling_for(&e->scan, e->rank);
  uint32_t cover =
      pws_search(&e->last, e->nodes, &e->scan, is_explained ? PWS_NO_CEILING : ceiling);
  uint32_t cost = pws_blend_networks(&e->scan, cover, ceiling);
  if (e->scan.holds_term && cost < PWS_STRONG_COST) e->is_banned = true;
  e->cost = pws_min(cost, as_repeat);
}

/* If the text is so many equal parts and then an ending, leaves out all the parts but one. */
static bool drop_repeats(const uint8_t **text, size_t *size, size_t parts, size_t ending) {
  if (*size <= ending || (*size - ending) % parts > 0) return false;
  size_t part = (*size - ending) / parts, repeats = (parts - 1) * part;
  if (memcmp(*text, *text + part, repeats) != 0) return false;
  *text += repeats;
  *size -= repeats;
  return true;
}

/* A password that is typed several times costs no more than once and the count, and stays banned.
 * The search finds repeats too, but it knows neither a part's rank nor its network cost. Of the
 * ways to leave an ending over, only that with the shortest part is tried. */
// NOLINTNEXTLINE(misc-no-recursion): one deep, as the shortest whole part has no whole parts
static uint32_t cost_as_repeat(pws_estimate *whole, const pws_policy *policy, void *work) {
  const uint8_t *folded = whole->question.password.folded;
  size_t size = whole->question.password.folded_size, longest_ending = LONGEST_ENDING;
  uint32_t least = NO_REPEAT;
  bool has_had_whole_parts = false;
  for (size_t part = 1; part <= size / 2; part++) {
    if (folded[part] != folded[0] || size % part > longest_ending) continue;
    size_t parts = size / part, ending = size % part;
    pws_estimate once = {.question = whole->question};
    pws_password *password = &once.question.password;
    if (!drop_repeats(&password->folded, &password->folded_size, parts, ending) ||
        !drop_repeats(&password->exact, &password->exact_size, parts, ending)) {
      continue;
    }
    once.question.evidence.cleared = false;
    look_up(&once, policy, password, false);
    uint32_t once_as_repeat = NO_REPEAT;
    if (ending > 0) {
      longest_ending = 0;
    } else if (!has_had_whole_parts) { /* the shortest may itself be a repeat with an ending */
      has_had_whole_parts = true;
      once_as_repeat = cost_as_repeat(&once, policy, work);
    }
    price(&once, policy, work, false, once_as_repeat);
    if (once.is_banned) whole->is_banned = true;
    uint32_t repeat_cost = PWS_COSTS.follows[PWS_UNSEPARATED][PWS_AFTER_WORD][PWS_MATCH_REPEAT] +
                           pws_count_cost((uint32_t)parts - 1);
    least = pws_min(least, once.cost + repeat_cost);
  }
  return least;
}

void pws_estimate_cost(pws_estimate *estimate, const pws_policy *policy,
                       const pws_question *question, pws_password composed, void *work,
                       bool is_explained) {
  *estimate = (pws_estimate){.is_banned = question->banned, .question = *question};
  estimate->question.password = composed;
  const pws_password *typed = &question->password;
  bool is_typed_so = composed.exact_size == typed->exact_size &&
                     memcmp(composed.exact, typed->exact, composed.exact_size) == 0;
  look_up(estimate, policy, typed, question->evidence.cleared);
  if (!is_typed_so) look_up(estimate, policy, &composed, question->evidence.cleared);

  uint32_t as_repeat = cost_as_repeat(estimate, policy, work); /* first, as it uses the work area */
  price(estimate, policy, work, is_explained, as_repeat);
}
