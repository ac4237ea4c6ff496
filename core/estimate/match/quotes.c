/* Matches that quote the caller's context or the previous password.
 *
 * A word is a run of letters or of digits. A quotation starts at one and takes in any that follow
 * it on its line, with or without punctuation between them, so marlow.quince@example.org gives
 * marlow, MarlowQuince, quince-example and so on. A long one may also start or end inside a word.
 * It may be backwards, in l33t, without accents or, with a language's pack, in Latin letters. A
 * name may be cut to its initial, as in MQuince, a number punctuated in any way, a sign spelt
 * out, and an address given a tag.
 *
 * The context may be long, so it is read once, before the search. At each of its letters, an index
 * of the password gives the few places that could quote it. Each line is read alone, and with one
 * pack's spellings at a time, so one more line or pack can only add matches. */
#include "estimate/match/kept.h"
#include "estimate/match/matchers.h"
#include "estimate/match/variants.h"

enum {
  SHORTEST_STRETCH = 5,
  SHORTEST_NUMBER = 4, /* as the end of a telephone number is */
  SHORTEST_OF_PREVIOUS = 3,
  LONGEST_TAG = 14, /* a longer one may be a generated password */
  BUCKETS = 64,     /* of letters in the index: see pws_letter_bucket */
  /* Steps of matching for each letter of a line, and for a short line. They keep a check's time
   * linear, and docs/api.md states them. */
  STEPS_PER_LETTER = 48,
  FEWEST_STEPS = 1024,
};

#define INSIDE_WORD_COST PWS_BITS(3.5) /* for each end inside a word: one of about 12 places */
#define GAP_COST PWS_BITS(1)           /* for punctuation that is not the context's own */
#define INITIAL_COST PWS_BITS(1)       /* for a word that is cut to it */

typedef struct {
  pws_scan *scan;
  pws_calendar *calendar;
  const pws_spellings *spellings;
  const uint8_t *end; /* of the line */
  bool is_context;
  int32_t steps;
  uint32_t first_in_bucket[BUCKETS]; /* 1 + a position, or 0 */
} finder;

/* A long quotation is no accident, so it costs the least however it is disguised. The previous
 * password is given folded, and is taken to have had the same capitals. */
static void keep(const finder *f, uint32_t from, uint32_t to, uint32_t cost) {
  if (f->is_context) cost += pws_capitals_cost(&f->scan->text, from, to);
  pws_keep(f->scan, f->is_context ? PWS_OF_CONTEXT : PWS_OF_PREVIOUS, from, to,
           PWS_QUOTE_COST + (to - from < PWS_LONG_MATCH ? cost : 0), PWS_PLAIN);
}

/* 0 at the end of the line. */
static uint32_t take_code(const uint8_t **next, const uint8_t *end) {
  return *next < end ? pws_next_code(next, end) : 0;
}

/* A telephone number may open with a bracket, a plus or the 0 that is dialled at home. */
static bool follows_prefix(const pws_text *text, uint32_t at) {
  uint32_t before = at > 0 ? text->readings->letters[at - 1].code : 0;
  return before == '(' || before == '+' || before == '0';
}

static void pass_punctuation(finder *f, pws_variant_reader *v) {
  while (pws_variant_code(v) && pws_is_punctuation(pws_variant_code(v)) && f->steps-- > 0) {
    v->at += v->step;
    v->cost += GAP_COST;
  }
}

/* Mail to quince+shop@example goes to quince@example, so it is the same address. A tag may be any
 * text, so it is passed only after a word in no disguise, which is seldom there by chance. */
static void pass_tag(pws_variant_reader *v) {
  if (v->cost > 0 || pws_variant_code(v) != '+') return;
  pws_variant_reader tag = *v;
  for (uint32_t last = v->at + LONGEST_TAG; tag.at++ <= last;) {
    if (pws_variant_code(&tag) == '@') v->at = tag.at;
  }
}

/* Passes what stands for a sign of the line: its name, as in quince(at)example, a joiner or
 * nothing. */
static void pass_sign(finder *f, pws_variant_reader *v, uint32_t sign, uint32_t following) {
  v->cost += GAP_COST;
  pws_variant_reader named = *v;
  const char *name = sign == '@' ? "at" : sign == '.' ? "dot" : NULL;
  if (name) {
    pass_punctuation(f, &named);
    while (*name && pws_read_variant(&named, (uint8_t)*name, 0)) name++;
    pass_punctuation(f, &named);
  }
  if (name && !*name && pws_variant_code(&named) == following) {
    *v = named;
  } else if (pws_is_joiner(pws_variant_code(v))) {
    v->at += v->step;
  }
}

/* Follows the line from `next` and the password from `from`, for as long as they agree. If they
 * diverge inside a name, it goes back and takes the name's first letter for an initial. */
static void follow(finder *f, const uint8_t *next, bool starts_word, uint32_t from,
                   bool is_reversed) {
  pws_scan *scan = f->scan;
  uint32_t cost = is_reversed   ? PWS_COSTS.disguise[PWS_BACKWARDS]
                  : starts_word ? 0
                                : INSIDE_WORD_COST;
  uint32_t step = is_reversed ? UINT32_MAX : 1;
  pws_variant_reader v = {&scan->text, f->spellings, from, step, cost, false};
  /* The reader as it was after the first letter of this word, if that is a name. */
  pws_variant_reader initial = {0};
  uint32_t shortest = f->is_context ? SHORTEST_STRETCH : SHORTEST_OF_PREVIOUS;
  bool takes_initials = f->is_context && starts_word && !is_reversed;
  bool is_inside_word = false, is_in_number = false;
  for (uint32_t code = take_code(&next, f->end); code && f->steps-- > 0;) {
    uint32_t following = take_code(&next, f->end), class = pws_class_of(code), at = v.at;
    uint32_t least = starts_word ? 1 : is_in_number ? SHORTEST_NUMBER : shortest;
    if (is_in_number && class == PWS_DIGITS) pass_punctuation(f, &v);
    if (code == '@' && f->is_context) pass_tag(&v);
    bool is_matched = pws_read_variant(&v, code, following);
    if (is_matched) at = v.at;
    uint32_t start = is_reversed ? at + 1 : from, end = is_reversed ? from + 1 : at;
    if (is_matched) {
      if (!is_inside_word) initial = v;
      is_in_number |= class == PWS_DIGITS && f->is_context;
      is_in_number &= class != PWS_LETTERS;
    } else {
      if (is_inside_word && end - start >= shortest) keep(f, start, end, v.cost + INSIDE_WORD_COST);
      if (class == PWS_SIGNS) {
        pass_sign(f, &v, code, following);
      } else if (is_inside_word && class == PWS_LETTERS && takes_initials) {
        v = initial;
        v.cost += INITIAL_COST;
        end = v.at, least = 2, is_matched = true;
        while (following && pws_class_of(following) == class && f->steps-- > 0)
          following = take_code(&next, f->end);
      } else {
        return;
      }
    }
    is_inside_word = is_matched && following && pws_class_of(following) == class;
    bool ends_word =
        is_matched && !is_inside_word && (class != PWS_SIGNS || !following || !f->is_context);
    if (ends_word && end - start >= least) {
      keep(f, start, end, v.cost);
      if (is_in_number && end - start > SHORTEST_STRETCH && follows_prefix(&scan->text, start))
        keep(f, start - 1, end, v.cost + GAP_COST);
      if (starts_word && end - start == scan->text.size && !scan->whole_quote)
        scan->whole_quote = f->is_context ? PWS_MATCH_CONTEXT : PWS_MATCH_PREVIOUS;
    }
    code = following;
  }
}

static void find_in_line(finder *f, const uint8_t *next, const uint8_t *end) {
  f->end = end;
  size_t letters = pws_count_code_points(next, (size_t)(end - next));
  f->steps = STEPS_PER_LETTER * (int32_t)(letters < UINT16_MAX ? letters : UINT16_MAX);
  if (f->steps < FEWEST_STEPS) f->steps = FEWEST_STEPS;
  for (uint32_t class = 0; next < end;) {
    const uint8_t *start = next;
    uint32_t code = pws_next_code(&next, end), before = class;
    class = pws_class_of(code);
    if (f->is_context && before && class == PWS_SIGNS) continue;
    for (uint64_t mask = pws_first_buckets(f->spellings, code); mask; mask &= mask - 1) {
      uint32_t place = f->first_in_bucket[__builtin_ctzll(mask)];
      while (place > 0 && f->steps > 0) {
        follow(f, start, class != before, place - 1, false);
        if (class != before) follow(f, start, true, place - 1, true);
        place = f->scan->kept[place - 1].next_in_bucket;
      }
    }
  }
}

static void find_in_lines(finder *f, const uint8_t *next, size_t size) {
  if (size == 0) return;
  const pws_policy *policy = f->scan->policy;
  for (const uint8_t *end = next + size, *stop = next; stop < end; next = stop + (stop < end)) {
    uint8_t bits = 0;
    for (stop = next; stop < end && (*stop != '\n' || !f->is_context); stop++) bits |= *stop;
    if (f->is_context) pws_read_birthday(f->scan, f->calendar, next, stop);
    f->spellings = NULL;
    find_in_line(f, next, stop);
    for (size_t i = 0; bits >= 0x80 && i < policy->filter_count; i++) {
      f->spellings = &policy->filters[i].spellings;
      if (f->spellings->count > 0) find_in_line(f, next, stop);
    }
  }
}

/* Whether a long stretch from `at` only repeats what is shortly before it. The search prices that
 * as a repeat, and to try it again would use up the steps that a later name needs. */
static bool is_in_repeat(const pws_text *text, uint32_t at) {
  const pws_letter *here = text->readings->letters + at;
  if (text->size - at < PWS_LONG_MATCH) return false;
  for (uint32_t distance = 1; distance <= at && distance <= PWS_FARTHEST_REPEAT; distance++) {
    if (pws_is_repeated(text->readings, here, distance, PWS_LONG_MATCH)) return true;
  }
  return false;
}

void pws_find_quotes(pws_scan *scan, pws_calendar *room) {
  const pws_question *question = scan->question;
  finder f = {.scan = scan, .calendar = room};
  for (uint32_t at = scan->text.size; at > 0; at--) {
    if (is_in_repeat(&scan->text, at - 1)) continue;
    uint32_t *first =
        &f.first_in_bucket[pws_letter_bucket(scan->text.readings->letters[at - 1].code)];
    scan->kept[at - 1].next_in_bucket = *first;
    *first = at;
  }
  find_in_lines(&f, question->previous, question->previous_size);
  f.is_context = true;
  find_in_lines(&f, question->evidence.context, question->evidence.context_size);
}
