/* Runs under ThreadSanitizer. Threads share a checker from its first check on, and each must get
 * the explanations that one thread does. */
#include <pthread.h>
#include <string.h>

#include "pwsieve/checker.h"
#include "test.h"

enum { THREADS = 4, ROUNDS = 50 };

static const char *const PASSWORDS[] = {
    "password",        "Harbor7!",      "Marlow.Quince1987",
    "Tq4$wn8Rz!2027",  "short",         "пароль12345",
    "qwertyuiop2024!", "se\xf1or",      "hobzur-9Kefty-wanqid",
    "I love my cat",   "Widgtron#x7Qz",
};
enum { COUNT = sizeof PASSWORDS / sizeof *PASSWORDS };

static pws_checker *checker;

static uint64_t digest_of_report(const char *password) {
  const char *context = "Marlow Quince", *previous = "Tq4$wn8Rz!2026";
  pws_report *report = pws_checker_explain(checker, password, strlen(password), &context, 1,
                                           previous, strlen(previous));
  uint64_t digest = (uintptr_t)pws_report_reason(report) ^ (uintptr_t)pws_report_warning(report)
                                                               << 8;
  for (size_t i = 0; i < pws_report_piece_count(report); i++) {
    digest = pws_hash_derive(digest + pws_report_piece_end(report, i),
                             (uint32_t)(8 * pws_report_piece_bits(report, i)));
  }
  pws_report_free(report);
  return digest;
}

static void *work(void *total) {
  for (size_t i = 0; i < ROUNDS * COUNT; i++) {
    *(uint64_t *)total += digest_of_report(PASSWORDS[i % COUNT]);
  }
  return NULL;
}

int main(void) {
  checker = pws_checker_new();
  EXPECT(!pws_checker_add_file(checker, "filters/presets/standard.pwsf"));
  EXPECT(!pws_checker_add_file(checker, "filters/languages/ru.pwsf"));
  EXPECT(!pws_checker_add_file(checker, "tests/fixtures/golden/v1-sha1.pwsf"));
  EXPECT(!pws_checker_ban_file(checker, "tests/fixtures/golden/v1-bloom.pwsf"));
  EXPECT(!pws_checker_add_context(checker, "Example Shop"));
  EXPECT(!pws_checker_add_term(checker, "Widgetron") && !pws_checker_add_term(checker, "Zyndaro"));

  pthread_t threads[THREADS];
  uint64_t totals[THREADS] = {0}, alone = 0;
  for (int i = 0; i < THREADS; i++)
    EXPECT(pthread_create(&threads[i], NULL, work, &totals[i]) == 0);
  for (int i = 0; i < THREADS; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
  work(&alone);
  for (int i = 0; i < THREADS; i++) EXPECT(totals[i] == alone);
  pws_checker_free(checker);
  return 0;
}
