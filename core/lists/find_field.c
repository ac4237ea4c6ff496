#include "lists/find_field.h"

#include "lists/number.h"
#include "lists/series.h"
#include "lists/shapes.h"

/* What it takes to believe that a mark parts a number from a password. */
typedef enum {
  A_LINE,    /* passwords seldom have it */
  TWO_LINES, /* one might be `12 monkeys` */
  ORDINALS,  /* likewise, and the numbers are ranks */
  AN_ORDER,  /* whole lists are like `summer-2024`, so the numbers must behave as counts or ranks */
} proof;

/* `N` stands for the number, and `P` for the password. Of two layouts that fit equally well, the
 * earlier is taken. */
static const struct {
  proof needs;
  const char *patterns[11];
} LAYOUTS[] = {
    {TWO_LINES, {"N P"}},
    {A_LINE, {"P|N", "P\tN", "P:N", "P,N", "P;N", "N|P", "N\tP", "N:P", "N,P", "N;P"}},
    {TWO_LINES, {"P N", "P -N", "P –N", "P —N", "P=N", "P=>N", "P->N", "P (N)", "P [N]"}},
    {TWO_LINES, {"N- P", "N– P", "N— P", "(N) P", "[N] P"}},
    {ORDINALS, {"N. P", "N.\tP", "N) P", "#N P"}},
    {AN_ORDER, {"P(N)"}},
};

/* What a field makes of the sample. The sizes count lines. */
typedef struct {
  pws_field field;
  proof needs;
  pws_series numbers;
  size_t fitting, titles;
  size_t ragged, lettered, repeated; /* by the entry that is left */
  size_t indented, zero_led;
} trial;

static bool are_equal(pws_span a, pws_span b) {
  return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static bool is_zero_led(pws_span line, pws_span entry, bool first) {
  size_t end = (size_t)(entry.bytes - line.bytes) + entry.size;
  pws_span number = first ? line : pws_span_after(line, end);
  while (!pws_is_digit(number.bytes[0])) number = pws_span_after(number, 1);
  return pws_number_is_zero_led(number);
}

static trial try_field(const pws_sample *sample, pws_field field, proof needs) {
  trial t = {.field = field, .needs = needs};
  pws_span previous = {0};
  for (size_t i = 0; i < sample->count; i++) {
    pws_span line = sample->lines[i];
    pws_span entry = line;
    uint32_t number = 0;
    if (!pws_field_take(&entry, &number, &field)) continue;
    bool is_total = i + 1 == sample->count && pws_series_total(&t.numbers, entry, number);
    if (!is_total) pws_series_add(&t.numbers, number);
    t.fitting++;
    t.repeated += previous.bytes && are_equal(entry, previous);
    t.ragged += pws_is_ragged(entry, field.first);
    t.lettered += pws_has_letter(entry);
    t.indented += line.bytes[0] == ' ';
    t.zero_led += is_zero_led(line, entry, field.first);
    previous = entry;
  }
  t.titles = t.fitting > 0 && pws_field_has_title(sample->lines[0], &field);
  return t;
}

static bool is_most(const trial *t, size_t lines) { return 2 * lines > t->fitting; }

static bool is_spaced(const trial *t) { return strcmp(t->field.mark, " ") == 0; }

/* Numbers that run 1, 2, 3. Beside other numbers they may be PINs, unless they start at the top. */
static bool is_rank(const trial *t) {
  const pws_series *numbers = &t->numbers;
  /* `cat -n` and `nl` are known by their layout, though lines were dropped afterwards. */
  bool is_line_number = t->field.first && t->field.mark[0] == '\t' && is_most(t, t->indented) &&
                        numbers->rises > 0 && numbers->rises + 1 == numbers->length;
  if (t->needs == ORDINALS || is_line_number) return true;
  size_t min_steps = t->field.first && !is_spaced(t) ? 2 : PWS_MANY_LINES - 1;
  if (!pws_series_counts_up(numbers, min_steps) || is_most(t, t->repeated)) return false;
  return t->lettered > 0 || (numbers->first <= 1 && t->zero_led == 0 && numbers->falls == 0);
}

static bool dwindles(const trial *t) {
  return pws_series_dwindles(&t->numbers) && is_most(t, t->lettered) && !is_most(t, t->repeated);
}

static bool is_evident(const pws_sample *sample, const trial *t) {
  if (!pws_prevails(sample, t->fitting + t->titles)) return false;
  if (t->needs == AN_ORDER) return (t->field.first && is_rank(t)) || dwindles(t);
  return t->needs == A_LINE || sample->count > 1 || t->indented > 0;
}

/* GNU's pads a count to seven places, and BSD's to four. */
static bool is_uniq(const pws_sample *sample, const trial *t) {
  if (!t->field.first || !is_spaced(t) || t->field.padded || t->field.grouped) return false;
  for (size_t i = 0; i < sample->count; i++) {
    pws_span entry = sample->lines[i];
    uint32_t count = 0;
    if (!pws_field_take(&entry, &count, &t->field)) return false;
    size_t taken = sample->lines[i].size - entry.size;
    if (sample->lines[i].bytes[0] == ' ' && entry.size > 0 && taken != 8 && taken != 5)
      return false;
  }
  return t->indented > 0 && !is_most(t, t->ragged);
}

/* By each merit in turn. Where the passwords are numbers too, it is the last two that decide. */
static uint32_t score(const pws_sample *sample, const trial *t) {
  bool evident = is_evident(sample, t);
  if (!evident && t->needs == AN_ORDER) return 0;
  uint32_t score = evident && !is_most(t, t->ragged);
  score = score * 2 + is_uniq(sample, t);
  score = score * (PWS_SAMPLE_LINES + 1) + (uint32_t)(t->fitting + t->titles);
  score = score * 3 + (t->numbers.rises == 0 ? 2 : is_rank(t));
  return score * 2 + (t->zero_led == 0);
}

/* Whether a freer reading of the same mark leaves far fewer entries ragged, or puts the counts in
 * order. A few ragged entries are just passwords. */
static bool mends(const trial *freer, const trial *strict) {
  if (freer->fitting < strict->fitting || freer->ragged >= strict->ragged) return false;
  size_t mended = strict->ragged - freer->ragged;
  if (strict->fitting < PWS_MANY_LINES) return mended > 1 && is_most(strict, mended);
  return (mended >= PWS_MANY_LINES && 10 * mended >= strict->fitting) || is_most(strict, mended) ||
         (strict->numbers.rises > 0 && freer->numbers.rises == 0);
}

static trial try_grouped(const pws_sample *sample, const trial *t) {
  pws_field field = t->field;
  field.grouped = true;
  return try_field(sample, field, t->needs);
}

static pws_field field_of(const char *pattern) {
  const char *number = strchr(pattern, 'N');
  const char *password = strchr(pattern, 'P');
  pws_field field = {.first = number < password};
  const char *mark = (field.first ? number : password) + 1;
  memcpy(field.mark, mark, strcspn(mark, "NP"));
  if (!field.first) field.outer[0] = number[1];
  if (field.first && number > pattern) field.outer[0] = pattern[0];
  return field;
}

static trial try_layout(const pws_sample *sample, const char *pattern, proof needs) {
  trial best = try_field(sample, field_of(pattern), needs);
  if (best.ragged == 0) return best;

  trial grouped = try_grouped(sample, &best);
  if (mends(&grouped, &best)) best = grouped;
  pws_field field = best.field;
  field.padded = true;
  trial padded = try_field(sample, field, needs);
  return mends(&padded, &best) ? padded : best;
}

/* How many bytes of a kind the text starts with, or else ends with. */
static size_t run_of(pws_span text, bool at_start, bool (*is_of_kind)(uint8_t)) {
  size_t size = 0;
  while (size < text.size && is_of_kind(text.bytes[at_start ? size : text.size - 1 - size])) size++;
  return size;
}

/* Counts that are padded to a width run into any digits that follow. The width shows on the lines
 * whose passwords start with something else, if there are enough of them. */
static trial try_fixed_width(const pws_sample *sample) {
  pws_field field = {.first = true, .mark = " ", .width = SIZE_MAX};
  size_t showing = 0;
  for (size_t i = 0; i < sample->count; i++) {
    pws_span line = sample->lines[i];
    size_t start = run_of(line, true, pws_is_blank);
    size_t end = start + run_of(pws_span_after(line, start), true, pws_is_digit);
    if (end == start || end > field.width) continue;
    if (end < field.width) showing = 0;
    field.width = end;
    showing += end < line.size;
  }
  trial t = try_field(sample, field, AN_ORDER);
  if (10 * showing < t.fitting || t.indented + t.zero_led == 0) return (trial){.field = field};
  if (field.width < 3 || (t.indented == 0 && !dwindles(&t))) return (trial){.field = field};
  if (t.indented > 1 && is_most(&t, t.indented)) t.needs = TWO_LINES;
  return t;
}

static trial better(const pws_sample *sample, trial best, trial other) {
  return other.fitting > 0 && score(sample, &other) > score(sample, &best) ? other : best;
}

static bool is_sign(uint8_t byte) {
  return byte && !pws_is_digit(byte) && !pws_is_ascii_letter(byte);
}

/* Any other mark is what a line has next to its number, or the nearer part of that. */
static trial try_other_marks(const pws_sample *sample, trial best, bool first) {
  if (sample->count == 0) return best;
  pws_span line = sample->lines[sample->count / 2];
  size_t digits = run_of(line, first, pws_is_digit);
  line = first ? pws_span_after(line, digits) : pws_span_before(line, line.size - digits);
  size_t size = digits > 0 ? run_of(line, first, is_sign) : 0;
  for (size = size < PWS_LONGEST_MARK ? size : PWS_LONGEST_MARK; size > 0; size--) {
    pws_span mark = first ? pws_span_before(line, size) : pws_span_after(line, line.size - size);
    pws_field field = {.first = first};
    memcpy(field.mark, mark.bytes, size);
    bool is_text = pws_has_letter(mark) || (mark.bytes[0] & 0xc0) == 0x80; /* or cuts a character */
    if (!is_text) best = better(sample, best, try_field(sample, field, AN_ORDER));
  }
  return best;
}

pws_finding pws_find_field(const pws_sample *sample) {
  trial best = try_layout(sample, LAYOUTS[0].patterns[0], LAYOUTS[0].needs);
  for (size_t i = 1; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
    for (const char *const *pattern = LAYOUTS[i].patterns; *pattern; pattern++) {
      best = better(sample, best, try_layout(sample, *pattern, LAYOUTS[i].needs));
    }
  }
  best = try_other_marks(sample, try_other_marks(sample, best, true), false);
  best = better(sample, best, try_fixed_width(sample));

  pws_finding found = {best.field, is_evident(sample, &best), is_rank(&best),
                       is_uniq(sample, &best), false};
  if (best.numbers.rises > 0 && best.numbers.greatest < 1000 && !found.is_uniq) {
    found.is_ambiguous = try_grouped(sample, &best).numbers.greatest >= 1000;
  }
  return found;
}
