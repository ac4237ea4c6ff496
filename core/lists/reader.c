#include "lists/reader.h"

#include <string.h>

#include "format/bytes.h"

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

static bool is_blank(uint8_t byte) { return byte == ' ' || byte == '\t'; }

/* Without counts, the earlier an entry stands in its file, the more it weighs. */
static uint32_t weight_by_position(const pws_reader *reader) {
  uint64_t position = reader->fates[PWS_LINE_ENTRY].count;
  return position < UINT32_MAX ? UINT32_MAX - (uint32_t)position : 0;
}

pws_list_status pws_reader_add(pws_reader *reader, pws_span password, uint32_t count) {
  if (password.size > PWS_MAX_LINE_SIZE) return PWS_LIST_LINE_TOO_LONG;
  password = pws_decode_hex(password);
  if (password.size == 0) return record(reader, PWS_LINE_BLANK);
  pws_key key = key_for(reader, password);
  if (key.size == 0) return record(reader, PWS_LINE_NOT_UTF8);
  if (is_too_short(password, key, reader->options.min_length)) {
    return record(reader, PWS_LINE_TOO_SHORT);
  }
  if (is_blank(key.bytes[0]) || is_blank(key.bytes[key.size - 1])) record(reader, PWS_LINE_PADDED);

  record(reader, PWS_LINE_ENTRY);
  pws_tally *tally = reader->tally;
  return pws_tally_add(tally, key, tally->counted ? count : weight_by_position(reader));
}

static bool is_all_blank(pws_span line) {
  while (line.size > 0 && is_blank(line.bytes[line.size - 1])) line.size--;
  return line.size == 0;
}

static pws_list_status read_counted_line(pws_reader *reader, pws_span line) {
  if (is_all_blank(line)) return record(reader, PWS_LINE_BLANK);
  uint8_t separator = reader->layout.separator;
  bool is_first = !reader->past_header;
  reader->past_header = true;
  uint32_t count = 0;
  if (!pws_line_take_count(&line, &count, reader->layout)) {
    return is_first && pws_line_is_header(line, separator) ? record(reader, PWS_LINE_HEADER)
                                                           : PWS_LIST_NO_COUNT;
  }
  /* A spreadsheet's quotes, which only a CSV parser can undo. */
  if ((separator == ',' || separator == ';') && pws_is_quoted(line)) return PWS_LIST_LOOKS_TABULAR;
  return pws_reader_add(reader, line, count);
}

static pws_list_status read_line(pws_reader *reader, pws_span line) {
  reader->line++;
  if (line.size > PWS_MAX_LINE_SIZE) return PWS_LIST_LINE_TOO_LONG;
  if (pws_line_is_comment(line)) return record(reader, PWS_LINE_COMMENT);
  return reader->layout.separator ? read_counted_line(reader, line)
                                  : pws_reader_add(reader, line, 1);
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
  return status == PWS_LIST_OK ? pws_tally_settle(reader->tally) : status;
}
