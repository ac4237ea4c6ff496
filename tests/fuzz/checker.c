/* The input is a password as typed, UTF-8 or not, and after a line feed a hint. The hint is
 * repeated until it must be cut, and serves as the context and as the previous password. Once over,
 * it is a term too. */
#include "pwsieve/checker.h"

#include "fuzz.h"

enum { HINT_SIZE = 3200, ITEMS = 12 };

static pws_checker *new_checker(void) {
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, "filters/presets/small.pwsf"));
  EXPECT(!pws_checker_ban_file(checker, "tests/fixtures/golden/v1-sha1.pwsf"));
  EXPECT(!pws_checker_set_policy(checker, 4, 40, 3));
  return checker;
}

static void expect_tiling(const pws_report *report, const uint8_t *password, size_t size) {
  size_t end = 0;
  for (size_t i = 0; i < pws_report_piece_count(report); i++) {
    EXPECT(pws_report_piece_start(report, i) == end && pws_report_piece_end(report, i) > end);
    EXPECT((password[end] & 0xc0) != 0x80); /* it starts at a character */
    end = pws_report_piece_end(report, i);
  }
  EXPECT(end == size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const uint8_t *line_feed = memchr(data, '\n', size);
  size_t password_size = line_feed ? (size_t)(line_feed - data) : size;
  size_t unit = line_feed ? size - password_size - 1 : 0;
  size_t hint_size = unit ? HINT_SIZE - HINT_SIZE % unit : 0;
  char *hint = fuzz_allocate(hint_size + 1);
  for (size_t at = 0; at < hint_size; at += unit) memcpy(hint + at, line_feed + 1, unit);
  hint[hint_size] = 0;
  const char *context[ITEMS];
  for (size_t i = 0; i < ITEMS; i++) context[i] = hint;

  pws_checker *checker = new_checker();
  const char *problem = pws_checker_add_term(checker, hint + hint_size - (hint_size ? unit : 0));
  EXPECT(!problem || strstr(problem, "term"));

  uint8_t *password = fuzz_copy(data, password_size);
  pws_report *report = pws_checker_explain(checker, (char *)password, password_size, context, ITEMS,
                                           hint, hint_size);
  if (pws_report_error(report)) {
    EXPECT(strstr(pws_report_error(report), "not UTF-8"));
  } else {
    expect_tiling(report, password, password_size);
    EXPECT(pws_report_ok(report) == !pws_report_warning(report));
    EXPECT(pws_report_ok(report) == !pws_report_suggestion(report, 0));
  }
  pws_report_free(report);
  pws_checker_free(checker);
  free(password);
  free(hint);
  return 0;
}
