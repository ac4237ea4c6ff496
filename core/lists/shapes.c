#include "lists/shapes.h"

enum { SHORTEST_CRYPT = 26, MANY_WORDS = 4 };

static bool is_one_of(uint8_t byte, const char *set) { return byte && strchr(set, byte); }

/* Without Unicode's tables, all from U+00C0 on are letters but the dashes, bullets and arrows of
 * U+2000 to U+2FFF, and the punctuation of Chinese and Japanese. */
static bool starts_with_letter(pws_span text) {
  if (text.bytes[0] < 0xc3) return pws_is_ascii_letter(text.bytes[0]);
  return !pws_span_starts_with(text, "\xe2") && !pws_span_starts_with(text, "\xe3\x80") &&
         !pws_span_starts_with(text, "\xef\xbc");
}

static size_t count_letters(pws_span text) {
  size_t letters = 0;
  for (size_t i = 0; i < text.size; i++) letters += starts_with_letter(pws_span_after(text, i));
  return letters;
}

bool pws_has_letter(pws_span text) { return count_letters(text) > 0; }

bool pws_is_text(pws_span text) {
  size_t letters = count_letters(text);
  for (size_t i = 2; i < text.size; i++) {
    bool has_sign = text.bytes[i] == '-' || text.bytes[i] == '+';
    letters -= has_sign && (text.bytes[i - 1] | 0x20) == 'e' && pws_is_digit(text.bytes[i - 2]);
  }
  return letters > 0;
}

static pws_span first_word(pws_span text, const char *breaks) {
  size_t size = 0;
  while (size < text.size && !is_one_of(text.bytes[size], breaks)) size++;
  return pws_span_before(text, size);
}

static pws_span last_word(pws_span text, const char *breaks) {
  size_t start = text.size;
  while (start > 0 && !is_one_of(text.bytes[start - 1], breaks)) start--;
  return pws_span_after(text, start);
}

/* A digest in hexadecimal, one less its first five digits as Pwned Passwords serves it, or a string
 * from crypt(3). */
static bool is_hash(pws_span word) {
  static const uint8_t digest_sizes[] = {27, 32, 35, 40, 56, 64, 96, 128};
  if (word.size >= SHORTEST_CRYPT && word.bytes[0] == '$') return pws_span_count(word, '$') >= 3;
  return word.size <= UINT8_MAX && memchr(digest_sizes, (int)word.size, sizeof digest_sizes) &&
         pws_is_hex(word);
}

bool pws_has_hash(pws_span line) {
  for (;;) {
    pws_span word = first_word(line, ": ");
    if (is_hash(word)) return true;
    if (word.size == line.size) return false;
    line = pws_span_after(line, word.size + 1);
  }
}

bool pws_is_login(pws_span line) {
  pws_span user = first_word(line, ":");
  return user.size < line.size && pws_span_count(user, '@') == 1 && pws_span_count(user, '.') > 0;
}

/* How many words a login has if this is one of them, or SIZE_MAX unless the word is an address. A
 * URL's scheme is a word of its own, and an e-mail address is the user's name too. */
static size_t words_with(pws_span word) {
  if (pws_span_starts_with(word, "//")) return 4;
  bool has_domain = false;
  for (size_t i = 0; i < word.size; i++) {
    uint8_t byte = word.bytes[i];
    if (!pws_is_ascii_letter(byte) && !is_one_of(byte, "0123456789.-_+@/")) return SIZE_MAX;
    has_domain |= i > 2 && word.bytes[i - 2] == '.' && word.bytes[i - 1] >= 'a' && byte >= 'a';
  }
  return has_domain ? 3 - (pws_span_count(word, '@') == 1) : SIZE_MAX;
}

bool pws_has_account(pws_span line) {
  size_t words = 0;
  size_t needed = SIZE_MAX;
  while (line.size > 0) {
    pws_span word = first_word(line, ": " PWS_DELIMITERS);
    words += word.size > 0;
    if (needed == SIZE_MAX) needed = words_with(word);
    line = pws_span_after(line, word.size + (word.size < line.size));
  }
  return words >= needed;
}

/* A random password may have a separator twice, but then it has other signs too. A passphrase has a
 * few spaces. */
bool pws_is_joined(pws_span line) {
  static const char *const separators[] = {",", ";", "\t", "|", ":", "\\n", "，", "、"};
  line = pws_span_trim(line);
  size_t signs = 0;
  for (size_t i = 0; i < line.size; i++) {
    uint8_t byte = line.bytes[i];
    signs += byte > ' ' && byte < 0x80 && !pws_is_ascii_letter(byte) && !pws_is_digit(byte);
  }
  for (size_t s = 0; s < sizeof separators / sizeof *separators; s++) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++) {
      count += pws_span_starts_with(pws_span_after(line, i), separators[s]);
    }
    if (count >= MANY_WORDS || (count >= 2 && 2 * count > signs)) return true;
  }
  return pws_span_count(line, ' ') >= MANY_WORDS;
}

/* Whether the separator stands once, between a word and something more. */
static bool is_split_by(pws_span line, const char *separator) {
  pws_span word = first_word(line, separator);
  return pws_span_count(line, (uint8_t)*separator) == 1 && word.size + 1 < line.size &&
         pws_has_letter(word);
}

bool pws_is_pair(pws_span line) { return is_split_by(line, ":") || is_split_by(line, "="); }

bool pws_has_flags(pws_span line) { return is_split_by(first_word(line, "\t"), "/"); }

/* `812`, `-`, `#1`, `2nd` or `x812`, but not `a`. */
static bool is_stray(pws_span word) {
  size_t letters = count_letters(word);
  return letters == 0 || (letters <= 2 && pws_is_digit(word.bytes[0])) ||
         (letters == 1 && pws_is_digit(word.bytes[word.size - 1]));
}

static bool is_bracketed(pws_span text) {
  static const uint8_t brackets[][3] = {"''", "``", "()", "[]", "{}"};
  for (size_t i = 0; text.size > 2 && i < sizeof brackets / sizeof *brackets; i++) {
    if (text.bytes[0] == brackets[i][0] && text.bytes[text.size - 1] == brackets[i][1]) return true;
  }
  return false;
}

/* `<br>`, or a line's end written as an escape. */
static bool ends_in_code(pws_span text) {
  if (text.size < 3) return false;
  pws_span end = pws_span_after(text, text.size - 2);
  return (end.bytes[1] == '>' && pws_span_count(text, '<') > 0) ||
         pws_span_starts_with(end, "^M") || pws_span_starts_with(end, "\\r") ||
         pws_span_starts_with(end, "\\n");
}

bool pws_has_markup(pws_span line) {
  line = pws_span_trim(line);
  if (line.size == 0) return false;
  uint8_t end = line.bytes[line.size - 1];
  if (is_bracketed(line) || ends_in_code(line)) return true;
  if (!pws_has_letter(line)) return end == '%' || pws_span_starts_with(line, "0.");

  pws_span first = first_word(line, " \t");
  if (first.size == line.size) return false;
  pws_span second = first_word(pws_span_trim(pws_span_after(line, first.size)), " \t");
  pws_span last = last_word(line, " \t");
  return is_stray(first) || is_stray(second) || is_stray(last) || is_bracketed(last);
}

bool pws_is_ragged(pws_span entry, bool at_start) {
  pws_span edge = (at_start ? first_word : last_word)(entry, " :" PWS_DELIMITERS);
  return entry.size == 0 || (edge.size < entry.size && is_stray(edge));
}
