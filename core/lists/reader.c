#include "lists/reader.h"

#include "filter/format/bytes.h"
#include "lists/number.h"

void pws_reader_start(pws_reader *reader, pws_tally *tally, pws_reader_options options) {
  memset(reader, 0, offsetof(pws_reader, window));
  reader->tally = tally;
  reader->options = options;
}

static pws_list_status record(pws_reader *reader, pws_line_fate fate) {
  if (reader->fates[fate].count++ == 0) reader->fates[fate].first_line = reader->line;
  return PWS_LIST_OK;
}

/* A key of size 0 if the password is not UTF-8. */
static pws_key key_for(pws_reader *reader, pws_span password) {
  uint8_t lower = reader->options.keep_case ? 0 : 'a' - 'A';
  uint8_t seen = 0;
  for (size_t i = 0; i < password.size; i++) {
    uint8_t byte = password.bytes[i];
    seen |= byte;
    reader->key[i] = byte | ((uint8_t)(byte - 'A') < 26 ? lower : 0);
  }
  if (seen < 0x80) return (pws_key){reader->key, password.size};
  size_t size =
      reader->options.fold(reader->key, sizeof reader->key, password.bytes, password.size);
  return (pws_key){reader->key, size};
}

/* Folding can change the length, and a user may type either form. */
static bool is_too_short(pws_span password, pws_key key, uint32_t min_length) {
  return min_length > 0 && pws_count_code_points(password.bytes, password.size) < min_length &&
         pws_count_code_points(key.bytes, key.size) < min_length;
}

/* Without counts, an entry weighs the more, the better its rank. */
static uint32_t weight_of_rank(uint64_t rank) {
  uint64_t ahead = rank > 0 ? rank - 1 : 0;
  return ahead < UINT32_MAX ? UINT32_MAX - (uint32_t)ahead : 0;
}

/* `number` is the line's count, or else its rank. With neither, its position ranks it. */
static pws_list_status add_entry(pws_reader *reader, pws_span password, uint32_t number) {
  password = pws_decode_hex(password);
  if (password.size == 0) return record(reader, PWS_LINE_BLANK);
  pws_key key = key_for(reader, password);
  if (key.size == 0) return record(reader, PWS_LINE_NOT_UTF8);
  if (is_too_short(password, key, reader->options.min_length)) {
    return record(reader, PWS_LINE_TOO_SHORT);
  }
  if (pws_is_blank(key.bytes[0]) || pws_is_blank(key.bytes[key.size - 1])) {
    record(reader, PWS_LINE_PADDED);
  }

  record(reader, PWS_LINE_ENTRY);
  uint64_t rank = reader->layout.rank.mark[0] ? number : reader->fates[PWS_LINE_ENTRY].count;
  return pws_tally_add(reader->tally, key, reader->tally->counted ? number : weight_of_rank(rank));
}

static pws_list_status add_counted(pws_reader *reader, pws_span password, uint32_t count) {
  pws_series_add(&reader->counts, count);
  return add_entry(reader, password, count);
}

/* Settles the row that is held, if any, under its own line's number. */
static pws_list_status release_held(pws_reader *reader, bool is_total) {
  if (reader->held.line == 0) return PWS_LIST_OK;
  uint64_t line = reader->line;
  reader->line = reader->held.line;
  reader->held.line = 0;
  pws_span label = {reader->held.label, reader->held.size};
  pws_list_status status =
      is_total ? record(reader, PWS_LINE_TOTAL) : add_counted(reader, label, reader->held.count);
  reader->line = line;
  return status;
}

static pws_list_status add_unless_total(pws_reader *reader, pws_span password, uint32_t count) {
  if (password.size == 0) {
    reader->counts.sum += count; /* a total includes those who had no password */
    return record(reader, PWS_LINE_BLANK);
  }
  pws_list_status status = release_held(reader, false);
  if (status != PWS_LIST_OK) return status;
  pws_total_kind kind = pws_series_total(&reader->counts, password, count);
  if (kind == PWS_NO_TOTAL) return add_counted(reader, password, count);
  if (kind == PWS_TOTAL) return record(reader, PWS_LINE_TOTAL);

  reader->held.line = reader->line;
  reader->held.count = count;
  reader->held.size = password.size;
  memcpy(reader->held.label, password.bytes, password.size);
  return PWS_LIST_OK;
}

pws_list_status pws_reader_add_row(pws_reader *reader, pws_span password, pws_span count) {
  if (password.size > PWS_MAX_LINE_SIZE) return PWS_LIST_LINE_TOO_LONG;
  uint32_t number = 0;
  bool has_count = pws_number_read(count, &number);
  if (has_count || password.size == 0) return add_unless_total(reader, password, number);
  if (reader->tally->counted) return PWS_LIST_NO_COUNT;
  pws_list_status status = release_held(reader, false);
  return status == PWS_LIST_OK ? add_entry(reader, password, 0) : status;
}

static pws_list_status read_fields(pws_reader *reader, pws_span line, bool is_first) {
  const pws_field *rank = &reader->layout.rank;
  const pws_field *count = &reader->layout.count;
  uint32_t number = 0;
  if (rank->mark[0] && !pws_field_take(&line, &number, rank)) {
    return is_first ? record(reader, PWS_LINE_HEADER) : PWS_LIST_NO_RANK;
  }
  if (count->mark[0] && !pws_field_take(&line, &number, count)) {
    return is_first && pws_field_has_title(line, count) ? record(reader, PWS_LINE_HEADER)
                                                        : PWS_LIST_NO_COUNT;
  }
  /* A spreadsheet's quotes, which only a CSV parser can undo. */
  const char *mark = count->mark[0] ? count->mark : rank->mark;
  if (pws_is_quoted(line) && strpbrk(mark, ",;")) return PWS_LIST_LOOKS_TABULAR;
  return (count->mark[0] ? add_unless_total : add_entry)(reader, line, number);
}

/* A dictionary starts with the number of its words, and indents its comments. */
static pws_list_status read_stem(pws_reader *reader, pws_span line, bool is_first) {
  if (pws_is_blank(line.bytes[0]) || line.bytes[0] == '#') return record(reader, PWS_LINE_COMMENT);
  if (is_first && pws_is_digit(line.bytes[0]) && pws_span_count(line, '/') == 0) {
    return record(reader, PWS_LINE_HEADER);
  }
  return add_entry(reader, pws_line_stem(line), 0);
}

static pws_list_status read_line(pws_reader *reader, pws_span line) {
  reader->line++;
  if (line.size > PWS_MAX_LINE_SIZE) return PWS_LIST_LINE_TOO_LONG;
  if (pws_line_is_comment(line)) return record(reader, PWS_LINE_COMMENT);
  pws_list_format format = reader->options.format;
  if (format == PWS_FORMAT_UNSTATED || format == PWS_FORMAT_PLAIN)
    return add_entry(reader, line, 0);

  if (pws_span_trim(line).size == 0) return record(reader, PWS_LINE_BLANK);
  bool is_first = !reader->past_header;
  reader->past_header = true;
  return (format == PWS_FORMAT_HUNSPELL ? read_stem : read_fields)(reader, line, is_first);
}

/* Runs only on a full window or at the end, so the result cannot depend on the chunks' sizes. */
static pws_list_status drain(pws_reader *reader, bool more_to_come) {
  pws_span text = {reader->window, reader->pending};
  pws_list_status status = PWS_LIST_OK;
  if (!reader->surveyed) status = pws_survey(&reader->layout, text, reader->options.format);
  reader->surveyed = true;

  for (pws_span line; status == PWS_LIST_OK && pws_line_take(&line, &text, more_to_come);) {
    status = read_line(reader, line);
  }
  if (status == PWS_LIST_OK && text.size == sizeof reader->window) return read_line(reader, text);
  memmove(reader->window, text.bytes, text.size);
  reader->pending = text.size;
  return status;
}

pws_list_status pws_reader_feed(pws_reader *reader, const uint8_t *chunk, size_t size) {
  pws_list_status status = PWS_LIST_OK;
  while (status == PWS_LIST_OK && size > 0) {
    size_t room = sizeof reader->window - reader->pending;
    size_t taken = size < room ? size : room;
    memcpy(reader->window + reader->pending, chunk, taken);
    reader->pending += taken;
    chunk += taken;
    size -= taken;
    if (taken == room) status = drain(reader, true);
  }
  return status;
}

pws_list_status pws_reader_finish(pws_reader *reader) {
  pws_list_status status = drain(reader, false);
  if (status == PWS_LIST_OK) status = release_held(reader, true);
  return status == PWS_LIST_OK ? pws_tally_settle(reader->tally) : status;
}
