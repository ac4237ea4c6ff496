#include "estimate/text/text.h"

#include "estimate/text/readings.h"

enum { ALTERNATING = 24, ZERO_WIDTH_JOINER = 0x200d };

static bool is_flag_letter(uint32_t code) { return code - 0x1f1e6 < 26; }

/* Whether a code point is more of the character that `last` is in. Besides accents, these are what
 * makes one emoji of several: a keycap, a skin tone, a tag, a joiner, a flag. */
static bool continues(const pws_letter *last, uint32_t at, uint32_t code) {
  return pws_is_accent(code) || code == 0x20e3 || code - 0x1f3fb < 5 || code - 0xe0020 < 0x60 ||
         (last->code == ZERO_WIDTH_JOINER && code > 0x2100) ||
         (is_flag_letter(code) && is_flag_letter(last->code) && last->from == at - 1);
}

static void read_characters(pws_text *text, const uint8_t *next, size_t size) {
  pws_reading *plain = text->readings;
  uint32_t at = 0;
  for (const uint8_t *end = next + size; next < end; at++) {
    uint32_t code = pws_take_code(&next, end), from = at;
    if (code >= 0x80 && at > 0 && continues(plain->end - 1, at, code)) {
      from = plain->end[-1].from;
      plain->end[-1].to = 0;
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
                      pws_take_code(&next, end) != text->readings->letters[at].code;
    text->positions[at] = (pws_position){.is_capital = is_capital, .is_boundary = true};
  }
}

/* `cases` has a bit for each letter so far, the latest lowest. A history is the case of the last
 * three and whether none, one or more before them were capitals; or that the last four took turns.
 * That is enough to expect more of a style once it has been seen, so a style is paid for once. */
static uint32_t history_of(uint32_t cases, uint32_t capitals) {
  if (cases % 16 == 5 || cases % 16 == 10) return ALTERNATING + cases % 2;
  uint32_t earlier = capitals - (uint32_t)__builtin_popcount(cases % 8);
  return (earlier < 2 ? earlier : 2) * 8 + cases % 8;
}

static void describe_positions(pws_text *text) {
  const pws_letter *letter = text->readings->letters;
  pws_position *here = text->positions;
  uint32_t history = PWS_FIRST_LETTER, cases = 0, capitals = 0, script = PWS_SCRIPT_LATIN;
  uint32_t class = 0;
  uint32_t signs[2] = {0}; /* the last symbol, and the last joiner */
  for (uint32_t at = 0; at < text->size; at++, letter++, here++) {
    uint32_t code = letter->code, before = class, cost = 0;
    if (letter->from == at) class = pws_class_of(code);
    here->is_boundary = class != before;
    if (class == PWS_LETTERS && letter->from == at) {
      bool is_capital = here->is_capital, is_start = at == 0 || pws_is_joiner(letter[-1].code);
      cost = PWS_COSTS.capital[is_start ? PWS_AT_START : PWS_IN_WORD][history][is_capital];
      here->as_first = PWS_COSTS.capital[PWS_AT_START][history][is_capital];
      pws_script own = code < 0x80 ? PWS_LATIN : pws_script_of(code);
      uint32_t new_script = own.id == script ? 0 : PWS_NEW_SCRIPT_COST;
      here->extra =
          (uint8_t)(PWS_COSTS.capital[PWS_AT_RANDOM][history][is_capital] +
                    (own.cost > PWS_LATIN.cost ? (uint32_t)(own.cost - PWS_LATIN.cost) : 0) +
                    new_script);
      if (own.id != PWS_SCRIPT_LATIN)
        here->in_language =
            (uint8_t)(PWS_LANGUAGE_COST + own.cost * PWS_LANGUAGE_SIXTEENTHS / 16U + new_script);
      if (is_start && !is_capital) cases = capitals = 0; /* as in a sentence, the style is over */
      cases = cases << 1 | is_capital;
      history = history_of(cases, capitals += is_capital);
      script = own.id;
    } else if (letter->from == at && class == PWS_SIGNS) {
      here->is_same_sign = code == signs[pws_is_joiner(code)];
      signs[pws_is_joiner(code)] = code;
      here->extra = code < 0x80 ? 0 : PWS_EMOJI_COST - PWS_LATIN.cost;
    }
    here[1].letters = here->letters + (class == PWS_LETTERS);
    here[1].capitals = here->capitals + cost;
    here[1].is_spaced = here->is_spaced || (at > 1 && pws_is_joiner(letter[-1].code));
  }
}

uint32_t pws_capitals_cost(const pws_text *text, uint32_t from, uint32_t to) {
  const pws_position *first = &text->positions[from];
  uint32_t cost = text->positions[to].capitals - first[1].capitals + first->as_first;
  uint32_t most = (pws_letters_in(text, from, to) + 1) * PWS_BIT;
  return cost < most ? cost : most;
}

uint32_t pws_joiner_cost(uint32_t code, const pws_position *here, bool goes_on) {
  uint32_t which = code == ' ' ? 0 : code == '_' ? 1 : code - '-' + 2;
  return PWS_COSTS.joiner[goes_on][here->is_same_sign ? PWS_SAME_JOINER : which];
}

/* Control characters share the last option with ~. */
uint32_t pws_symbol_cost(uint32_t code) {
  if (code == PWS_CURLY_APOSTROPHE) code = '\'';
  if (code > 0x7f) return PWS_EMOJI_COST;
  uint32_t which =
      code - ' ' - (code > '9' ? 10 : 0) - (code > 'Z' ? 26 : 0) - (code > 'z' ? 26 : 0);
  return PWS_COSTS.symbol[which < PWS_PUNCTUATION ? which : PWS_PUNCTUATION - 1];
}

/* No character gives more than two letters for each of its bytes, nor a letter more than four
 * bytes. There is room for the letter past the last. */
static size_t letters_for(pws_reading_kind kind, size_t size) {
  if (kind == PWS_PLAIN) return size + 1;
  return (2 * size < PWS_LONGEST_DISGUISE ? 2 * size : PWS_LONGEST_DISGUISE) + 1;
}

size_t pws_text_work_size(size_t folded_size) {
  size_t letters = letters_for(PWS_PLAIN, folded_size) +
                   (PWS_READING_KINDS - 1) * letters_for(PWS_SIMPLIFIED, folded_size);
  return (folded_size + 1) * sizeof(pws_position) + letters * (sizeof(pws_letter) + 4);
}

static pws_reading *add_reading(pws_text *text, pws_reading_kind kind, uint8_t **work,
                                size_t size) {
  size_t count = letters_for(kind, size);
  pws_letter *letters = (pws_letter *)*work;
  *work += count * (sizeof *letters + 4);
  letters->offset = 0;
  text->filled |= 1U << kind;
  text->readings[kind] = (pws_reading){kind, letters, letters, (uint8_t *)(letters + count)};
  return &text->readings[kind];
}

void pws_read_text(pws_text *text, const pws_password *password, void *work) {
  size_t size = password->folded_size;
  *text = (pws_text){.positions = work};
  uint8_t *unused = (uint8_t *)(text->positions + size + 1);
  add_reading(text, PWS_PLAIN, &unused, size);
  read_characters(text, password->folded, size);
  find_capitals(text, password->exact, password->exact_size);
  describe_positions(text);
  for (uint32_t mask = pws_useful_readings(text->readings); mask; mask &= mask - 1) {
    pws_reading_kind kind = (pws_reading_kind)__builtin_ctz(mask);
    pws_read_disguise(add_reading(text, kind, &unused, size), text);
  }
}
