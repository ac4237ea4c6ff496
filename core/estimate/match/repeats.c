/* Repeats and sequences. Each is a continuation of the text: every letter of it follows from the
 * one a fixed distance before it.
 *
 *     distance  step               earlier text, then [the continuation]
 *     8         none               password[password]
 *     5         none, but a change pass1[pass2pass3]
 *     1         +1 in the alphabet a[bcdefg]
 *     2         +1, -1 by turns    az[bycxdw]
 *     4         one key right      1qaz[2wsx3edc]
 *     4         none, with Shift   1qaz[!QAZ]
 *
 * A continuation copies capitals too. It may begin a few letters late, as in liverpool[iverpool],
 * where the word has used up the first l. */
#include "estimate/match/matchers.h"

enum {
  SHORTEST = 2,
  MOST_LATE = 3,
  MOST_CHANGES = 8,
  FARTHEST_STEP = 4,   /* the greatest distance of a sequence... */
  FARTHEST_START = 20, /* ...unless it is all the text so far */
  NO_STEP = 1 << 24,   /* more than any that there is */
};

typedef struct {
  pws_match_kind kind;
  uint32_t scale, distance;
  int32_t steps[2]; /* by turns */
} rule;

/* For the continuation's letter of this index. */
PWS_INLINE int32_t expected_step(const rule *r, uint32_t index) { return r->steps[index % 2]; }

PWS_INLINE bool is_at_most_one(int32_t step) { return step >= -1 && step <= 1; }

static uint32_t place_on(uint32_t scale, const pws_letter *letter) {
  if (scale != PWS_ALPHABETICAL) return letter->places[scale] % PWS_SHIFTED;
  return pws_is_ascii(letter->code) ? letter->code : pws_alphabet_place(letter->code);
}

/* To a letter from the one `distance` before it. */
static int32_t step_to(const pws_letter *letter, const rule *r) {
  const pws_letter *source = letter - r->distance;
  if (letter->code == source->code) return 0;
  if (r->kind == PWS_MATCH_REPEAT) return NO_STEP;
  uint32_t place = place_on(r->scale, letter);
  int32_t step = (int32_t)(place - place_on(r->scale, source));
  if (pws_is_digit(source->code) && pws_is_digit(letter->code)) { /* they go round */
    if (step == -9) return 1;
    if (step == 9) return -1;
  }
  bool is_variant = step == 0 && r->scale == PWS_ALPHABETICAL; /* as ñ is of n */
  return place == PWS_NO_KEY || is_variant ? NO_STEP : step;
}

/* What a repeat may do to a counter: add 1 to 9 to a digit, or 1 to a letter. 0 for all else. */
static uint32_t increment_between(uint32_t before, uint32_t code) {
  if (pws_is_digit(before) && pws_is_digit(code)) return (code + 10 - before) % 10;
  return code == before + 1 ? 1 : 0;
}

/* The letters of a continuation that have not followed its rule. */
typedef struct {
  uint32_t count, cost;
  uint32_t increment; /* of the last, in a repeat */
} changes;

/* Whether the same counter made the same increment in the repeat before. */
static bool keeps_counting(const pws_letter *here, const pws_letter *source, uint32_t distance,
                           uint32_t increment) {
  return source >= here && increment_between((source - distance)->code, source->code) == increment;
}

/* Adds the letter `last`, whose step is not the expected one. False if the continuation ends. */
static bool add_change(changes *c, const rule *r, const pws_letter *here, const pws_letter *last,
                       int32_t step, int32_t expected) {
  if (c->count == MOST_CHANGES) return false;
  bool has_changed = c->count++ > 0;
  if (r->kind != PWS_MATCH_REPEAT) {
    c->cost += PWS_SKIPPED_LETTER_COST;
    return r->kind == PWS_MATCH_SEQUENCE && !pws_is_ascii(last->code) &&
           (step == 2 * expected || step == NO_STEP);
  }
  const pws_letter *source = last - r->distance;
  uint32_t increment = increment_between(source->code, last->code);
  if (increment == 0) return false;
  if (increment != c->increment) { /* then it is one of the other eight */
    c->cost += PWS_COSTS.change[has_changed][PWS_OTHER_CHANGE] + PWS_ONE_OF(8);
  } else if (!keeps_counting(here, source, r->distance, increment)) {
    c->cost += PWS_COSTS.change[has_changed][PWS_SAME_CHANGE];
  }
  c->increment = increment;
  return true;
}

/* The cost of saying where the copied text begins: at the start; at the last word or number, or at
 * the separator before that; or else so many letters back. */
static uint32_t source_cost(const pws_text *text, const pws_reading *reading,
                            const pws_letter *here, uint32_t distance) {
  const pws_letter *source = here - distance;
  if (source == reading->letters) return PWS_COSTS.source[PWS_FROM_START];
  bool is_last_word = distance > 2 && pws_is_boundary(text, source->from);
  for (const pws_letter *next = source + 2; is_last_word && next + 1 < here; next++)
    is_last_word = !pws_is_boundary(text, next->from);
  return is_last_word ? PWS_COSTS.source[PWS_FROM_LAST_WORD]
                      : PWS_COSTS.source[PWS_FROM_ELSEWHERE] + pws_count_cost(distance);
}

/* The cost of saying how long a continuation is. It usually stops after a whole repeat, or where
 * the password is long enough. */
static uint32_t length_cost(uint32_t length, uint32_t distance, bool ends_text) {
  bool is_whole = length % distance == 0;
  uint32_t cost = pws_count_cost(is_whole ? length / distance : length);
  return distance > 1 ? cost + PWS_COSTS.whole_repeats[is_whole || ends_text] : cost;
}

/* Co[co], a[ce] and Tor[rie] are words. So but for aaa and abc, a continuation is clear only if
 * four letters follow its rule, and two more for each that does not. Three are enough of digits,
 * and to repeat three or to move a stroke of three along the keyboard. */
static bool is_clear(const pws_letter *here, const rule *r, uint32_t length, uint32_t changed) {
  if (r->distance == 1 && changed == 0 && is_at_most_one(r->steps[0])) return true;
  bool is_repeat = r->kind == PWS_MATCH_REPEAT;
  if (!is_repeat && here->code == here[1].code) return false; /* aaaa[1111] */
  int32_t way = (int32_t)(place_on(PWS_QWERTY, here + 1) - place_on(PWS_QWERTY, here));
  bool is_stroke = pws_are_neighbours(PWS_QWERTY, way);
  bool needs_three =
      pws_is_digit(here->code) ? r->distance <= 3 : r->distance == 3 && (is_repeat || is_stroke);
  return length >= (needs_three ? 3 : 4) + 2 * changed;
}

/* Whether more than MOST_LATE letters before `here` follow the rule already. */
static bool is_too_late(const pws_reading *reading, const pws_letter *here, const rule *r) {
  uint32_t at = (uint32_t)(here - reading->letters);
  for (uint32_t back = 1; back <= MOST_LATE + 1; back++) {
    if (back + r->distance > at || step_to(here - back, r) != expected_step(r, back)) return false;
  }
  return true;
}

static void offer_continuation(const pws_scan *scan, const pws_reading *reading,
                               const pws_letter *here, const rule *r, uint32_t rule_cost) {
  if (is_too_late(reading, here, r)) return;
  const pws_text *text = &scan->text;
  rule_cost += source_cost(text, reading, here, r->distance);
  bool is_shifted = r->kind == PWS_MATCH_PARALLEL && r->steps[0] == 0 && r->steps[1] == 0;
  /* A user sees a short source as part of the pattern. */
  const pws_letter *start = r->distance <= FARTHEST_STEP ? here - r->distance : here;
  changes c = {.increment = 1};
  uint32_t capitals = 0;
  for (const pws_letter *last = here; last < reading->end; last++) {
    uint32_t length = pws_length(here, last);
    int32_t step = step_to(last, r), expected = expected_step(r, length - 1);
    if (step != expected && !add_change(&c, r, here, last, step, expected)) return;
    bool changes_case = pws_is_capital(text, last) != pws_is_capital(text, last - r->distance);
    bool should_change_case = is_shifted && pws_is_latin(last->code);
    if (changes_case != should_change_case)
      capitals = pws_capitals_cost(text, here->from, last->from + 1);
    if (length < SHORTEST || !pws_ends_character(last)) continue;

    uint32_t cost = rule_cost + c.cost + capitals + pws_changes_cost(here, last) +
                    length_cost(length, r->distance, last + 1 == reading->end);
    if (r->kind == PWS_MATCH_REPEAT) cost += PWS_COSTS.change[c.count > 0][PWS_NO_MORE_CHANGES];
    pws_offer_pattern(scan, is_clear(here, r, length, c.count) ? start : NULL, here, last, r->kind,
                      cost);
  }
}

bool pws_is_repeated(const pws_reading *reading, const pws_letter *here, uint32_t distance,
                     uint32_t count) {
  for (const pws_letter *next = here; count > 0 && next < reading->end; next++, count--) {
    if (next->code != (next - distance)->code) return false;
  }
  return true;
}

/* How many letters before `here`, capitals and all, are repeats of the last `period`. */
static uint32_t repeated_before(const pws_text *text, const pws_letter *here, uint32_t period,
                                uint32_t most) {
  uint32_t size = period;
  for (; size < most; size++) {
    const pws_letter *letter = here - size - 1, *copy = letter + period;
    if (letter->code != copy->code || pws_is_capital(text, letter) != pws_is_capital(text, copy))
      break;
  }
  return size;
}

/* A repeat's first letter may be a counter: a digit that is one up or down. */
static bool may_begin_repeat(uint32_t source, uint32_t code) {
  return pws_is_digit(code) ? is_at_most_one((int32_t)(code - source)) : code == source;
}

/* A continuation is at least two letters, so this and pws_match_sequences first test two, which
 * rules out almost every distance. The repeated part is never itself a repeat: abababab repeats ab,
 * and not abab too. */
void pws_match_repeats(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (reading->end - here < SHORTEST) return;
  uint32_t farthest = pws_min((uint32_t)(here - reading->letters), PWS_FARTHEST_REPEAT);
  uint32_t period = 0, repeated = 0;
  for (uint32_t distance = 1; distance <= farthest; distance++) {
    const pws_letter *source = here - distance;
    if (source[1].code != here[1].code || !may_begin_repeat(source->code, here->code)) continue;
    if (distance <= repeated && distance % period == 0) continue;
    rule r = {PWS_MATCH_REPEAT, PWS_ALPHABETICAL, distance, {0, 0}};
    offer_continuation(scan, reading, here, &r, 0);
    if (distance > repeated && source->code == here->code) {
      period = distance;
      repeated = repeated_before(&scan->text, here, period, farthest);
    }
  }
}

PWS_INLINE uint32_t size_of(int32_t step) { return (uint32_t)(step < 0 ? -step : step); }

/* Besides a step of one: every other letter or key; the next row; the same keys with Shift; and two
 * sequences in turn, of which one may stand still or go backwards. */
static bool is_sequence(const rule *r) {
  int32_t first = r->steps[0], second = r->steps[1];
  if (first != second) return r->distance == 2 && is_at_most_one(first) && is_at_most_one(second);
  return size_of(first) <= 2 || (size_of(first) == PWS_ROW && r->scale != PWS_ALPHABETICAL);
}

/* The cost of saying which of those it is, and then which two of -1, 0 and 1 are its steps, or
 * whether its one step goes up or down. */
static uint32_t steps_cost(const rule *r) {
  if (r->steps[0] != r->steps[1]) return PWS_COSTS.step[PWS_TWO_STEPS] + PWS_ONE_OF(3 * 2);
  uint32_t size = size_of(r->steps[0]);
  if (size > 0) return PWS_COSTS.step[size == 1 ? PWS_STEP_OF_ONE : PWS_OTHER_STEP] + PWS_ONE_OF(2);
  return PWS_COSTS.step[r->scale == PWS_ALPHABETICAL ? PWS_OTHER_STEP : PWS_WITH_SHIFT];
}

static void offer_sequence(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                           uint32_t scale, uint32_t distance) {
  bool is_keyboard = scale != PWS_ALPHABETICAL;
  rule r = {is_keyboard ? PWS_MATCH_PARALLEL : PWS_MATCH_SEQUENCE, scale, distance, {0, 0}};
  r.steps[0] = step_to(here, &r);
  r.steps[1] = step_to(here + 1, &r);
  if (!is_sequence(&r)) return;
  /* Repeats, and digits that count along a keyboard, are other kinds of match. */
  bool stands_still = r.steps[0] == 0 && r.steps[1] == 0;
  if (stands_still && pws_is_repeated(reading, here, distance, pws_max(distance, SHORTEST))) return;
  if (is_keyboard && pws_is_digit(here->code) && pws_is_digit(here[1].code) &&
      pws_is_digit((here - distance)->code))
    return;
  offer_continuation(scan, reading, here, &r,
                     steps_cost(&r) + (is_keyboard ? PWS_COSTS.layout[scale] : 0));
}

/* The quick test for a sequence is made on all four scales at once, in a word with a byte for each.
 * The low seven bits of a byte hold a step, and the top bit is for borrows and answers. */
#define EACH_BYTE(value) ((value)*UINT32_C(0x01010101))
#define TOP_BITS EACH_BYTE(0x80)

PWS_INLINE uint32_t steps_between(const pws_letter *from, const pws_letter *to) {
  return (pws_load32(to->places) | TOP_BITS) - (pws_load32(from->places) & ~TOP_BITS);
}

/* The top bit of each byte whose step is 0: from any other, subtracting 1 does not borrow it. */
PWS_INLINE uint32_t zero_steps(uint32_t steps) {
  return ~((steps | TOP_BITS) - EACH_BYTE(1)) & TOP_BITS;
}

/* The same for steps from -1 to 2, which with 1 added fit in two bits. */
PWS_INLINE uint32_t small_steps(uint32_t steps) {
  return zero_steps((steps + EACH_BYTE(1)) & ~EACH_BYTE(3));
}

static void try_distance(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                         uint32_t distance) {
  const pws_letter *source = here - distance;
  uint32_t first = steps_between(source, here), second = steps_between(source + 1, here + 1);
  pws_bitset top_bits = zero_steps(first ^ second); /* where the two are the same */
  if (distance == 2) top_bits |= small_steps(first) & small_steps(second);
  while (top_bits) offer_sequence(scan, reading, here, pws_bitset_pop(&top_bits) / 8, distance);
}

void pws_match_sequences(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (reading->end - here < SHORTEST) return;
  uint32_t at = (uint32_t)(here - reading->letters);
  for (uint32_t distance = 1; distance <= at; distance++) {
    if (distance > FARTHEST_STEP) distance = at;
    if (distance <= FARTHEST_START) try_distance(scan, reading, here, distance);
  }
}
