/* Fits the estimator's costs: fit FILE... < SAMPLES > HEADER
 *
 * This is Viterbi re-estimation. Find each sample's cheapest cover, count how often each option of
 * each choice was taken, make the costs those of the counts, and go round again. It starts from
 * even odds, and the FILEs are lists that were chosen at even odds, so it never sees its own past
 * results. All of it is in integers, and so gives the same bytes anywhere. */
#include "costs.h"

#include "../files.h"
#include "estimate/search/blend.h"
#include "estimate/search/search.h"
#include "samples.h"

enum {
  MAX_FILTERS = 4,
  ROUNDS = 8,
  FULL_ROUNDS = 2, /* the last ones. The others see a quarter of the samples */
  SAMPLES = 240000,
  AS_GOOD_ONE_IN = 4000, /* of the most wins: a weight that loses no more is as good */
  PROBED_ONE_IN = 17,    /* count_by_probing is slow, so it sees only some samples */
};

static pws_filter filters[MAX_FILTERS];
static pws_policy lists = {.filters = filters};
static uint32_t counts[COST_COUNT];

static pws_node nodes[LONGEST_SAMPLE + 1];
static pws_scan scan;

static uint32_t search(pws_step *last, const sample *s) {
  static void *work;
  if (!work) work = allocate(pws_scan_work_size(LONGEST_SAMPLE));
  static pws_question question;
  question = (pws_question){.password = {s->exact, s->size, s->folded, s->size}};
  static const pws_policy NO_LISTS;
  pws_scan_start(&scan, s->is_without_lists ? &NO_LISTS : &lists, &question, work, false);
  return pws_search(last, nodes, &scan, PWS_NO_CEILING);
}

static void count_kinds(pws_step step) {
  pws_match_kind next = PWS_MATCH_END;
  while (true) {
    counts[follows_at(scan.text.positions[step.at].is_separated, step.state, next)]++;
    if (step.at == 0) return;
    next = pws_step_back(&step, nodes, &scan.text).kind;
  }
}

/* Counts how often the sample's cover pays each cost from `first` to `end`, so that no matcher has
 * to report it. Raising a cost by one raises the total by that count. Most costs are not paid at
 * all, so this raises a range of them at once, and halves the ranges that change the total. */
// NOLINTNEXTLINE(misc-no-recursion): each call halves the range
static void count_by_probing(const sample *s, uint32_t cost, size_t first, size_t end) {
  uint8_t *costs = (uint8_t *)&PWS_COSTS;
  pws_step last;
  for (size_t i = first; i < end; i++) costs[i]++;
  uint32_t rise = search(&last, s) - cost;
  for (size_t i = first; i < end; i++) costs[i]--;
  if (end - first == 1) {
    counts[first] += rise;
  } else if (rise > 0) {
    count_by_probing(s, cost, first, (first + end) / 2);
    count_by_probing(s, cost, (first + end) / 2, end);
  }
}

/* No sample has a context or a term. A context match stands where a word does: see choices.h. A
 * term is free, and so is the end after one. */
static void price_context_and_terms(void) {
  for (uint32_t is_separated = 0; is_separated < 2; is_separated++) {
    PWS_COSTS.follows[is_separated][PWS_AT_FIRST][PWS_MATCH_END] = 0;
    for (pws_state state = 0; state < PWS_STATES; state++) {
      uint8_t *costs = PWS_COSTS.follows[is_separated][state];
      uint8_t password = costs[PWS_MATCH_PASSWORD], word = costs[PWS_MATCH_WORD];
      for (pws_match_kind kind = 0; kind < PWS_MATCH_KINDS; kind++) {
        if (PWS_KINDS[kind].is_from_caller) costs[kind] = password < word ? password : word;
      }
      costs[PWS_MATCH_TERM] = 0;
    }
  }
}

static void fit_choices(uint32_t round) {
  uint64_t total = 0;
  uint32_t size = round < ROUNDS - FULL_ROUNDS ? SAMPLES / 4 : SAMPLES;
  memset(counts, 0, sizeof counts);
  for (uint32_t i = 0; i < size; i++) {
    sample s = samples_draw(i);
    pws_step last;
    uint32_t cost = search(&last, &s);
    total += cost;
    count_kinds(last);
    if (i % PROBED_ONE_IN == 0) count_by_probing(&s, cost, sizeof PWS_COSTS.follows, COST_COUNT);
  }
  costs_set(counts);
  price_context_and_terms();
  fprintf(stderr, "round %u: %.3f bits a sample\n", round + 1, (double)total / PWS_BIT / size);
}

static void estimate_at_each_weight(uint32_t costs[PWS_WHOLE_WEIGHT + 1], const sample *s) {
  pws_step last;
  uint32_t cover = search(&last, s);
  for (size_t weight = 0; weight <= PWS_WHOLE_WEIGHT; weight++) {
    PWS_COSTS.network_weight = (uint8_t)weight;
    costs[weight] = pws_blend_networks(&scan, cover, PWS_NO_CEILING);
  }
}

/* The weight that most often finds a sample cheaper than a generated password of its shape. */
static void fit_network_weight(void) {
  enum { TIE = 1, WIN = 2 };
  uint32_t wins[PWS_WHOLE_WEIGHT + 1] = {0};
  uint32_t real[PWS_WHOLE_WEIGHT + 1], generated[PWS_WHOLE_WEIGHT + 1];
  for (uint32_t i = 0; i < SAMPLES; i++) {
    sample s = samples_draw(i), twin = samples_scramble(s, i);
    if (s.is_without_lists || s.is_near_miss) continue;
    estimate_at_each_weight(real, &s);
    estimate_at_each_weight(generated, &twin);
    for (size_t w = 0; w <= PWS_WHOLE_WEIGHT; w++) {
      if (real[w] < generated[w]) wins[w] += WIN;
      if (real[w] == generated[w]) wins[w] += TIE;
    }
  }
  uint32_t most = 0;
  for (size_t w = 0; w <= PWS_WHOLE_WEIGHT; w++) most = pws_max(most, wins[w]);
  /* The top is flat and noisy, so this takes the middle of the weights that are as good. */
  size_t low = 0, high = PWS_WHOLE_WEIGHT;
  while (wins[low] < most - most / AS_GOOD_ONE_IN) low++;
  while (wins[high] < most - most / AS_GOOD_ONE_IN) high--;
  PWS_COSTS.network_weight = (uint8_t)((low + high) / 2);
}

int main(int argc, char **argv) {
  require(argc > 1 && argc - 1 <= MAX_FILTERS, "usage: fit FILE... < SAMPLES > HEADER");
  for (int i = 1; i < argc; i++) load_filter(&filters[lists.filter_count++], argv[i]);
  samples_read(stdin, &lists);
  for (uint32_t round = 0; round < ROUNDS; round++) fit_choices(round);
  fit_network_weight();
  costs_print();
  require(fflush(stdout) == 0, "cannot write");
  return 0;
}
