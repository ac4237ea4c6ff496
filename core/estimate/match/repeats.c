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
  ALPHABET = PWS_KEYPAD, /* steps are taken along a scale: a full keyboard, or the alphabet */
  FARTHEST_STEP = 4,
  LONGEST_WALK = 20, /* but the distance may be all the text so far, up to this long */
  LATEST = 3,
  MOST_CHANGES = 8,
  NO_STEP = 1 << 24,
};

#define SKIP_COST PWS_BITS(4)  /* of a letter that only some languages' alphabets have */
#define DIGIT_COST PWS_BITS(3) /* of one that is neither the same nor the next */

typedef struct {
  pws_match_kind kind;
  uint32_t scale, distance;
  int32_t steps[2]; /* by turns */
} rule;

static uint32_t place_on(uint32_t scale, const pws_letter *letter) {
  if (scale != ALPHABET) return (letter->places >> 8 * scale) % PWS_SHIFTED;
  return letter->code < 0x80 ? letter->code : pws_alphabet_place(letter->code);
}

/* To a letter from the one `distance` before it. Digits go round, from 9 to 0. */
static int32_t step_to(const pws_letter *letter, const rule *r) {
  uint32_t before = (letter - r->distance)->code;
  if (letter->code == before) return 0;
  if (r->kind == PWS_MATCH_REPEAT) return NO_STEP;
  uint32_t to = place_on(r->scale, letter);
  int32_t step = (int32_t)(to - place_on(r->scale, letter - r->distance));
  if (pws_is_digit(before) && pws_is_digit(letter->code) && step * step == 81) return step / -9;
  return to && (step || r->scale != ALPHABET) ? step : NO_STEP;
}

/* What a repeat may do to a counter: add 1 to 9 to a digit, or 1 to a letter. 0 for all else. */
static uint32_t change_between(uint32_t before, uint32_t code) {
  if (pws_is_digit(before) && pws_is_digit(code)) return (code + 10 - before) % 10;
  return code == before + 1;
}

/* The cost of saying where the copied text begins: at the last word or number, or at the joiner
 * before that, or else so many letters back. */
static uint32_t source_cost(const pws_text *text, const pws_letter *here, uint32_t distance) {
  const pws_letter *source = here - distance;
  bool is_last_word = distance > 2 && pws_is_boundary(text, source->from);
  for (const pws_letter *next = source + 2; is_last_word && next + 1 < here; next++)
    is_last_word = !pws_is_boundary(text, next->from);
  return is_last_word ? PWS_COSTS.source[PWS_FROM_LAST_WORD]
                      : PWS_COSTS.source[PWS_FROM_ELSEWHERE] + pws_count_cost(distance);
}

/* Co[co], a[ce] and Tor[rie] are words. So but for aaa and abc, a continuation is clear only if
 * four letters follow its rule, and two more for each that does not. Three are enough of digits,
 * and to repeat three or to move a stroke of three along the keyboard. */
static bool is_clear(const pws_letter *here, const rule *r, uint32_t length, uint32_t changes) {
  if (r->distance == 1 && changes == 0 && r->steps[0] >= -1 && r->steps[0] <= 1) return true;
  if (r->kind != PWS_MATCH_REPEAT && here->code == here[1].code) return false; /* aaaa[1111] */
  int32_t way = (int32_t)(place_on(PWS_QWERTY, here + 1) - place_on(PWS_QWERTY, here));
  bool is_plain = r->kind == PWS_MATCH_REPEAT || pws_are_neighbours(PWS_QWERTY, way);
  bool needs_three = pws_is_digit(here->code) ? r->distance <= 3 : r->distance == 3 && is_plain;
  return length >= (needs_three ? 3 : 4) + 2 * changes;
}

static void offer_continuation(const pws_scan *scan, const pws_reading *reading,
                               const pws_letter *here, const rule *r, uint32_t cost) {
  uint32_t at = (uint32_t)(here - reading->letters), late = 0;
  while (at - late > r->distance && step_to(here - late - 1, r) == r->steps[~late & 1]) {
    if (++late > LATEST) return;
  }
  cost += r->distance == at ? PWS_COSTS.source[PWS_FROM_START]
                            : source_cost(&scan->text, here, r->distance);

  const pws_position *positions = scan->text.positions;
  bool is_repeat = r->kind == PWS_MATCH_REPEAT;
  bool is_shifted = r->kind == PWS_MATCH_PARALLEL && !r->steps[0] && !r->steps[1];
  const pws_letter *start = r->distance <= FARTHEST_STEP ? here - r->distance : here;
  uint32_t capitals = 0, changes = 0, last_change = 1, rounds = 0, rest = 0;
  for (const pws_letter *last = here; last < reading->end; last++) {
    const pws_letter *source = last - r->distance;
    uint32_t length = (uint32_t)(last - here) + 1;
    int32_t step = step_to(last, r), expected = r->steps[~length & 1];
    if (step != expected) {
      uint32_t change = is_repeat ? change_between(source->code, last->code) : 0;
      bool is_skip = last->code >= 0x80 && r->kind == PWS_MATCH_SEQUENCE &&
                     (step == 2 * expected || step == NO_STEP);
      if ((!change && !is_skip) || changes == MOST_CHANGES) return;
      /* A counter goes on counting: the same change in the same place is free. */
      const uint8_t *costs = PWS_COSTS.change[changes++ > 0];
      if (is_skip) {
        cost += SKIP_COST;
      } else if (change != last_change) {
        cost += costs[PWS_OTHER_CHANGE] + DIGIT_COST;
      } else if (source < here ||
                 change != change_between((source - r->distance)->code, source->code)) {
        cost += costs[PWS_SAME_CHANGE];
      }
      last_change = change;
    }
    bool is_capital =
        positions[source->from].is_capital != (is_shifted && pws_is_latin(last->code));
    if (positions[last->from].is_capital != is_capital)
      capitals = pws_capitals_cost(&scan->text, here->from, last->from + 1);
    if (++rest == r->distance) rounds++, rest = 0;
    if (length < 2 || last->to == 0) continue;
    uint32_t extent = pws_count_cost(rest ? length : rounds);
    /* It stops after a round, or where the password is long enough. */
    if (r->distance > 1) extent += PWS_COSTS.whole_rounds[rest == 0 || last + 1 == reading->end];
    if (is_repeat) extent += PWS_COSTS.change[changes > 0][PWS_NO_MORE_CHANGES];
    uint32_t all = cost + extent + capitals + last->after - here->before;
    pws_offer_pattern(scan, is_clear(here, r, length, changes) ? start : NULL, here, last, r->kind,
                      all);
  }
}

bool pws_is_repeated(const pws_reading *reading, const pws_letter *here, uint32_t distance,
                     uint32_t count) {
  for (const pws_letter *next = here;
       (next - here < 2 || (size_t)(next - here) < count) && next < reading->end; next++) {
    if (next->code != (next - distance)->code) return false;
  }
  return true;
}

/* Besides a step of one: every other letter or key; the next row; the same keys with shift; and two
 * sequences in turn, of which one may stand still or go backwards. */
static void offer_steps(const pws_scan *scan, const pws_reading *reading, const pws_letter *here,
                        uint32_t scale, uint32_t distance) {
  rule r = {scale == ALPHABET ? PWS_MATCH_SEQUENCE : PWS_MATCH_PARALLEL, scale, distance, {0}};
  int32_t first = r.steps[0] = step_to(here, &r), second = r.steps[1] = step_to(here + 1, &r);
  int32_t size = first < 0 ? -first : first;
  bool is_step = first == second ? size <= 2 || (size == PWS_ROW && scale != ALPHABET)
                                 : distance == 2 && size <= 1 && (uint32_t)second + 1 <= 2;
  bool is_repeat = pws_is_repeated(reading, here, distance, first || second ? 2 : distance);
  bool is_counting = scale != ALPHABET && pws_is_digit(here->code) && pws_is_digit(here[1].code) &&
                     pws_is_digit((here - distance)->code);
  if (!is_step || is_repeat || is_counting) return; /* another kind of match has those */
  uint32_t which = first != second             ? PWS_TWO_STEPS
                   : size == 1                 ? PWS_STEP_OF_ONE
                   : size || scale == ALPHABET ? PWS_OTHER_STEP
                                               : PWS_WITH_SHIFT;
  /* The cost of saying which of the six pairs of steps, or whether a step goes up or down. */
  uint32_t ways = first != second ? PWS_BITS(2.5) : size ? PWS_BITS(1) : 0;
  offer_continuation(scan, reading, here, &r,
                     PWS_COSTS.step[which] + ways +
                         (scale == ALPHABET ? 0 : PWS_COSTS.layout[scale]));
}

/* How many letters before `here`, capitals and all, are rounds of the last `period`. */
static uint32_t rounds_before(const pws_scan *scan, const pws_letter *here, uint32_t period,
                              uint32_t most) {
  const pws_position *positions = scan->text.positions;
  uint32_t size = period;
  for (const pws_letter *letter = here - period - 1; size < most; letter--, size++) {
    if (letter->code != letter[period].code ||
        positions[letter->from].is_capital != positions[letter[period].from].is_capital) {
      break;
    }
  }
  return size;
}

/* A continuation is at least two letters, so this and pws_match_sequences first test two, which
 * rules out almost every distance. The first letter may be a counter, one up or down. The repeated
 * part is never itself a repeat: abababab repeats ab, and not abab too. */
void pws_match_repeats(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (reading->end - here < 2) return;
  uint32_t at = (uint32_t)(here - reading->letters), period = 0, repeated = 0;
  uint32_t slack = pws_is_digit(here->code);
  uint32_t farthest = at < PWS_FARTHEST_REPEAT ? at : PWS_FARTHEST_REPEAT;
  for (uint32_t distance = 1; distance <= farthest; distance++) {
    const pws_letter *source = here - distance;
    if (source[1].code != here[1].code || here->code - source->code + slack > 2 * slack) continue;
    if (distance <= repeated && distance % period == 0) continue;
    offer_continuation(scan, reading, here, &(rule){PWS_MATCH_REPEAT, ALPHABET, distance, {0}}, 0);
    if (distance > repeated && source->code == here->code)
      repeated = rounds_before(scan, here, period = distance, farthest);
  }
}

#define TOP_BITS UINT32_C(0x80808080)

/* The top bit of each byte whose other seven are zero. */
static uint32_t zero_bytes(uint32_t bytes) { return ~((bytes | TOP_BITS) - 0x01010101) & TOP_BITS; }

void pws_match_sequences(const pws_scan *scan, const pws_reading *reading, const pws_letter *here) {
  if (reading->end - here < 2) return;
  uint32_t at = (uint32_t)(here - reading->letters);
  for (uint32_t distance = 1; distance <= at && distance <= LONGEST_WALK; distance++) {
    if (distance > FARTHEST_STEP && (distance = at) > LONGEST_WALK) return;
    const pws_letter *source = here - distance;
    /* A byte to a scale. With their top bits set, no subtraction borrows from the next. */
    uint32_t first = (here->places | TOP_BITS) - (source->places & ~TOP_BITS);
    uint32_t second = (here[1].places | TOP_BITS) - (source[1].places & ~TOP_BITS);
    uint32_t alike = zero_bytes(first ^ second);
    if (distance == 2)
      alike |= zero_bytes((first + 0x01010101) & 0x7c7c7c7c) &
               zero_bytes((second + 0x01010101) & 0x7c7c7c7c);
    for (; alike; alike &= alike - 1)
      offer_steps(scan, reading, here, (uint32_t)__builtin_ctz(alike) / 8, distance);
  }
}
