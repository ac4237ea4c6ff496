#include "lists/survey.h"

#include "lists/find_field.h"
#include "lists/number.h"
#include "lists/series.h"
#include "lists/shapes.h"

/* Two passwords might share a loose shape by chance. */
enum { FEW_LINES = 3 };

enum { SMALLEST_PIN = 1000, GREATEST_LIKELY_COUNT = 1000000000 };

static size_t count_shape(const pws_sample *sample, bool (*has_shape)(pws_span)) {
  size_t lines = 0;
  for (size_t i = 0; i < sample->count; i++) lines += has_shape(sample->lines[i]);
  return lines;
}

static bool shape_prevails(const pws_sample *sample, bool (*has_shape)(pws_span)) {
  return pws_prevails(sample, count_shape(sample, has_shape));
}

/* UTF-16 has zeros in its line ends, if nowhere else. */
static bool is_binary(const pws_sample *sample) {
  size_t zeros = 0;
  for (size_t i = 0; i < sample->count; i++) zeros += pws_span_count(sample->lines[i], 0);
  return zeros >= 3 && 2 * zeros > sample->count;
}

/* Whether one of the delimiters parts the lines into at least so many cells. */
static bool has_cells(const pws_sample *sample, size_t cells, const char *delimiters) {
  for (; *delimiters && sample->count > 1; delimiters++) {
    size_t lines = 0;
    for (size_t i = 0; i < sample->count; i++) {
      lines += pws_span_count(sample->lines[i], (uint8_t)*delimiters) + 1 >= cells;
    }
    if (pws_prevails(sample, lines)) return true;
  }
  return false;
}

/* It starts with the number of its words, of which many have flags. */
static bool is_dictionary(const pws_sample *sample) {
  size_t flagged = count_shape(sample, pws_has_flags);
  if (flagged == 0) return false;
  if (sample->count >= FEW_LINES && pws_prevails(sample, flagged)) return true;
  uint32_t words = 0;
  if (!pws_number_read(sample->lines[0], &words)) return false;
  return words + 1 == sample->count || flagged + 1 == sample->count ||
         (flagged >= PWS_MANY_LINES && 10 * flagged > sample->count);
}

static bool is_empty(pws_span entry) { return entry.size == 0; }

static pws_list_status find_warning(const pws_sample *sample) {
  if (shape_prevails(sample, pws_has_account)) return PWS_LIST_LOOKS_LIKE_LOGINS;
  bool is_joined = sample->count < FEW_LINES && count_shape(sample, pws_is_joined) > 0;
  return is_joined ? PWS_LIST_LOOKS_JOINED : PWS_LIST_OK;
}

/* PWS_LIST_OK if the lines, as they now stand, may be passwords. */
static pws_list_status doubt_entries(pws_layout *layout, const pws_sample *sample) {
  if (shape_prevails(sample, pws_has_hash)) return PWS_LIST_LOOKS_HASHED;
  if (shape_prevails(sample, pws_is_login)) return PWS_LIST_LOOKS_LIKE_LOGINS;
  if (shape_prevails(sample, pws_is_quoted) || has_cells(sample, 2, PWS_DELIMITERS)) {
    return PWS_LIST_LOOKS_TABULAR;
  }
  pws_list_status warning = find_warning(sample);
  if (warning != PWS_LIST_OK) {
    layout->warning = warning;
    return PWS_LIST_OK;
  }
  if (is_dictionary(sample)) return PWS_LIST_LOOKS_LIKE_HUNSPELL;
  if (sample->count < FEW_LINES) return PWS_LIST_OK;
  if (shape_prevails(sample, pws_has_markup)) return PWS_LIST_LOOKS_MARKED_UP;
  if (has_cells(sample, 3, ":") && shape_prevails(sample, pws_has_letter)) {
    layout->warning = PWS_LIST_LOOKS_LIKE_LOGINS;
  }
  return shape_prevails(sample, pws_is_pair) ? PWS_LIST_LOOKS_LIKE_LOGINS : PWS_LIST_OK;
}

/* Lines without the field, such as the titles, are dropped. */
static void take_field(pws_sample *sample, const pws_field *field) {
  size_t kept = 0;
  for (size_t i = 0; i < sample->count; i++) {
    pws_span entry = sample->lines[i];
    uint32_t number = 0;
    if (pws_field_take(&entry, &number, field)) sample->lines[kept++] = entry;
  }
  sample->count = kept;
}

/* Takes off the field that was found and, as in `1. sunflower - 812`, one of the other kind. */
static pws_list_status take_fields(pws_layout *layout, pws_sample *sample, pws_finding found) {
  const char *mark = found.field.mark;
  bool is_delimited = strspn(mark, PWS_DELIMITERS) > 0;
  if (is_delimited && has_cells(sample, 3, mark)) return PWS_LIST_LOOKS_TABULAR;
  *(found.is_rank ? &layout->rank : &layout->count) = found.field;
  layout->warning = found.is_ambiguous ? PWS_LIST_AMBIGUOUS_COUNTS : PWS_LIST_OK;
  take_field(sample, &found.field);
  if (found.is_uniq && !found.is_rank) return PWS_LIST_OK;
  if (mark[0] == ' ' && sample->count > 1 && shape_prevails(sample, is_empty)) {
    return PWS_LIST_LOOKS_RUN_TOGETHER;
  }

  pws_finding next = pws_find_field(sample);
  if (next.is_evident && next.is_rank != found.is_rank &&
      (found.is_rank || next.field.first != found.field.first)) {
    *(next.is_rank ? &layout->rank : &layout->count) = next.field;
    take_field(sample, &next.field);
  }
  if (sample->count < FEW_LINES) return PWS_LIST_OK;
  bool is_quoted_text = !is_delimited && shape_prevails(sample, pws_is_quoted);
  return is_quoted_text ? PWS_LIST_LOOKS_MARKED_UP : doubt_entries(layout, sample);
}

pws_list_status pws_survey(pws_layout *layout, pws_span text, pws_list_format format) {
  pws_sample sample;
  sample.count = 0;
  for (pws_span line; sample.count < PWS_SAMPLE_LINES && pws_line_take(&line, &text, false);) {
    if (pws_span_trim(line).size > 0 && !pws_line_is_comment(line)) {
      sample.lines[sample.count++] = line;
    }
  }
  *layout = (pws_layout){0};
  if (is_binary(&sample)) return PWS_LIST_LOOKS_BINARY;
  if (format == PWS_FORMAT_PLAIN || format == PWS_FORMAT_HUNSPELL) return PWS_LIST_OK;
  if (shape_prevails(&sample, pws_has_hash)) return PWS_LIST_LOOKS_HASHED;
  /* Before the search for counts, as a login or a joined line may well end in a number. */
  if (format == PWS_FORMAT_UNSTATED &&
      (shape_prevails(&sample, pws_is_login) || find_warning(&sample))) {
    return doubt_entries(layout, &sample);
  }

  pws_finding found = pws_find_field(&sample);
  if (!found.is_evident) {
    pws_list_status status = doubt_entries(layout, &sample);
    if (status != PWS_LIST_OK || format == PWS_FORMAT_UNSTATED) return status;
  }
  found.is_rank |= format == PWS_FORMAT_NUMBERED;
  pws_list_status status = take_fields(layout, &sample, found);
  if (status != PWS_LIST_OK) return status;
  if (layout->count.mark[0])
    return format == PWS_FORMAT_COUNTS ? PWS_LIST_OK : PWS_LIST_LOOKS_COUNTED;
  return format == PWS_FORMAT_NUMBERED ? PWS_LIST_OK : PWS_LIST_LOOKS_NUMBERED;
}

uint32_t pws_survey_column(pws_span cells) {
  pws_series numbers = {0};
  size_t rows = 0;
  size_t small = 0;
  bool is_zero_led = false;
  uint32_t traits = 0;
  for (pws_span cell; pws_line_take(&cell, &cells, false); rows++) {
    uint32_t number = 0;
    if (!pws_number_read(cell, &number)) {
      traits |= pws_is_text(cell) ? PWS_COLUMN_HAS_TEXT : 0;
    } else if (cells.size > 0 || !pws_series_total(&numbers, cell, number)) {
      pws_series_add(&numbers, number);
      small += number < SMALLEST_PIN;
      is_zero_led |= pws_number_is_zero_led(cell);
    }
  }
  if (numbers.length == 0 || numbers.length < 9 * rows / 10) return traits;

  bool is_ranks = pws_series_counts_up(&numbers, numbers.first <= 1 ? 1 : PWS_MANY_LINES - 1);
  bool is_likely = numbers.greatest > 1 && numbers.greatest < GREATEST_LIKELY_COUNT;
  bool is_no_pins = (is_ranks && numbers.first <= 1) || pws_series_dwindles(&numbers) ||
                    2 * small > numbers.length;
  return traits | PWS_COLUMN_IS_WHOLE | (is_ranks ? PWS_COLUMN_IS_RANKS : 0) |
         (numbers.rises == 0 ? PWS_COLUMN_NEVER_RISES : 0) |
         (is_likely && !is_ranks ? PWS_COLUMN_MAY_BE_COUNTS : 0) |
         (is_no_pins && !is_zero_led ? PWS_COLUMN_IS_NO_PINS : 0);
}
