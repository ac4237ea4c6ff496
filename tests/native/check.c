/* check MIN_LENGTH MAX_LENGTH MIN_SCORE SITE [add-file|add-bytes|ban-file|ban-bytes PATH]... [term
 * TEXT]... [guesses NUMBER] Reads three records for each case: the password, the previous one, and
 * the context with a NUL after each item. Writes a verdict and an explanation as JSON, with
 * JavaScript's fields and offsets in bytes. */
#include <string.h>

#include "../c/files.h"
#include "pwsieve/checker.h"
#include "records.h"

enum { MAX_ITEMS = 4096 };

static char json[1 << 20];
static size_t json_size;

#define SAY(...)                                                                                   \
  (json_size += (size_t)snprintf(json + json_size, sizeof json - json_size, __VA_ARGS__))

static void say_key(const char *before, const char *key) {
  if (key)
    SAY("%s\"%s\"", before, key);
  else
    SAY("%snull", before);
}

static void say_verdict(const pws_report *report) {
  EXPECT(!pws_report_error(report));
  json_size = 0;
  say_key("{\"reason\":", pws_report_reason(report));
  SAY(",\"ok\":%s,\"score\":%u,\"guessesLog10\":%.17g,\"rank\":%u",
      pws_report_ok(report) ? "true" : "false", pws_report_score(report),
      pws_report_guesses_log10(report), pws_report_rank(report));
}

static void say_explanation(const pws_report *report) {
  say_key(",\"warning\":", pws_report_warning(report));
  SAY(",\"suggestions\":[");
  for (size_t i = 0; pws_report_suggestion(report, i); i++) {
    say_key(i ? "," : "", pws_report_suggestion(report, i));
  }
  SAY("],\"pieces\":[");
  for (size_t i = 0; i < pws_report_piece_count(report); i++) {
    SAY("%s{\"start\":%zu,\"end\":%zu,\"kind\":\"%s\",\"bits\":%.17g}", i ? "," : "",
        pws_report_piece_start(report, i), pws_report_piece_end(report, i),
        pws_report_piece_kind(report, i), pws_report_piece_bits(report, i));
  }
  SAY("],\"attack\":{\"guessesLog10\":%.17g,\"seconds\":", pws_report_attack_guesses_log10(report));
  SAY("{\"throttled\":%.17g,\"online\":%.17g,\"slowHash\":%.17g,\"fastHash\":%.17g}}",
      pws_report_attack_seconds(report, 100.0 / 3600), pws_report_attack_seconds(report, 10),
      pws_report_attack_seconds(report, 1e4), pws_report_attack_seconds(report, 1e10));
}

static void write_report(pws_report *report, bool is_explained) {
  say_verdict(report);
  if (is_explained) say_explanation(report);
  SAY("}");
  record_write(json, json_size);
  pws_report_free(report);
}

static void give(pws_checker *checker, const char *how, const char *path) {
  if (strcmp(how, "term") == 0 || strcmp(how, "guesses") == 0) {
    EXPECT(*how == 't' ? !pws_checker_add_term(checker, path)
                       : !pws_checker_set_min_guesses(checker, strtod(path, NULL)));
    return;
  }
  bool bans = strncmp(how, "ban", 3) == 0;
  if (strstr(how, "file")) {
    EXPECT(!(bans ? pws_checker_ban_file : pws_checker_add_file)(checker, path));
    return;
  }
  size_t size;
  uint8_t *bytes = test_read_file(path, &size);
  EXPECT(!(bans ? pws_checker_ban_bytes : pws_checker_add_bytes)(checker, bytes, size));
  free(bytes);
}

static uint32_t number(const char *text) { return (uint32_t)strtoul(text, NULL, 10); }

int main(int argc, char **argv) {
  EXPECT(argc >= 5 && argc % 2 == 1);
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_set_policy(checker, number(argv[1]), number(argv[2]), number(argv[3])));
  EXPECT(!pws_checker_add_context(checker, argv[4]));
  for (int i = 5; i < argc; i += 2) give(checker, argv[i], argv[i + 1]);

  for (record password; (password = record_read()).bytes; free(password.bytes)) {
    record previous = record_read(), context = record_read();
    static const char *items[MAX_ITEMS];
    size_t count = 0;
    for (size_t at = 0; at < context.size; at += strlen(items[count++]) + 1) {
      EXPECT(count < MAX_ITEMS);
      items[count] = (char *)context.bytes + at;
    }
    for (int explains = 0; explains < 2; explains++) {
      write_report((explains ? pws_checker_explain : pws_checker_check)(
                       checker, (char *)password.bytes, password.size, items, count,
                       (char *)previous.bytes, previous.size),
                   explains);
    }
    free(previous.bytes);
    free(context.bytes);
  }
  pws_checker_free(checker);
  return 0;
}
