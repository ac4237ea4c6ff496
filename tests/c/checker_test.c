/* How the checker fails. tests/native/verdicts.test.js compares its answers with JavaScript's. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): POSIX's own name */

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "pwsieve/checker.h"

#define GOLDEN(name) "tests/fixtures/golden/v1-" name ".pwsf"
#define SCRATCH "build/tests/checker_test.pwsf"

static const char GOOD[] = "vR7kQ2mXw9LpT4z", BREACHED[] = "Harbor7!";

static bool says(const char *message, const char *expected) {
  return message && strcmp(message, expected) == 0;
}

/* The error, or else the reason. */
static bool gives(const pws_checker *checker, const char *password, const char *expected) {
  pws_report *report = pws_checker_check(checker, password, strlen(password), NULL, 0, NULL, 0);
  const char *error = pws_report_error(report), *reason = pws_report_reason(report);
  EXPECT(pws_report_ok(report) == !reason && (!error || says(reason, "error")));
  bool holds = says(error ? error : reason ? reason : "ok", expected);
  pws_report_free(report);
  return holds;
}

static void write_scratch(const uint8_t *bytes, size_t size) {
  FILE *file = fopen(SCRATCH, "wb");
  EXPECT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static int free_descriptor(void) {
  int descriptor = dup(STDERR_FILENO);
  EXPECT(close(descriptor) == 0);
  return descriptor;
}

static void test_a_wrong_path_is_named(void) {
  pws_checker *checker = pws_checker_new();
  EXPECT(says(pws_checker_add_file(checker, "none"), "none: No such file or directory"));
  EXPECT(says(pws_checker_ban_file(checker, "docs"), "docs: Is a directory"));
  EXPECT(says(pws_checker_add_file(checker, "LICENSE"), "LICENSE: not a pwsieve filter"));
  EXPECT(says(pws_checker_add_file(checker, "/dev/zero"), "/dev/zero: not a pwsieve filter"));
  EXPECT(says(pws_checker_add_bytes(checker, "", 0), "bytes: not a pwsieve filter"));
  EXPECT(pws_checker_add_file(checker, NULL) && pws_checker_ban_bytes(checker, NULL, 9));
  EXPECT(gives(checker, GOOD, "the checker has no list: add a preset"));
  EXPECT(!pws_checker_add_file(checker, "filters/languages/fr.pwsf"));
  EXPECT(gives(checker, GOOD, "the checker has no list: add a preset"));
  pws_checker_free(checker);
}

static void expect_refusal(pws_checker *checker, const uint8_t *bytes, size_t size,
                           const char *cause) {
  const char *message = pws_checker_add_bytes(checker, bytes, size);
  EXPECT(message && strstr(message, cause));
  write_scratch(bytes, size);
  message = pws_checker_add_file(checker, SCRATCH);
  EXPECT(message && strstr(message, SCRATCH ": ") && strstr(message, cause));
}

static void test_a_damaged_file_changes_nothing(const char *path) {
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, GOLDEN("small-preset")));
  size_t size;
  uint8_t *bytes = test_read_file(path, &size);
  expect_refusal(checker, bytes, 20, "truncated");
  expect_refusal(checker, bytes, size - 1, "truncated");
  expect_refusal(checker, bytes, size + 1, "longer than its header says");
  bytes[size - 1] ^= 1;
  expect_refusal(checker, bytes, size, "wrong checksum");
  EXPECT(gives(checker, "password", "common") && gives(checker, GOOD, "ok"));
  free(bytes);
  pws_checker_free(checker);
}

static void test_a_damaged_breach_gives_no_verdict(void) {
  size_t size;
  uint8_t *bytes = test_read_file(GOLDEN("sha1"), &size);
  write_scratch(bytes, size);
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, SCRATCH) && gives(checker, BREACHED, "breached"));

  for (size_t at = 100; at < size - 200; at += 100) bytes[at] ^= 1; /* in every shard */
  EXPECT(says(pws_checker_add_bytes(checker, bytes, size),
              "bytes: filter is damaged: wrong checksum"));
  write_scratch(bytes, size);
  EXPECT(gives(checker, GOOD, SCRATCH ": filter is damaged: wrong checksum"));
  write_scratch(bytes, 100);
  EXPECT(gives(checker, GOOD, SCRATCH ": filter is truncated"));
  free(bytes);
  pws_checker_free(checker);
}

static void test_a_breach_outlasts_its_name_or_comes_through_a_pipe(void) {
  size_t size;
  uint8_t *bytes = test_read_file(GOLDEN("sha1"), &size);
  write_scratch(bytes, size);
  int ends[2];
  EXPECT(pipe(ends) == 0 && write(ends[1], bytes, size) == (ssize_t)size && close(ends[1]) == 0);
  char piped[32];
  snprintf(piped, sizeof piped, "/dev/fd/%d", ends[0]);

  pws_checker *named = pws_checker_new(), *fed = pws_checker_new();
  EXPECT(!pws_checker_add_file(named, SCRATCH) && remove(SCRATCH) == 0);
  EXPECT(!pws_checker_add_file(fed, piped) && close(ends[0]) == 0);
  EXPECT(gives(named, BREACHED, "breached") && gives(fed, BREACHED, "breached"));
  free(bytes);
  pws_checker_free(named);
  pws_checker_free(fed);
}

static void test_bad_settings_and_text(void) {
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, GOLDEN("sha1")));
  EXPECT(pws_checker_set_policy(checker, 0, 0, 3) && pws_checker_set_policy(checker, 20, 19, 3));
  EXPECT(pws_checker_set_policy(checker, 20, 99, 5) && pws_checker_set_policy(checker, 20, -1U, 3));
  EXPECT(says(pws_checker_add_context(checker, "se\xf1or"), "context is not UTF-8"));
  static char long_item[65537 + 1];
  memset(long_item, 'a', sizeof long_item - 1);
  EXPECT(pws_checker_add_context(checker, long_item) && !pws_checker_add_context(checker, NULL));
  EXPECT(!pws_checker_add_context(checker, long_item + 1) && pws_checker_add_context(checker, "a"));
  EXPECT(gives(checker, GOOD, "ok"));

  const char *bad = "se\xf1or",
             *error = "the password, its context or the previous one is not UTF-8";
  pws_report *reports[] = {pws_checker_explain(checker, bad, 5, NULL, 0, NULL, 0),
                           pws_checker_explain(checker, GOOD, 15, &bad, 1, NULL, 0),
                           pws_checker_explain(checker, GOOD, 15, NULL, 0, bad, 5),
                           pws_checker_explain(checker, NULL, 0, NULL, 0, NULL, 0)};
  pws_checker_free(checker);
  for (size_t i = 0; i < 4; i++) {
    EXPECT(!pws_report_ok(reports[i]) && (i == 3 || says(pws_report_error(reports[i]), error)));
    pws_report_free(reports[i]);
  }
}

static void test_null_stands_for_no_memory(void) {
  EXPECT(says(pws_checker_add_file(NULL, GOLDEN("bloom")), "out of memory"));
  EXPECT(pws_checker_set_policy(NULL, 8, 64, 3) && pws_checker_add_context(NULL, "site"));
  EXPECT(gives(NULL, GOOD, "out of memory"));
  EXPECT(pws_report_score(NULL) == 0 && pws_report_attack_seconds(NULL, 10) == 0);
  EXPECT(!pws_report_warning(NULL) && !pws_report_suggestion(NULL, 0));
  EXPECT(!pws_report_piece_kind(NULL, 0) && pws_report_piece_end(NULL, 0) == 0);
  pws_checker_free(NULL);
}

/* The error, or else the reason, under the limits of one check. */
static bool gives_with(const pws_checker *checker, const char *password, int32_t min_length,
                       int32_t min_score, double min_guesses, const char *expected) {
  pws_report *report = pws_checker_explain_with(checker, password, strlen(password), NULL, 0, NULL,
                                                0, min_length, min_score, min_guesses);
  const char *error = pws_report_error(report), *reason = pws_report_reason(report);
  bool holds = says(error ? error : reason ? reason : "ok", expected);
  pws_report_free(report);
  return holds;
}

static void test_limits_for_one_check(void) {
  static const char FAIR[] = "vR7kQ2mX";
  static const char TOO_FEW[] =
      "min_guesses must be a number of guesses from 1000 up, not its logarithm";
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, "filters/presets/standard.pwsf"));
  EXPECT(gives_with(checker, FAIR, -1, -1, -1, "ok"));
  EXPECT(gives_with(checker, FAIR, 15, -1, -1, "too-short"));
  EXPECT(gives_with(checker, FAIR, -1, 4, -1, "guessable"));
  EXPECT(gives_with(checker, FAIR, -1, 0, 1e20, "guessable"));
  EXPECT(gives_with(checker, FAIR, -1, 4, 1e6, "ok"));
  EXPECT(gives_with(checker, FAIR, 1025, -1, -1, "min_length must be at most max_length"));
  EXPECT(gives_with(checker, FAIR, -1, 5, -1, "min_score must be from 0 to 4"));
  EXPECT(gives_with(checker, FAIR, -1, -1, 0, TOO_FEW));
  EXPECT(gives_with(checker, FAIR, -1, -1, 14, TOO_FEW));
  EXPECT(gives_with(checker, FAIR, -1, -1, 1000, "ok"));
  EXPECT(gives_with(checker, FAIR, -1, -1, NAN, TOO_FEW));
  EXPECT(gives(checker, FAIR, "ok"));

  EXPECT(!pws_checker_set_min_guesses(checker, 1e20));
  EXPECT(pws_checker_set_min_guesses(checker, INFINITY));
  EXPECT(pws_checker_set_policy(checker, 8, 64, 5));
  EXPECT(gives(checker, FAIR, "guessable") && gives_with(checker, FAIR, -1, 3, -1, "ok"));
  EXPECT(!pws_checker_set_policy(checker, 8, 64, 3) && gives(checker, FAIR, "ok"));
  pws_checker_free(checker);
}

static void test_terms_up_to_their_limits(void) {
  static const char TOO_MANY[] = "terms must be at most 1000, of 256 characters each";
  pws_checker *checker = pws_checker_new();
  char term[258] = {0};
  EXPECT(says(pws_checker_add_term(checker, memset(term, 'a', 257)), TOO_MANY));
  EXPECT(says(pws_checker_add_term(checker, "\xff"), "a term is not UTF-8"));
  EXPECT(pws_checker_add_term(checker, NULL) && pws_checker_add_term(NULL, "Widgetron"));
  EXPECT(!pws_checker_add_term(checker, "Widgetron"));
  EXPECT(gives(checker, GOOD, "the checker has no list: add a preset"));
  EXPECT(!pws_checker_add_file(checker, "filters/presets/small.pwsf"));
  for (int i = 1; i < 1000; i++) {
    snprintf(term, sizeof term, "Quuxblorf %d", i);
    EXPECT(!pws_checker_add_term(checker, term));
  }
  EXPECT(says(pws_checker_add_term(checker, "Zyndaro"), TOO_MANY));
  EXPECT(gives(checker, "Widgtron#x7Qz", "common") &&
         gives(checker, "quuxblorf999#x7Qz", "common"));
  EXPECT(gives(checker, "Zyndaro#x7Qz", "ok"));
  pws_checker_free(checker);
}

static void test_setting_up_may_go_on_after_a_check(void) {
  pws_checker *checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, GOLDEN("sha1")));
  EXPECT(!pws_checker_set_policy(checker, 8, 64, 0) && !pws_checker_add_term(checker, "Widgetron"));
  EXPECT(gives(checker, "Zyndaro#x7", "ok"));
  EXPECT(!pws_checker_add_term(checker, "Zyndaro"));
  EXPECT(gives(checker, "Zyndaro#x7", "common") && gives(checker, "sunshine", "ok"));
  EXPECT(!pws_checker_add_file(checker, "filters/presets/small.pwsf"));
  EXPECT(gives(checker, "Widgtron#x7", "common") && gives(checker, "sunshine", "common"));
  pws_checker_free(checker);
}

int main(void) {
  int descriptor = free_descriptor();
  test_a_wrong_path_is_named();
  test_a_damaged_file_changes_nothing(GOLDEN("bloom"));
  test_a_damaged_file_changes_nothing(GOLDEN("ribbon"));
  test_a_damaged_file_changes_nothing(GOLDEN("sha1"));
  test_a_damaged_breach_gives_no_verdict();
  test_a_breach_outlasts_its_name_or_comes_through_a_pipe();
  test_bad_settings_and_text();
  test_limits_for_one_check();
  test_terms_up_to_their_limits();
  test_setting_up_may_go_on_after_a_check();
  test_null_stands_for_no_memory();
  EXPECT(free_descriptor() == descriptor);
  return 0;
}
