#include "estimate/text/readings.h"

/* Letters that are drawn with several characters, or with a bar. The longer of two that begin alike
 * comes first. */
static const struct {
  char letter, drawing[5];
} WIDE_LEET[] = {
    {'w', "uu"},   {'w', "vv"},   {'f', "ph"},  {'m', "|\\/|"}, {'m', "/\\/\\"}, {'w', "\\/\\/"},
    {'n', "|\\|"}, {'n', "/\\/"}, {'v', "\\/"}, {'a', "/\\"},   {'a', "/-\\"},   {'h', "|-|"},
    {'k', "|<"},   {'d', "|)"},   {'u', "|_|"}, {'o', "()"},    {'x', "><"},     {'l', "|"},
};

/* What the next characters of the text are read as. */
typedef struct {
  uint32_t taken; /* code points */
  uint32_t count; /* of the letters that they give: none for a gap */
  uint32_t cost;
  pws_reading_kind since;           /* the simplest kind of reading that makes this change */
  uint8_t letters[PWS_MAX_LETTERS]; /* in ASCII, or ITSELF */
} change;

enum { ITSELF = 0 }; /* the first code point, as it is */

PWS_INLINE change as_letter(uint32_t taken, uint32_t letter, uint32_t cost,
                            pws_reading_kind since) {
  return (change){taken, 1, cost, since, {(uint8_t)letter}};
}

PWS_INLINE change as_gap(uint32_t cost) {
  return (change){.taken = 1, .cost = cost, .since = PWS_SIMPLIFIED};
}

PWS_INLINE change unchanged(void) { return as_letter(1, ITSELF, 0, PWS_PLAIN); }

static change as_leet(uint32_t taken, uint32_t letter, pws_reading_kind since) {
  return as_letter(taken, letter, pws_leet_letter_cost(), since);
}

pws_letter *pws_add_letter(pws_reading *reading, uint32_t code, uint32_t from) {
  pws_letter *letter = reading->end++;
  uint32_t offset = letter->offset;
  *letter = (pws_letter){.code = code, .from = from, .offset = offset};
  for (uint32_t layout = 0; layout < PWS_ALPHABETICAL; layout++)
    letter->places[layout] = (uint8_t)pws_layout_place(layout, code);
  letter->places[PWS_ALPHABETICAL] =
      (uint8_t)(pws_is_ascii(code) ? code : pws_alphabet_place(code));
  letter[1].offset = offset + pws_put_code(reading->bytes + offset, code);
  return letter;
}

/* A quick test, which spares most characters the search of WIDE_LEET. */
static bool may_be_wide_leet(const pws_letter *next, const pws_letter *end) {
  uint32_t first = next->code, second = next + 1 < end ? next[1].code : 0;
  if (first == 'u' || first == 'v') return second == first;
  if (first == 'p') return second == 'h';
  return first == '|' || first == '/' || first == '\\' || first == '(' || first == '>';
}

/* Takes nothing if no drawing begins here. */
static change read_wide_leet(const pws_letter *next, const pws_letter *end) {
  if (!may_be_wide_leet(next, end)) return (change){.taken = 0};
  for (size_t i = 0; i < sizeof WIDE_LEET / sizeof *WIDE_LEET; i++) {
    const char *drawing = WIDE_LEET[i].drawing;
    for (uint32_t at = 0; next + at < end && next[at].code == (uint8_t)drawing[at]; at++) {
      if (!drawing[at + 1]) return as_leet(at + 1, (uint8_t)WIDE_LEET[i].letter, PWS_WIDE_LEET);
    }
  }
  return (change){.taken = 0};
}

/* Three in a row, a pair of symbols with more to come, or two pairs. One pair of letters is usual
 * in a word. */
static bool begins_stutter(const pws_letter *next, const pws_letter *end) {
  if (end - next < 3 || next[1].code != next->code) return false;
  return next[2].code == next->code || pws_is_symbol(next->code) ||
         (end - next > 3 && next[2].code == next[3].code);
}

pws_bitset pws_useful_readings(const pws_reading *plain) {
  pws_bitset kinds = 0;
  bool has_two_choices = false; /* if the text is l33t: see PWS_LEET_L */
  for (const pws_letter *next = plain->letters; next < plain->end; next++) {
    uint32_t code = next->code;
    if (!pws_is_digit(code) && !pws_is_latin(code)) pws_bitset_add(&kinds, PWS_SIMPLIFIED);
    if (pws_unshift(code) != code) pws_bitset_add(&kinds, PWS_UNSHIFTED);
    if (pws_unleet(code) != code) pws_bitset_add(&kinds, PWS_LEET);
    if (read_wide_leet(next, plain->end).taken > 0) pws_bitset_add(&kinds, PWS_WIDE_LEET);
    if (begins_stutter(next, plain->end)) pws_bitset_add(&kinds, PWS_UNSTUTTERED);
    if (code == '1' || !pws_is_ascii(code)) has_two_choices = true;
  }
  if (pws_bitset_has(kinds, PWS_LEET) && has_two_choices) pws_bitset_add(&kinds, PWS_LEET_L);
  return kinds;
}

/* Reads a run of one character as one letter. `*last_run` is the length of the run before. */
static change read_run(const pws_letter *next, const pws_letter *end, uint32_t *last_run) {
  uint32_t run = 1;
  while (next + run < end && next[run].code == next->code) run++;
  if (run == 2 * *last_run && run > 2) run /= 2; /* the ss of ppaasssswwoorrdd */
  bool is_as_long = run == *last_run;
  uint32_t cost = *last_run > 1 ? PWS_COSTS.same_stutter[is_as_long] : 0;
  if (!is_as_long && run > 1) cost += pws_count_cost(run - 1);
  *last_run = run;
  return as_letter(run, ITSELF, cost, run > 1 ? PWS_UNSTUTTERED : PWS_PLAIN);
}

/* A symbol within a match costs what it would between two words. One that comes again serves as a
 * separator, and a comma brings its space with it. */
static uint32_t gap_cost(const pws_text *text, const pws_letter *next) {
  if (next->code == ' ' && next->from > 0 && next[-1].code == ',') return 0;
  const pws_position *here = &text->positions[next->from];
  pws_match_kind kind = pws_kind_of_symbol(next->code);
  uint32_t cost;
  if (pws_is_separator(next->code) || here->is_same_symbol) {
    bool is_separated = here->is_separated || here->is_same_symbol;
    pws_state state = is_separated ? PWS_AFTER_PHRASE : PWS_AFTER_WORD;
    cost = PWS_COSTS.follows[is_separated][state][PWS_MATCH_SEPARATOR] +
           pws_separator_cost(next->code, here, is_separated);
  } else {
    cost = PWS_COSTS.follows[PWS_UNSEPARATED][PWS_AFTER_WORD][kind] + pws_symbol_cost(next->code);
  }
  if (kind == PWS_MATCH_EMOJI) /* it usually ends a word, so going on costs too */
    cost += PWS_COSTS.follows[PWS_UNSEPARATED][PWS_AFTER_EMOJI][PWS_MATCH_WORD];
  return cost;
}

/* A letter beyond ASCII: without its accent, or else as the keys that type it. */
static change read_as_ascii(uint32_t code) {
  change c = {.taken = 1, .cost = PWS_ACCENT_COST, .since = PWS_SIMPLIFIED};
  c.count = pws_unaccented(code, c.letters);
  if (c.count > 0) return c;
  c.cost = PWS_OTHER_LAYOUT_COST;
  c.count = pws_keys_for(code, c.letters);
  return c.count > 0 ? c : unchanged();
}

static change read_change(pws_reading_kind kind, const pws_text *text, const pws_letter *next) {
  uint32_t code = next->code;
  if (kind == PWS_UNSHIFTED) {
    uint32_t key = pws_unshift(code);
    return key == code ? unchanged() : as_letter(1, key, PWS_ACCENT_COST, kind);
  }
  if (kind == PWS_WIDE_LEET) {
    change wide = read_wide_leet(next, text->readings[PWS_PLAIN].end);
    if (wide.taken > 0) return wide;
  }
  if (kind == PWS_LEET_L && code == '1') return as_leet(1, 'l', kind);
  if (kind == PWS_LEET_L && !pws_is_ascii(code)) return as_letter(1, ITSELF, 0, kind);
  if (kind != PWS_SIMPLIFIED && pws_unleet(code) != code)
    return as_leet(1, pws_unleet(code), PWS_LEET);
  if (pws_is_symbol(code)) return as_gap(gap_cost(text, next));
  return pws_is_ascii(code) ? unchanged() : read_as_ascii(code);
}

/* Until now only the changed letters, and those before a gap, have had a distance. */
static void fill_change_distances(pws_reading *reading) {
  for (ptrdiff_t i = reading->end - reading->letters - 1; i > 0; i--) {
    pws_letter *letter = &reading->letters[i];
    if (letter->change_distance + 1 < letter[-1].change_distance)
      letter[-1].change_distance = letter->change_distance + 1;
  }
}

void pws_read_disguise(pws_reading *reading, const pws_text *text) {
  const pws_letter *next = text->readings[PWS_PLAIN].letters, *end = text->readings[PWS_PLAIN].end;
  uint32_t cost = 0, last_run = 1;
  while (next < end && reading->end - reading->letters <= PWS_LONGEST_DISGUISE - PWS_MAX_LETTERS) {
    change c = reading->kind == PWS_UNSTUTTERED ? read_run(next, end, &last_run)
                                                : read_change(reading->kind, text, next);
    bool is_new = c.since == reading->kind;
    const pws_letter *last = next + c.taken - 1;
    for (; !pws_ends_character(last); last++) { /* the rest of it is left out, as an accent is */
      c.cost += PWS_ACCENT_COST;
      if (reading->kind == PWS_SIMPLIFIED) is_new = true;
    }
    /* A gap changes a match only once that reaches the letter after it. */
    if (c.count == 0 && is_new && reading->end > reading->letters) {
      pws_letter *before = reading->end - 1;
      if (before->change_distance > 1) before->change_distance = 1;
    }
    for (uint32_t i = 0; i < c.count; i++) {
      bool is_itself = c.letters[i] == ITSELF;
      pws_letter *out = pws_add_letter(reading, is_itself ? next->code : c.letters[i], next->from);
      out->to = i + 1 == c.count ? last->to : PWS_INSIDE_CHARACTER;
      out->cost_before = cost;
      out->cost_after = cost + c.cost;
      out->change_distance = is_new ? 0 : PWS_NO_CHANGE;
      out->follows_gap = i == 0 && out > reading->letters && out[-1].to != out->from;
      out->is_leet = !is_itself && pws_is_ascii(next->code);
    }
    cost += c.cost;
    next = last + 1;
  }
  fill_change_distances(reading);
}
