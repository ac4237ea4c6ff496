#include "estimate/text/text.h"

#include "estimate/text/readings.h"

enum { ZERO_WIDTH_JOINER = 0x200d, KEYCAP = 0x20e3, BEFORE_EMOJI = 0x2100 };

static bool is_skin_tone(uint32_t code) { return pws_is_between(code, 0x1f3fb, 0x1f3ff); }
static bool is_emoji_tag(uint32_t code) { return pws_is_between(code, 0xe0020, 0xe007f); }
static bool is_flag_letter(uint32_t code) { return pws_is_between(code, 0x1f1e6, 0x1f1ff); }

/* Whether the code point at `at` is more of the character that `last` is in. Besides accents, these
 * are what makes one emoji of several. A flag is a pair of flag letters. */
static bool continues(const pws_letter *last, uint32_t at, uint32_t code) {
  return pws_is_accent(code) || code == KEYCAP || is_skin_tone(code) || is_emoji_tag(code) ||
         (last->code == ZERO_WIDTH_JOINER && code > BEFORE_EMOJI) ||
         (is_flag_letter(code) && is_flag_letter(last->code) && last->from == at - 1);
}

static void read_characters(pws_text *text, const uint8_t *next, size_t size) {
  pws_reading *plain = &text->readings[PWS_PLAIN];
  uint32_t at = 0;
  for (const uint8_t *end = next + size; next < end; at++) {
    uint32_t code = pws_take_code(&next, end), from = at;
    if (!pws_is_ascii(code) && at > 0 && continues(plain->end - 1, at, code)) {
      from = plain->end[-1].from;
      plain->end[-1].to = PWS_INSIDE_CHARACTER;
    }
    pws_add_letter(plain, code, from)->to = at + 1;
  }
  text->size = at;
}

/* Without Unicode's tables, a capital is a code point that folding changed. Where folding has also
 * changed their number, there is no telling which. */
static void find_capitals(pws_text *text, const uint8_t *next, size_t size) {
  const uint8_t *end = next + size;
  bool is_aligned = pws_count_code_points(next, size) == text->size;
  for (uint32_t at = 0; at <= text->size; at++) {
    bool is_capital = is_aligned && at < text->size && next < end &&
                      pws_take_code(&next, end) != pws_code_at(text, at);
    text->positions[at] = (pws_position){.is_capital = is_capital, .is_boundary = true};
  }
}

/* What the characters so far lead one to expect. */
typedef struct {
  uint32_t cases; /* a bit for each letter, set for a capital. The latest is lowest */
  uint32_t capitals;
  uint32_t history; /* those two, as PWS_COSTS.capital knows them */
  uint32_t alphabet;
  uint32_t last_separator, last_other_symbol;
} style;

/* A history is the case of the last three letters and whether none, one or more before them were
 * capitals; or that the last four took turns. That is enough to expect more of a style once it has
 * been seen, so a style is paid for once. */
static uint32_t history_of(uint32_t cases, uint32_t capitals) {
  enum { CASES_OF_THREE = 1 << 3, CASES_OF_FOUR = 1 << 4 };
  enum { LOWER_UPPER_LOWER_UPPER = 0x5, UPPER_LOWER_UPPER_LOWER = 0xa };
  uint32_t last_three = cases % CASES_OF_THREE, last_four = cases % CASES_OF_FOUR;
  if (last_four == UPPER_LOWER_UPPER_LOWER) return PWS_ALTERNATING_CASE;
  if (last_four == LOWER_UPPER_LOWER_UPPER) return PWS_ALTERNATING_CASE + 1;
  uint32_t earlier = capitals - (uint32_t)__builtin_popcount(last_three);
  return pws_min(earlier, 2) * CASES_OF_THREE + last_three;
}

/* Gives the cost of the letter's case. `is_start` is for the text's first, or one after a
 * separator. */
static uint32_t describe_letter(pws_position *here, style *s, uint32_t code, bool is_start) {
  bool is_capital = here->is_capital;
  uint32_t place = is_start ? PWS_AT_START : PWS_IN_WORD;
  uint32_t case_cost = PWS_COSTS.capital[place][s->history][is_capital];
  here->first_case_cost = PWS_COSTS.capital[PWS_AT_START][s->history][is_capital];

  pws_alphabet alphabet = {PWS_ALPHABET_LATIN, PWS_LETTER_COST};
  if (!pws_is_ascii(code)) alphabet = pws_alphabet_of(code);
  uint32_t switch_cost = alphabet.id == s->alphabet ? 0 : PWS_NEW_ALPHABET_COST;
  here->random_extra = (uint8_t)(PWS_COSTS.capital[PWS_AT_RANDOM][s->history][is_capital] +
                                 pws_excess(alphabet.cost, PWS_LETTER_COST) + switch_cost);
  if (alphabet.id != PWS_ALPHABET_LATIN) {
    here->unlisted_cost =
        (uint8_t)(PWS_LANGUAGE_COST + alphabet.cost * PWS_LANGUAGE_SIXTEENTHS / 16U + switch_cost);
  }

  if (is_start && !is_capital) s->cases = s->capitals = 0; /* as in a sentence, the style is over */
  s->cases = s->cases << 1 | is_capital;
  if (is_capital) s->capitals++;
  s->history = history_of(s->cases, s->capitals);
  s->alphabet = alphabet.id;
  return case_cost;
}

static void describe_symbol(pws_position *here, style *s, uint32_t code) {
  uint32_t *last = pws_is_separator(code) ? &s->last_separator : &s->last_other_symbol;
  here->is_same_symbol = code == *last;
  *last = code;
  here->random_extra = pws_is_ascii(code) ? 0 : PWS_EMOJI_COST - PWS_LETTER_COST;
}

static void describe_positions(pws_text *text) {
  const pws_letter *letter = pws_letter_at(text, 0);
  pws_position *here = text->positions;
  style s = {.history = PWS_FIRST_LETTER, .alphabet = PWS_ALPHABET_LATIN};
  uint32_t class = PWS_NO_CLASS;
  for (uint32_t at = 0; at < text->size; at++, letter++, here++) {
    uint32_t class_before = class, case_cost = 0;
    bool is_start = at == 0 || pws_is_separator(letter[-1].code);
    if (letter->from == at) { /* the rest of a character has the class of its start */
      class = pws_class_of(letter->code);
      if (class == PWS_CLASS_LETTER) case_cost = describe_letter(here, &s, letter->code, is_start);
      if (class == PWS_CLASS_SYMBOL) describe_symbol(here, &s, letter->code);
    }
    here->is_boundary = class != class_before;
    here[1].letters_before = here->letters_before + (class == PWS_CLASS_LETTER ? 1 : 0);
    here[1].case_cost_before = here->case_cost_before + case_cost;
    here[1].is_separated = here->is_separated || (at > 1 && is_start);
  }
}

uint32_t pws_capitals_cost(const pws_text *text, uint32_t from, uint32_t to) {
  const pws_position *first = &text->positions[from];
  uint32_t of_the_rest = text->positions[to].case_cost_before - first[1].case_cost_before;
  uint32_t at_even_odds = (pws_letters_in(text, from, to) + 1) * PWS_ONE_OF(2);
  return pws_min(first->first_case_cost + of_the_rest, at_even_odds);
}

static uint32_t separator_option(uint32_t code) {
  if (code == ' ') return PWS_SPACE;
  if (code == '_') return PWS_UNDERSCORE;
  return code == '-' ? PWS_HYPHEN : PWS_DOT;
}

uint32_t pws_separator_cost(uint32_t code, const pws_position *here, bool is_separated) {
  uint32_t option = here->is_same_symbol ? PWS_SAME_SEPARATOR : separator_option(code);
  return PWS_COSTS.separator[is_separated][option];
}

/* The options are ASCII in order from the space, without its digits and letters. Control characters
 * share the last one with ~. */
uint32_t pws_symbol_cost(uint32_t code) {
  enum { DIGITS = 10, LETTERS = 26 };
  if (code == PWS_CURLY_APOSTROPHE) code = '\'';
  if (!pws_is_ascii(code)) return PWS_EMOJI_COST;
  uint32_t option = code - ' ';
  if (code > '9') option -= DIGITS;
  if (code > 'Z') option -= LETTERS;
  if (code > 'z') option -= LETTERS;
  return PWS_COSTS.symbol[pws_min(option, PWS_ASCII_SYMBOLS - 1)];
}

enum { LETTER_ROOM = sizeof(pws_letter) + PWS_LONGEST_UTF8 };

/* No character gives more than two letters for each of its bytes. There is room for the letter past
 * the last. */
static size_t most_letters(pws_reading_kind kind, size_t size) {
  if (kind == PWS_PLAIN) return size + 1;
  return (2 * size < PWS_LONGEST_DISGUISE ? 2 * size : PWS_LONGEST_DISGUISE) + 1;
}

size_t pws_text_work_size(size_t folded_size) {
  size_t letters = most_letters(PWS_PLAIN, folded_size) +
                   (PWS_READING_KINDS - 1) * most_letters(PWS_SIMPLIFIED, folded_size);
  return (folded_size + 1) * sizeof(pws_position) + letters * LETTER_ROOM;
}

static pws_reading *add_reading(pws_text *text, pws_reading_kind kind, uint8_t **work,
                                size_t size) {
  size_t count = most_letters(kind, size);
  pws_letter *letters = (pws_letter *)*work;
  *work += count * LETTER_ROOM;
  letters->offset = 0;
  pws_bitset_add(&text->made_readings, kind);
  text->readings[kind] = (pws_reading){kind, letters, letters, (uint8_t *)(letters + count)};
  return &text->readings[kind];
}

void pws_read_text(pws_text *text, const pws_password *password, void *work) {
  size_t size = password->folded_size;
  *text = (pws_text){.positions = work};
  uint8_t *unused = (uint8_t *)(text->positions + size + 1);
  const pws_reading *plain = add_reading(text, PWS_PLAIN, &unused, size);
  read_characters(text, password->folded, size);
  find_capitals(text, password->exact, password->exact_size);
  describe_positions(text);
  for (pws_bitset kinds = pws_useful_readings(plain); kinds;)
    pws_read_disguise(add_reading(text, pws_bitset_pop(&kinds), &unused, size), text);
}
