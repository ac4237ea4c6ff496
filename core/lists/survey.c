#include "lists/survey.h"

#include <string.h>

enum { SAMPLE_LINES = 1000, MANY_LINES = 5, SHORTEST_CRYPT = 26 };

/* Where two fit equally well, the earlier is the custom. */
static const pws_layout layouts[] = {
    {' ', true}, {'|', false}, {'\t', false}, {':', false}, {',', false}, {';', false},
    {'|', true}, {'\t', true}, {':', true},   {',', true},  {';', true},  {' ', false},
};

typedef struct {
  pws_span lines[SAMPLE_LINES];
  size_t count;
} sample;

static size_t occurrences(pws_span text, uint8_t byte) {
  size_t count = 0;
  for (size_t i = 0; i < text.size; i++) count += text.bytes[i] == byte;
  return count;
}

static bool prevails(const sample *s, size_t fitting) {
  return fitting > 0 && (fitting == s->count || (fitting >= MANY_LINES && 2 * fitting > s->count));
}

static bool shape_prevails(const sample *s, bool (*has_shape)(pws_span)) {
  size_t fitting = 0;
  for (size_t i = 0; i < s->count; i++) fitting += has_shape(s->lines[i]);
  return prevails(s, fitting);
}

/* UTF-16 has zeros in its line ends, if nowhere else. */
static bool is_binary(const sample *s) {
  size_t zeros = 0;
  for (size_t i = 0; i < s->count; i++) zeros += occurrences(s->lines[i], 0);
  return zeros >= 3 && 2 * zeros > s->count;
}

/* A digest in hexadecimal, one less its first five digits as Pwned Passwords serves it, or a string
 * from crypt(3). */
static bool is_hash(pws_span field) {
  static const uint8_t digest_sizes[] = {27, 32, 35, 40, 56, 64, 96, 128};
  if (field.size >= SHORTEST_CRYPT && field.bytes[0] == '$') return occurrences(field, '$') >= 3;
  return field.size <= UINT8_MAX && memchr(digest_sizes, (int)field.size, sizeof digest_sizes) &&
         pws_is_hex(field);
}

static bool has_hash(pws_span line) {
  for (size_t start = 0, end = 0; end <= line.size; end++) {
    if (end < line.size && line.bytes[end] != ':' && line.bytes[end] != ' ') continue;
    if (is_hash((pws_span){line.bytes + start, end - start})) return true;
    start = end + 1;
  }
  return false;
}

static bool is_login(pws_span line) {
  const uint8_t *colon = memchr(line.bytes, ':', line.size);
  pws_span user = {line.bytes, colon ? (size_t)(colon - line.bytes) : 0};
  return occurrences(user, '@') == 1 && occurrences(user, '.') > 0;
}

/* Whether the lines have more columns than this. */
static bool is_wider(const sample *s, size_t columns) {
  for (const char *separator = ",;\t|"; *separator; separator++) {
    size_t fitting = 0;
    for (size_t i = 0; i < s->count; i++) {
      fitting += occurrences(s->lines[i], (uint8_t)*separator) >= columns;
    }
    if (s->count > 1 && prevails(s, fitting)) return true;
  }
  return false;
}

typedef struct {
  pws_layout layout;
  size_t fitting; /* lines, with the header */
  bool descends;
} layout_fit;

static layout_fit try_layout(const sample *s, pws_layout layout) {
  layout_fit fit = {layout, 0, true};
  uint32_t count = 0;
  uint32_t previous = UINT32_MAX;
  for (size_t i = 0; i < s->count; i++) {
    pws_span line = s->lines[i];
    if (!pws_line_take_count(&line, &count, layout)) continue;
    fit.fitting++;
    fit.descends &= count <= previous;
    previous = count;
  }
  if (fit.fitting > 0) fit.fitting += pws_line_is_header(s->lines[0], layout.separator);
  return fit;
}

/* When the passwords are numbers too, the counts are the column that descends. `uniq -c` need not
 * be sorted, and is known by its indent. */
static layout_fit best_layout(const sample *s) {
  layout_fit best = try_layout(s, layouts[0]);
  if (s->count == 0 || (best.fitting == s->count && s->lines[s->count - 1].bytes[0] == ' ')) {
    return best;
  }
  for (size_t i = 1; i < sizeof layouts / sizeof *layouts; i++) {
    layout_fit fit = try_layout(s, layouts[i]);
    if (2 * fit.fitting + fit.descends > 2 * best.fitting + best.descends) best = fit;
  }
  return best;
}

/* Such as `12 monkeys`. */
static bool is_one_phrase(const sample *s, pws_layout layout) {
  return s->count == 1 && layout.separator == ' ' && s->lines[0].bytes[0] != ' ';
}

pws_list_status pws_survey(pws_layout *layout, pws_span text, pws_list_format format) {
  sample s;
  s.count = 0;
  for (pws_span line; s.count < SAMPLE_LINES && pws_line_take(&line, &text, false);) {
    if (line.size > 0 && !pws_line_is_comment(line)) s.lines[s.count++] = line;
  }
  *layout = (pws_layout){0};
  if (is_binary(&s)) return PWS_LIST_LOOKS_BINARY;
  if (format == PWS_FORMAT_PLAIN) return PWS_LIST_OK;
  if (shape_prevails(&s, has_hash)) return PWS_LIST_LOOKS_HASHED;

  layout_fit best = best_layout(&s);
  if (is_wider(&s, 2)) return PWS_LIST_LOOKS_TABULAR;
  if (format == PWS_FORMAT_COUNTS) {
    *layout = best.layout;
    return PWS_LIST_OK;
  }
  if (shape_prevails(&s, is_login)) return PWS_LIST_LOOKS_LIKE_LOGINS;
  if (prevails(&s, best.fitting) && !is_one_phrase(&s, best.layout)) return PWS_LIST_LOOKS_COUNTED;
  return is_wider(&s, 1) || shape_prevails(&s, pws_is_quoted) ? PWS_LIST_LOOKS_TABULAR
                                                              : PWS_LIST_OK;
}
