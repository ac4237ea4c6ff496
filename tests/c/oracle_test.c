/* The estimate is the cheapest cover: an oracle that tries every cover agrees with the search. The
 * oracle's filters have no index, and its matchers no budget. The search's have both. */
#include <glob.h>

#include "estimate/search/search.h"
#include "estimate/terms/terms.h"
#include "files.h"
#include "pwsieve/text.h"

enum { MOST_FILTERS = 32, LONGEST = 96, MOST_MATCHES = 4096, LONGEST_BY_FORCE = 7 };

static const char *const FRAGMENTS[] = {
    "a",        "Q",      "7",      "!",      " ",     "-",      "é",    "я",    "한",    "密码",
    "😀",        "❤️", "pass",   "Word",   "p@ss",  "w0rd",   "love", "I",    "the",   "drows",
    "1987",     "0412",   "123",    "abc",    "zaq1",  "aaa",    "XXXX", "a1b2", "vv",    "+1 415",
    "Marlow",   "qu1nce", "пароль", "gfhjkm", "chien", "hasło",  "καλη", "سلام", "liver", "pool",
    "sunshnie", "((",     ")",      "May",    "3:16",  "sdfsdf",
};

/* Every match in the text, by where it begins. */
static pws_match matches[LONGEST][MOST_MATCHES];
static size_t counts[LONGEST];
static pws_scan scan;
static pws_filter filters[MOST_FILTERS], indexed[MOST_FILTERS];

static void collect(void *taker, const pws_match *match) {
  EXPECT(match->from == *(uint32_t *)taker && match->to > match->from);
  EXPECT(match->to == scan.text.size || pws_letter_at(&scan.text, match->to)->from == match->to);
  EXPECT(counts[match->from] < MOST_MATCHES);
  matches[match->from][counts[match->from]++] = *match;
}

static uint32_t kind_cost(uint32_t at, uint32_t state, pws_match_kind kind) {
  return PWS_COSTS.follows[scan.text.positions[at].is_separated][state][kind];
}

/* The least cost from here to the end. With no `memory`, it walks every cover, one by one. */
// NOLINTNEXTLINE(misc-no-recursion): covers are at most as deep as the text is long
static uint32_t cheapest(uint32_t at, uint32_t state, uint32_t (*memory)[PWS_STATES]) {
  if (at == scan.text.size) return kind_cost(at, state, PWS_MATCH_END);
  if (memory && memory[at][state]) return memory[at][state];
  uint32_t least = UINT32_MAX;
  for (const pws_match *match = matches[at]; match < matches[at] + counts[at]; match++) {
    uint32_t cost = kind_cost(at, state, match->kind) + match->cost +
                    cheapest(match->to, pws_state_after(match->kind, match->from), memory);
    if (cost < least) least = cost;
  }
  if (memory) memory[at][state] = least;
  return least;
}

/* Each step back is over a match that a matcher gave, and together they cost what the search said.
 */
static void expect_path(pws_step step, const pws_node *nodes, uint32_t cost) {
  cost -= kind_cost(step.at, step.state, PWS_MATCH_END);
  while (step.at > 0) {
    pws_match taken = pws_step_back(&step, nodes, &scan.text);
    uint32_t own = taken.cost - kind_cost(step.at, step.state, taken.kind);
    const pws_match *match = matches[step.at], *end = match + counts[step.at];
    while (match < end &&
           !(match->to == taken.to && match->kind == taken.kind && match->cost == own))
      match++;
    EXPECT(match < end);
    cost -= taken.cost;
  }
  EXPECT(cost == 0 && step.state == PWS_AT_FIRST);
}

/* Says whether the text was short enough for brute force. */
static bool compare(size_t filter_count, const char *text, bool has_hints) {
  static const char CONTEXT[] = "marlow quince\nдмитрий\n1987-04-12\n",
                    PREVIOUS[] = "password1987!";
  uint8_t *folded = NULL;
  size_t size = 0;
  EXPECT(pws_fold(&folded, &size, (const uint8_t *)text, strlen(text)) == PWS_OK && size < LONGEST);
  pws_question question = {
      {(const uint8_t *)text, strlen(text), folded, size},
      {.context = (const uint8_t *)CONTEXT, .context_size = has_hints ? strlen(CONTEXT) : 0},
      (const uint8_t *)PREVIOUS,
      has_hints ? strlen(PREVIOUS) : 0,
      false};
  void *work = malloc(pws_scan_work_size(size));
  EXPECT(work);
  pws_policy policy = {.filters = filters, .filter_count = filter_count};
  pws_scan_start(&scan, &policy, &question, work, false);
  pws_scan_ahead(&scan, PWS_NO_CEILING);

  for (uint32_t at = 0; at < scan.text.size; at++) {
    counts[at] = 0;
    scan.take = collect;
    scan.taker = &at;
    if (pws_letter_at(&scan.text, at)->from == at) pws_find_matches(&scan, at);
  }
  uint32_t memory[LONGEST][PWS_STATES] = {0};
  bool by_force = scan.text.size <= LONGEST_BY_FORCE;
  uint32_t least = cheapest(0, PWS_AT_FIRST, by_force ? NULL : memory);

  policy.filters = indexed;
  const uint32_t ceilings[] = {PWS_NO_CEILING, least + 1, least / 2};
  for (size_t i = 0; i < sizeof ceilings / sizeof *ceilings; i++) {
    static pws_node nodes[LONGEST + 1];
    pws_step last;
    pws_scan_start(&scan, &policy, &question, work, false);
    bool is_under = least < ceilings[i];
    EXPECT(pws_search(&last, nodes, &scan, ceilings[i]) == (is_under ? least : ceilings[i]));
    if (is_under) expect_path(last, nodes, least);
  }
  free(work);
  pws_fold_free(folded, size);
  return by_force;
}

int main(void) {
  uint8_t *files[MOST_FILTERS];
  void *indexes[MOST_FILTERS];
  glob_t paths;
  EXPECT(glob("filters/presets/standard.pwsf", 0, NULL, &paths) == 0);
  EXPECT(glob("filters/languages/*.pwsf", GLOB_APPEND, NULL, &paths) == 0);
  EXPECT(paths.gl_pathc < MOST_FILTERS);
  for (size_t i = 0; i < paths.gl_pathc; i++) {
    size_t size = 0;
    files[i] = test_read_file(paths.gl_pathv[i], &size);
    EXPECT(pws_filter_open(&filters[i], files[i], size) == PWS_OK);
  }

  static uint8_t terms[2 * PWS_TERM_ROOM];
  void *work = malloc(pws_text_work_size(LONGEST));
  EXPECT(work);
  size_t terms_size = pws_terms_add(terms, 0, (const uint8_t *)"pool", 4, work);
  terms_size = pws_terms_add(terms, terms_size, (const uint8_t *)"marlow", 6, work);
  free(work);
  pws_terms_open(&filters[paths.gl_pathc], terms, terms_size);

  for (size_t i = 0; i <= paths.gl_pathc; i++) {
    indexed[i] = filters[i];
    size_t size = pws_filter_index_size(&indexed[i]);
    indexes[i] = size > 0 ? malloc(size) : NULL;
    pws_filter_index(&indexed[i], indexes[i]);
  }
  EXPECT(indexes[0] && indexes[paths.gl_pathc]);

  uint32_t by_force = 0;
  for (uint32_t trial = 0; trial < 3000; trial++) {
    char text[LONGEST] = "";
    for (uint64_t left = 1 + test_random() % 7, size = 0; left > 0; left--) {
      const char *fragment = FRAGMENTS[test_random() % (sizeof FRAGMENTS / sizeof *FRAGMENTS)];
      size += (size_t)snprintf(text + size, sizeof text - size, "%s", fragment);
    }
    const size_t filter_counts[] = {0, 1, paths.gl_pathc + 1}; /* none, the preset, and all */
    if (compare(filter_counts[trial % 3], text, trial % 2)) by_force++;
  }
  EXPECT(by_force > 500);
  for (size_t i = 0; i < paths.gl_pathc; i++) free(files[i]);
  for (size_t i = 0; i <= paths.gl_pathc; i++) free(indexes[i]);
  globfree(&paths);
  return 0;
}
