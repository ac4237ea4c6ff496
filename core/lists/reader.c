#include "lists/reader.h"

#include "filter/format/bytes.h"

#define STARTS_WITH(text, size, prefix)                                                            \
  ((size) >= sizeof(prefix) - 1 && memcmp(text, prefix, sizeof(prefix) - 1) == 0)

static pws_list_status note(const pws_reader *reader, pws_lines *kind) {
  if (kind->count++ == 0) kind->first = reader->line;
  return PWS_LIST_OK;
}

/* 16 or more for a byte that is no hexadecimal digit. */
static uint32_t hex_value(uint8_t byte) {
  return byte >= '0' && byte <= '9' ? (uint8_t)(byte - '0') : (uint8_t)((byte | 0x20) - 'a') + 10U;
}

/* Decodes hashcat's `$HEX[6b6579]` in place, and gives the size. Anything else stands for itself.
 */
static size_t decode_hex(uint8_t *password, size_t size) {
  if (!STARTS_WITH(password, size, "$HEX[") || password[size - 1] != ']' || size % 2) return size;
  const uint8_t *digits = password + strlen("$HEX[");
  size_t count = size - strlen("$HEX[]");
  for (size_t i = 0; i < count; i++) {
    if (hex_value(digits[i]) >= 16) return size;
  }
  for (size_t i = 0; i < count; i += 2) {
    password[i / 2] = (uint8_t)(16 * hex_value(digits[i]) + hex_value(digits[i + 1]));
  }
  return count / 2;
}

/* A key of size 0 if the password is not UTF-8. */
static pws_key key_for(const pws_reader *reader, uint8_t *room, pws_key password) {
  uint8_t to_lower = reader->options.keep_case ? 0 : 'a' - 'A';
  uint8_t seen = 0;
  for (size_t i = 0; i < password.size; i++) {
    uint8_t byte = password.bytes[i];
    seen |= byte;
    room[i] = byte | (byte >= 'A' && byte <= 'Z' ? to_lower : 0);
  }
  if (seen < 0x80) return (pws_key){room, password.size};
  return (pws_key){room,
                   reader->options.fold(room, PWS_MAX_KEY_SIZE, password.bytes, password.size)};
}

static bool is_shorter(pws_key text, uint32_t length) {
  return length > 0 && pws_count_code_points(text.bytes, text.size) < length;
}

static bool is_blank(uint8_t byte) { return byte == ' ' || byte == '\t'; }

/* Without counts, an entry weighs the more, the better its rank. */
static uint32_t weight_of_rank(uint64_t rank) {
  uint64_t ahead = rank > 0 ? rank - 1 : 0;
  return ahead < UINT32_MAX ? UINT32_MAX - (uint32_t)ahead : 0;
}

pws_list_status pws_reader_add(pws_reader *reader, uint8_t *password, size_t size,
                               uint32_t number) {
  pws_key typed = {password, decode_hex(password, size)};
  if (typed.size == 0) return note(reader, &reader->blank);
  uint8_t *room = pws_tally_room(reader->tally);
  if (!room) return PWS_LIST_NO_MEMORY;
  pws_key key = key_for(reader, room, typed);
  if (key.size == 0) return note(reader, &reader->not_utf8);
  /* Folding can change the length, and a user may type either form. */
  uint32_t min_length = reader->options.min_length;
  if (is_shorter(typed, min_length) && is_shorter(key, min_length)) {
    return note(reader, &reader->too_short);
  }
  if (is_blank(key.bytes[0]) || is_blank(key.bytes[key.size - 1])) note(reader, &reader->padded);

  note(reader, &reader->entries);
  uint64_t rank = reader->options.has_ranks ? number : reader->entries.count;
  return pws_tally_add(reader->tally, key.size,
                       reader->tally->counted ? number : weight_of_rank(rank));
}

pws_list_status pws_reader_add_lines(pws_reader *reader, uint8_t *text, size_t size) {
  pws_list_status status = PWS_LIST_OK;
  for (const uint8_t *end = text + size; status == PWS_LIST_OK && text < end;) {
    uint8_t *line = text;
    while (text < end && *text != '\n' && *text != '\r') text++;
    /* On any line, as files that were joined end to end have a byte-order mark each. */
    if (STARTS_WITH(line, (size_t)(text - line), "\xef\xbb\xbf")) line += 3;
    size_t line_size = (size_t)(text - line);
    if (text < end && *text == '\r') text++;
    if (text < end && *text == '\n') text++;

    reader->line++;
    status = STARTS_WITH(line, line_size, "#!comment:")
                 ? note(reader, &reader->comments)
                 : pws_reader_add(reader, line, line_size, 0);
  }
  return status;
}
