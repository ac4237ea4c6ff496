#include "estimate/match/matchers.h"
#include "estimate/match/stored.h"

enum {
  PLAIN = 1 << PWS_PLAIN,
  SIMPLIFIED = 1 << PWS_SIMPLIFIED,
  UNSTUTTERED = 1 << PWS_UNSTUTTERED,
};

/* clang-format off */
static const struct {
  pws_matcher *match;
  pws_bitset readings; /* that it runs on */
} MATCHERS[] = {
    {pws_match_characters,       PLAIN},
    {pws_match_unlisted_words,   PLAIN},
    {pws_match_dates,            PLAIN},
    {pws_match_bible_verses,     PLAIN},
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
    {pws_match_stored,           PLAIN},
};
/* clang-format on */

/* The work area holds these, in this order. */
size_t pws_scan_work_size(size_t folded_size) {
  return sizeof(pws_calendar) + folded_size * (sizeof(pws_stored) + sizeof(pws_note)) +
         pws_text_work_size(folded_size);
}

void pws_scan_start(pws_scan *scan, const pws_policy *policy, const pws_question *question,
                    void *work, bool is_explained) {
  size_t size = question->password.folded_size;
  pws_calendar *calendar = work;
  pws_stored *stored = (pws_stored *)(calendar + 1);
  pws_note *notes = (pws_note *)(stored + size);
  *scan = (pws_scan){.policy = policy, .question = question, .stored = stored};
  if (is_explained) scan->notes = memset(notes, 0, size * sizeof *notes);
  pws_read_text(&scan->text, &question->password, notes + size);
  memset(stored, 0, scan->text.size * sizeof *stored);
  if (question->evidence.context_size > 0 || question->previous_size > 0)
    pws_find_context(scan, calendar);
  if (question->previous_size > 0) pws_find_edits(scan);
}

void pws_scan_ahead(pws_scan *scan, uint32_t ceiling) {
  scan->budget = (int32_t)ceiling;
  pws_find_typos(scan);
}

/* A reading is skipped if it changes nothing from here on: a simpler one has the same matches. */
static void move_cursors(pws_scan *scan, uint32_t at) {
  scan->live_readings = 0;
  for (pws_bitset kinds = scan->text.made_readings; kinds;) {
    pws_reading_kind kind = pws_bitset_pop(&kinds);
    const pws_reading *reading = &scan->text.readings[kind];
    const pws_letter *here = at > 0 ? scan->cursors[kind] : reading->letters;
    while (here < reading->end && here->from < at) here++;
    scan->cursors[kind] = here;
    if (here < reading->end && here->from == at && here->change_distance < PWS_NO_CHANGE)
      pws_bitset_add(&scan->live_readings, kind);
  }
}

void pws_find_matches(pws_scan *scan, uint32_t at) {
  move_cursors(scan, at);
  pws_bitset live = scan->live_readings;
#pragma GCC unroll 16
  for (size_t i = 0; i < sizeof MATCHERS / sizeof *MATCHERS; i++) {
    for (pws_bitset kinds = MATCHERS[i].readings & live; kinds;) {
      pws_reading_kind kind = pws_bitset_pop(&kinds);
      MATCHERS[i].match(scan, &scan->text.readings[kind], scan->cursors[kind]);
    }
  }
}

void pws_offer(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
               const pws_letter *last, pws_match_kind kind, uint32_t cost) {
  if (!pws_ends_character(last)) return;
  pws_match match = {first->from, last->to, cost, kind, PWS_KINDS[kind].piece};
  uint32_t length = match.to - match.from;
  if (scan->notes && match.piece == PWS_PIECE_WORD && length < PWS_BITSET_SIZE)
    pws_bitset_add(&scan->notes[match.from].word_lengths[pws_is_leet(reading->kind)], length);
  scan->take(scan->taker, &match);
}

void pws_offer_pattern(const pws_scan *scan, const pws_letter *start, const pws_letter *first,
                       const pws_letter *last, pws_match_kind kind, uint32_t cost) {
  if (!pws_ends_character(last)) return;
  pws_match match = {first->from, last->to, cost, kind,
                     start ? PWS_KINDS[kind].piece : PWS_PIECE_LIKELY};
  if (start && scan->notes) {
    pws_match *seen = &scan->notes[start->from].pattern;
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
  return pws_reading_cost(reading) + pws_changes_cost(first, last);
}

uint32_t pws_letters_cost(const pws_scan *scan, const pws_reading *reading, const pws_letter *first,
                          const pws_letter *last) {
  if (!pws_ends_character(last)) return 0;
  return pws_disguise_cost(reading, first, last) +
         pws_capitals_cost(&scan->text, first->from, last->to);
}
