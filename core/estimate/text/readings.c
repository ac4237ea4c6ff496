#include "estimate/text/readings.h"

/* The letter that each character from ! to @ may stand for. */
/*                           !"#$%&'()*+,-./0123456789:;<=>?@ */
static const char LEET[] = "i\"#s%&'c)*t,-./oi2easgtbg:;<=>?a";

/* A letter, then the characters that draw it. The longer of two that begin alike comes first. */
static const char WIDE_LEET[] =
    "wuu wvv fph m|\\/| m/\\/\\ w\\/\\/ n|\\| n/\\/ v\\/ a/\\ a/-\\ h|-| k|< d|) u|_| o() x>< l| ";

/* What the next characters of the text are read as. */
typedef struct {
  uint32_t taken, count; /* code points, and the letters that they give: none for a gap */
  uint32_t cost;
  pws_reading_kind since;           /* the first kind of reading to make this change */
  uint8_t letters[PWS_MAX_LETTERS]; /* 0 for the first code point itself */
} change;

static const change UNCHANGED = {1, 1, 0, PWS_PLAIN, {0}};

uint32_t pws_unleet(uint32_t code) {
  return code - '!' < sizeof LEET - 1 ? (uint8_t)LEET[code - '!'] : code;
}

uint32_t pws_unshift(uint32_t code) {
  static const char SIGNS[] = ":{}<>\"`~", KEYS[] = ";[],.'tt";
  for (size_t i = 0; SIGNS[i] && !pws_is_latin(code); i++) {
    if (code == (uint8_t)SIGNS[i]) return (uint8_t)KEYS[i];
  }
  return code;
}

pws_letter *pws_add_letter(pws_reading *reading, uint32_t code, uint32_t from) {
  pws_letter *letter = reading->end++;
  uint32_t offset = letter->offset, places = (code < 0x80 ? code : pws_alphabet_place(code)) << 24;
  for (uint32_t layout = 0; layout < PWS_KEYPAD; layout++)
    places |= pws_layout_place(layout, code) << 8 * layout;
  *letter = (pws_letter){code, places, from, .offset = offset, .next_change = 1};
  letter[1].offset = offset + pws_put_code(reading->bytes + offset, code);
  return letter;
}

static change leet(uint32_t taken, pws_reading_kind since, uint32_t letter) {
  return (change){taken, 1, pws_leet_letter_cost(), since, {(uint8_t)letter}};
}

static change read_wide_leet(const pws_letter *next, const pws_letter *end) {
  /* Only these begin a row of WIDE_LEET, and the test spares most characters the search. */
  uint32_t first = next->code, pair = first << 8 | (next + 1 < end ? next[1].code : 0);
  if (!pws_is_punctuation(first) && pair != 0x7575 && pair != 0x7676 && pair != 0x7068)
    return (change){0};
  if (first != '|' && first != '/' && first != '\\' && first != '(' && first != '>' && first < 'a')
    return (change){0};
  for (const char *row = WIDE_LEET; *row;) {
    uint8_t letter = (uint8_t)*row++;
    uint32_t taken = 0;
    while (row[taken] != ' ' && next + taken < end && next[taken].code == (uint8_t)row[taken])
      taken++;
    if (row[taken] == ' ') return leet(taken, PWS_WIDE_LEET, letter);
    while (*row++ != ' ') continue;
  }
  return (change){0};
}

uint32_t pws_useful_readings(const pws_reading *plain) {
  uint32_t mask = 0, codes = 0;
  for (const pws_letter *next = plain->letters; next < plain->end; next++) {
    uint32_t code = next->code;
    codes |= code;
    if (!pws_is_digit(code) && !pws_is_latin(code)) mask |= 1 << PWS_SIMPLIFIED;
    if (pws_unshift(code) != code) mask |= 1 << PWS_UNSHIFTED;
    if (pws_unleet(code) != code) mask |= 1 << PWS_LEET | (uint32_t)(code == '1') << PWS_LEET_L;
    if (read_wide_leet(next, plain->end).taken) mask |= 1 << PWS_WIDE_LEET;
    /* Three in a row, two pairs, or a pair of signs. */
    if (plain->end - next > 2 && next[1].code == code &&
        (next[2].code == code || pws_is_punctuation(code) ||
         (plain->end - next > 3 && next[2].code == next[3].code))) {
      mask |= 1 << PWS_UNSTUTTERED;
    }
  }
  return mask >> PWS_LEET & 1 && codes >= 0x80 ? mask | 1 << PWS_LEET_L : mask;
}

/* `*last` is the length of the run before. */
static change read_run(const pws_letter *next, const pws_letter *end, uint32_t *last) {
  uint32_t run = 1;
  while (next + run < end && next[run].code == next->code) run++;
  if (run == 2 * *last && run > 2) run /= 2; /* the ss of ppaasssswwoorrdd */
  uint32_t cost = *last > 1 ? PWS_COSTS.same_stutter[run == *last] : 0;
  if (run != *last && run > 1) cost += pws_count_cost(run - 1);
  *last = run;
  return (change){run, 1, cost, run > 1 ? PWS_UNSTUTTERED : PWS_PLAIN, {0}};
}

/* A gap within a match costs what it would between two words. A comma brings its space with it. */
static change read_gap(const pws_text *text, const pws_letter *next) {
  if (next->code == ' ' && next->from > 0 && next[-1].code == ',')
    return (change){1, 0, 0, PWS_SIMPLIFIED, {0}};
  const pws_position *here = &text->positions[next->from];
  bool goes_on = here->is_spaced || here->is_same_sign;
  const uint8_t *kinds = PWS_COSTS.follows[goes_on][goes_on ? PWS_AFTER_PHRASE : PWS_AFTER_WORD];
  pws_match_kind kind = pws_kind_of_sign(next->code);
  uint32_t cost =
      pws_is_joiner(next->code) || here->is_same_sign
          ? kinds[PWS_MATCH_JOINER] + pws_joiner_cost(next->code, here, goes_on)
          : PWS_COSTS.follows[false][PWS_AFTER_WORD][kind] + pws_symbol_cost(next->code);
  /* An emoji usually ends a word, so going on costs too. */
  if (kind == PWS_MATCH_EMOJI) cost += PWS_COSTS.follows[false][PWS_AFTER_EMOJI][PWS_MATCH_WORD];
  return (change){1, 0, cost, PWS_SIMPLIFIED, {0}};
}

static change read_change(pws_reading_kind kind, const pws_text *text, const pws_letter *next) {
  uint32_t code = next->code;
  if (kind == PWS_UNSHIFTED) {
    uint32_t key = pws_unshift(code);
    return key == code ? UNCHANGED : (change){1, 1, PWS_ACCENT_COST, kind, {(uint8_t)key}};
  }
  change c = kind == PWS_WIDE_LEET ? read_wide_leet(next, text->readings->end) : (change){0};
  if (c.taken) return c;
  if (kind == PWS_LEET_L && code == '1') return leet(1, PWS_LEET_L, 'l');
  if (kind == PWS_LEET_L && code >= 0x80) return (change){1, 1, 0, PWS_LEET_L, {0}};
  if (kind != PWS_SIMPLIFIED && pws_unleet(code) != code)
    return leet(1, PWS_LEET, pws_unleet(code));
  if (pws_is_punctuation(code)) return read_gap(text, next);
  if (code >= 0x80) {
    c = (change){1, 0, PWS_ACCENT_COST, PWS_SIMPLIFIED, {0}};
    if ((c.count = pws_unaccented(code, c.letters))) return c;
    c.cost = PWS_KEY_COST;
    if ((c.count = pws_keys_for(code, c.letters))) return c;
  }
  return UNCHANGED;
}

void pws_read_disguise(pws_reading *reading, const pws_text *text) {
  const pws_letter *next = text->readings->letters, *end = text->readings->end;
  uint32_t cost = 0, run = 1;
  while (next < end && reading->end - reading->letters <= PWS_LONGEST_DISGUISE - PWS_MAX_LETTERS) {
    change c = reading->kind == PWS_UNSTUTTERED ? read_run(next, end, &run)
                                                : read_change(reading->kind, text, next);
    const pws_letter *last = next + c.taken - 1;
    bool is_new = c.since == reading->kind;
    for (; last->to == 0; last++) { /* the rest of a character is left out, as an accent is */
      c.cost += PWS_ACCENT_COST;
      is_new |= reading->kind == PWS_SIMPLIFIED;
    }
    if (c.count == 0 && is_new && reading->end > reading->letters &&
        reading->end[-1].next_change > 2) {
      reading->end[-1].next_change = 2;
    }
    for (uint32_t i = 0; i < c.count; i++) {
      pws_letter *out =
          pws_add_letter(reading, c.letters[i] ? c.letters[i] : next->code, next->from);
      out->to = i + 1 == c.count ? last->to : 0;
      out->before = cost;
      out->after = cost + c.cost;
      out->next_change = is_new ? 1 : PWS_NO_CHANGE;
      out->follows_gap = i == 0 && out > reading->letters && out[-1].to != out->from;
      out->is_leet = c.letters[0] && next->code < 0x80;
    }
    cost += c.cost;
    next = last + 1;
  }
  for (pws_letter *out = reading->end; out - reading->letters > 1; out--) {
    if (out[-1].next_change + 1 < out[-2].next_change)
      out[-2].next_change = out[-1].next_change + 1;
  }
}
