/* Matches of the caller's context, or of the previous password.
 *
 * A word is a run of letters or of digits. A match starts at one and takes in any that follow it on
 * its line, with or without symbols between them, so marlow.quince@example.org gives marlow,
 * MarlowQuince, quince-example and so on. A long match may also start or end inside a word. It may
 * be backwards, in l33t, without accents or, with a language's pack, in Latin letters. A name may
 * be cut to its initial, as in MQuince, a number punctuated in any way, a symbol spelt out, and an
 * address given a tag.
 *
 * The context may be long, so it is read once, before the search. At each of its letters, an index
 * of the password gives the few places that could match it. Each line is read alone, and with one
 * pack's spellings at a time, so one more line or pack can only add matches. */
#include "estimate/match/matchers.h"
#include "estimate/match/stored.h"
#include "estimate/match/variants.h"

enum {
  /* Of a match that begins or ends inside a word. */
  SHORTEST_OF_CONTEXT = 5,
  SHORTEST_OF_NUMBER = 4, /* as the end of a telephone number is */
  SHORTEST_OF_PREVIOUS = 3,

  SHORTEST_WITH_INITIAL = 2,
  SHORTEST_WITH_PREFIX = 6, /* of a number that is taken for a telephone's */
  LONGEST_TAG = 14,         /* a longer one may be a generated password */

  /* Steps of matching for each letter of a line, and for a short line. They keep a check's time
   * linear. So a name can be missed after some hundred characters that could each begin it, unless
   * they only repeat. */
  STEPS_PER_LETTER = 48,
  FEWEST_STEPS = 1024,
};

#define NO_POSITION UINT32_MAX

typedef struct {
  pws_scan *scan;
  const pws_spellings *spellings;
  const uint8_t *end; /* of the line */
  bool is_context;    /* and not the previous password */
  int32_t steps_left;
  uint32_t first_in_bucket[PWS_LETTER_BUCKETS]; /* the index: lists of the password's positions */
} finder;

typedef struct {
  uint32_t from, to;
} span;

PWS_INLINE uint32_t length_of(span s) { return s.to - s.from; }

/* What a reader that set out from `origin` has passed. */
PWS_INLINE span passed_by(const pws_variant_reader *v, uint32_t origin) {
  return v->step > 0 ? (span){origin, v->at} : (span){v->at + 1, origin + 1};
}

PWS_INLINE bool spend_step(finder *f) { return f->steps_left-- > 0; }

/* 0 at the end of the line. */
static uint32_t take_code(const uint8_t **next, const uint8_t *end) {
  return *next < end ? pws_next_code(next, end) : 0;
}

/* A long match is no accident, so it costs the least however it is disguised. The previous password
 * is given folded, and is taken to have had the same capitals. */
static void store(const finder *f, uint32_t from, uint32_t to, uint32_t cost) {
  if (f->is_context) cost += pws_capitals_cost(&f->scan->text, from, to);
  pws_store_match(f->scan, f->is_context ? PWS_OF_CONTEXT : PWS_OF_PREVIOUS, from, to,
                  PWS_CONTEXT_COST + (to - from < PWS_LONG_MATCH ? cost : 0), PWS_PLAIN);
}

/* A telephone number may open with a bracket, a plus or the 0 that is dialled at home. */
static bool follows_prefix(const pws_text *text, uint32_t at) {
  if (at == 0) return false;
  uint32_t before = pws_code_at(text, at - 1);
  return before == '(' || before == '+' || before == '0';
}

/* Stores a match that ends where a word of the line does. */
static void store_to_word_end(const finder *f, span s, uint32_t cost, bool starts_word,
                              bool is_number) {
  pws_scan *scan = f->scan;
  store(f, s.from, s.to, cost);
  if (is_number && length_of(s) >= SHORTEST_WITH_PREFIX && follows_prefix(&scan->text, s.from))
    store(f, s.from - 1, s.to, cost + PWS_OTHER_SYMBOL_COST);
  if (starts_word && length_of(s) == scan->text.size && scan->whole_match == PWS_NO_MATCH)
    scan->whole_match = f->is_context ? PWS_MATCH_CONTEXT : PWS_MATCH_PREVIOUS;
}

static void pass_symbols(finder *f, pws_variant_reader *v) {
  while (pws_variant_code(v) && pws_is_symbol(pws_variant_code(v)) && spend_step(f)) {
    pws_variant_advance(v);
    v->cost += PWS_OTHER_SYMBOL_COST;
  }
}

/* Mail to quince+shop@example goes to quince@example, so it is the same address. A tag may be any
 * text, so it is passed only after a word in no disguise, which is seldom there by chance. */
static void pass_tag(pws_variant_reader *v) {
  if (v->cost > 0 || pws_variant_code(v) != '+') return;
  pws_variant_reader after_tag = *v;
  for (uint32_t length = 0; length <= LONGEST_TAG; length++) {
    after_tag.at++;
    if (pws_variant_code(&after_tag) == '@') v->at = after_tag.at;
  }
}

/* Passes a symbol's name, as in quince(at)example, if the line's `following` letter comes next. */
static bool pass_symbol_name(finder *f, pws_variant_reader *v, uint32_t symbol,
                             uint32_t following) {
  if (symbol != '@' && symbol != '.') return false;
  const char *name = symbol == '@' ? "at" : "dot";
  pws_variant_reader trial = *v;
  pass_symbols(f, &trial);
  while (*name && pws_read_variant(&trial, (uint8_t)*name, 0)) name++;
  pass_symbols(f, &trial);
  if (*name || pws_variant_code(&trial) != following) return false;
  *v = trial;
  return true;
}

/* Passes what stands for a symbol of the line: its name, a separator or nothing. */
static void pass_stand_in(finder *f, pws_variant_reader *v, uint32_t symbol, uint32_t following) {
  v->cost += PWS_OTHER_SYMBOL_COST;
  if (pass_symbol_name(f, v, symbol, following)) return;
  if (pws_is_separator(pws_variant_code(v))) pws_variant_advance(v);
}

/* Follows the line from `next` and the password from `origin`, for as long as they agree. If they
 * diverge inside a name, it goes back and takes the name's first letter for an initial. */
static void follow(finder *f, const uint8_t *next, bool starts_word, uint32_t origin,
                   bool is_backwards) {
  pws_variant_reader v = {&f->scan->text, f->spellings, origin, .step = is_backwards ? -1 : 1};
  if (!starts_word) v.cost = PWS_INSIDE_WORD_COST;
  if (is_backwards) v.cost = PWS_COSTS.disguise[PWS_BACKWARDS];
  pws_variant_reader after_initial = {0}; /* as it was after the first letter of this word */
  uint32_t shortest_part = f->is_context ? SHORTEST_OF_CONTEXT : SHORTEST_OF_PREVIOUS;
  bool takes_initials = f->is_context && starts_word && !is_backwards;
  bool is_inside_word = false, is_number = false;

  for (uint32_t code = take_code(&next, f->end), following; code && spend_step(f);
       code = following) {
    following = take_code(&next, f->end);
    uint32_t class = pws_class_of(code), shortest = is_number ? SHORTEST_OF_NUMBER : shortest_part;
    if (starts_word) shortest = 1;
    span matched = passed_by(&v, origin);
    if (is_number && class == PWS_CLASS_DIGIT) pass_symbols(f, &v);
    if (code == '@' && f->is_context) pass_tag(&v);

    if (pws_read_variant(&v, code, following)) {
      matched = passed_by(&v, origin);
      if (!is_inside_word) after_initial = v;
      if (class == PWS_CLASS_DIGIT && f->is_context) is_number = true;
      if (class == PWS_CLASS_LETTER) is_number = false;
    } else {
      if (is_inside_word && length_of(matched) >= shortest_part)
        store(f, matched.from, matched.to, v.cost + PWS_INSIDE_WORD_COST);
      if (class == PWS_CLASS_SYMBOL) {
        pass_stand_in(f, &v, code, following);
        is_inside_word = false;
        continue;
      }
      if (!is_inside_word || class != PWS_CLASS_LETTER || !takes_initials) return;
      v = after_initial;
      v.cost += PWS_INITIAL_COST;
      matched.to = v.at;
      shortest = SHORTEST_WITH_INITIAL;
      while (following && pws_class_of(following) == class && spend_step(f))
        following = take_code(&next, f->end);
    }

    is_inside_word = following && pws_class_of(following) == class;
    bool is_between_words = class == PWS_CLASS_SYMBOL && following && f->is_context;
    if (!is_inside_word && !is_between_words && length_of(matched) >= shortest)
      store_to_word_end(f, matched, v.cost, starts_word, is_number);
  }
}

/* Follows the line from `start`, at each position of the password that is in these buckets. */
static void follow_from_buckets(finder *f, uint64_t buckets, const uint8_t *start,
                                bool starts_word) {
  for (; buckets; buckets &= buckets - 1) { /* lowest first, as pws_bitset_pop goes */
    uint32_t at = f->first_in_bucket[__builtin_ctzll(buckets)];
    for (; at != NO_POSITION && f->steps_left > 0; at = f->scan->stored[at].next_in_bucket) {
      follow(f, start, starts_word, at, false);
      if (starts_word) follow(f, start, true, at, true);
    }
  }
}

static void find_with_spellings(finder *f, const pws_spellings *spellings, const uint8_t *line,
                                uint32_t steps) {
  f->spellings = spellings;
  f->steps_left = (int32_t)steps;
  uint32_t class = PWS_NO_CLASS;
  for (const uint8_t *next = line; next < f->end;) {
    const uint8_t *start = next;
    uint32_t code = pws_next_code(&next, f->end), class_before = class;
    class = pws_class_of(code);
    if (f->is_context && start > line && class == PWS_CLASS_SYMBOL) continue;
    follow_from_buckets(f, pws_first_buckets(spellings, code), start, class != class_before);
  }
}

static void find_in_line(finder *f, const uint8_t *line, size_t size) {
  f->end = line + size;
  size_t letters = pws_count_code_points(line, size);
  uint32_t counted = letters < UINT16_MAX ? (uint32_t)letters : UINT16_MAX;
  uint32_t steps = pws_max(STEPS_PER_LETTER * counted, FEWEST_STEPS);
  find_with_spellings(f, NULL, line, steps);
  if (letters == size) return; /* ASCII has no other spelling */
  const pws_policy *policy = f->scan->policy;
  for (size_t i = 0; i < policy->filter_count; i++) {
    const pws_spellings *spellings = &policy->filters[i].spellings;
    if (spellings->count > 0) find_with_spellings(f, spellings, line, steps);
  }
}

/* Whether a long stretch from `at` only repeats what is shortly before it. The search prices that
 * as a repeat, and to try it again would use up the steps that a later name needs. */
static bool is_in_repeat(const pws_text *text, uint32_t at) {
  if (text->size - at < PWS_LONG_MATCH) return false;
  const pws_reading *plain = &text->readings[PWS_PLAIN];
  for (uint32_t distance = 1; distance <= at && distance <= PWS_FARTHEST_REPEAT; distance++) {
    if (pws_is_repeated(plain, pws_letter_at(text, at), distance, PWS_LONG_MATCH)) return true;
  }
  return false;
}

/* From the end, so that each bucket lists its positions in order. */
static void index_password(finder *f) {
  const pws_text *text = &f->scan->text;
  for (size_t i = 0; i < PWS_LETTER_BUCKETS; i++) f->first_in_bucket[i] = NO_POSITION;
  for (uint32_t at = text->size; at-- > 0;) {
    if (is_in_repeat(text, at)) continue;
    uint32_t *first = &f->first_in_bucket[pws_letter_bucket(pws_code_at(text, at))];
    f->scan->stored[at].next_in_bucket = *first;
    *first = at;
  }
}

void pws_find_context(pws_scan *scan, pws_calendar *room) {
  const pws_question *question = scan->question;
  finder f = {.scan = scan};
  index_password(&f);
  if (question->previous_size > 0) find_in_line(&f, question->previous, question->previous_size);

  f.is_context = true;
  const uint8_t *context = question->evidence.context;
  size_t size = question->evidence.context_size;
  for (size_t start = 0, end; start < size; start = end + 1) {
    for (end = start; end < size && context[end] != '\n';) end++;
    pws_read_birthday(scan, room, context + start, context + end);
    find_in_line(&f, context + start, end - start);
  }
}
