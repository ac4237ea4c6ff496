#include "estimate/match/kept.h"
#include "estimate/match/matchers.h"

enum {
  PLAIN = 1 << PWS_PLAIN,
  SIMPLIFIED = 1 << PWS_SIMPLIFIED,
  UNSTUTTERED = 1 << PWS_UNSTUTTERED,
};

/* clang-format off */
static const struct {
  pws_matcher *match;
  uint32_t readings; /* a mask of those that it runs on */
} MATCHERS[] = {
    {pws_match_characters,       PLAIN},
    {pws_match_unlisted_words,   PLAIN},
    {pws_match_dates,            PLAIN},
    {pws_match_verses,           PLAIN},
    {pws_match_phones,           PLAIN},
    {pws_match_stutters,         UNSTUTTERED},
    {pws_match_few_characters,   PLAIN},
    {pws_match_repeats,          PLAIN | SIMPLIFIED},
    {pws_match_mirrors,          PLAIN},
    {pws_match_sequences,        PLAIN | SIMPLIFIED | UNSTUTTERED},
    {pws_match_walks,            PLAIN | SIMPLIFIED | UNSTUTTERED},
    {pws_match_mashes,           PLAIN | SIMPLIFIED},
    {pws_match_digit_keys,       PLAIN},
    {pws_match_entries,          PLAIN}, /* and goes on to all the others itself */
    {pws_match_reversed_entries, PLAIN},
    {pws_match_kept,             PLAIN},
};
/* clang-format on */

size_t pws_scan_work_size(size_t folded_size) {
  return sizeof(pws_calendar) + folded_size * (sizeof(pws_kept) + sizeof(pws_sight)) +
         pws_text_work_size(folded_size);
}

void pws_scan_start(pws_scan *scan, const pws_policy *policy, const pws_question *question,
                    void *work, bool is_explained) {
  size_t size = question->password.folded_size;
  pws_calendar *calendar = work;
  *scan = (pws_scan){.policy = policy, .question = question, .kept = (pws_kept *)(calendar + 1)};
  pws_sight *sights = (pws_sight *)(scan->kept + size);
  if (is_explained) scan->sights = memset(sights, 0, size * sizeof *sights);
  pws_read_text(&scan->text, &question->password, sights + size);
  memset(scan->kept, 0, scan->text.size * sizeof *scan->kept);
  if (question->evidence.context_size + question->previous_size > 0)
    pws_find_quotes(scan, calendar);
  if (question->previous_size > 0) pws_find_edits(scan);
}

void pws_scan_ahead(pws_scan *scan, uint32_t ceiling) {
  scan->budget = (int32_t)ceiling;
  pws_find_typos(scan);
}

/* A reading is skipped if it changes nothing from here on: an earlier one has the same matches. */
void pws_find_matches(pws_scan *scan, uint32_t at) {
  uint32_t present = 0;
  for (uint32_t mask = scan->text.filled; mask; mask &= mask - 1) {
    const pws_reading *reading = &scan->text.readings[__builtin_ctz(mask)];
    const pws_letter *here = at > 0 ? scan->cursors[reading->kind] : reading->letters;
    while (here < reading->end && here->from < at) here++;
    scan->cursors[reading->kind] = here;
    if (here < reading->end && here->from == at && here->next_change < PWS_NO_CHANGE)
      present |= mask & -mask;
  }
  scan->present = present;
#pragma GCC unroll 16
  for (size_t i = 0; i < sizeof MATCHERS / sizeof *MATCHERS; i++) {
    for (uint32_t mask = MATCHERS[i].readings & present; mask; mask &= mask - 1) {
      int kind = __builtin_ctz(mask);
      MATCHERS[i].match(scan, &scan->text.readings[kind], scan->cursors[kind]);
    }
  }
}

void pws_offer(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
               const pws_letter *last, pws_match_kind kind, uint32_t cost) {
  if (last->to == 0) return;
  pws_match match = {first->from, last->to, cost, kind, PWS_KINDS[kind].piece};
  uint32_t length = match.to - match.from;
  if (scan->sights && match.piece == PWS_PIECE_WORD && length < 32)
    scan->sights[match.from].word_lengths[pws_is_leet(reading->kind)] |= 1U << length;
  scan->take(scan->taker, &match);
}

void pws_offer_pattern(const pws_scan *scan, const pws_letter *start, const pws_letter *first,
                       const pws_letter *last, pws_match_kind kind, uint32_t cost) {
  if (last->to == 0) return;
  pws_match match = {first->from, last->to, cost, kind,
                     start ? PWS_KINDS[kind].piece : PWS_PIECE_LIKELY};
  if (start && scan->sights) {
    pws_match *seen = &scan->sights[start->from].pattern;
    if (match.to > seen->to || (match.to == seen->to && cost < seen->cost)) *seen = match;
  }
  scan->take(scan->taker, &match);
}

uint32_t pws_reading_cost(const pws_reading *reading) {
  if (pws_is_leet(reading->kind)) return pws_leet_cost();
  return PWS_COSTS.disguise[reading->kind == PWS_UNSTUTTERED ? PWS_STUTTERED : PWS_UNDISGUISED];
}

uint32_t pws_disguise_cost(const pws_reading *reading, const pws_letter *first,
                           const pws_letter *last) {
  return pws_reading_cost(reading) + last->after - first->before;
}

uint32_t pws_letters_cost(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
                          const pws_letter *last) {
  if (last->to == 0) return 0;
  return pws_disguise_cost(reading, first, last) +
         pws_capitals_cost(&scan->text, first->from, last->to);
}
