/* What only a C caller can get wrong. Node's tests compare the rest with JavaScript. */
#include <string.h>

#include "pwsieve/text.h"
#include "test.h"

enum { HUGE_SIZE = 221184 }; /* far over the default length, and every limit on context */

static const pws_policy policy = PWS_DEFAULT_POLICY;
static const char good[] = "vR7kQ2mXw9LpT4z";

static void test_bad_utf8_is_an_error(void) {
  const char *const bad[] = {"se\xf1or", "\xc0\xaf", "\xed\xa0\x80", "cut \xe2\x82",
                             "\xf4\x90\x80\x80"};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    pws_verdict verdict;
    EXPECT(pws_check_text(&verdict, &policy, bad[i], strlen(bad[i]), NULL, 0) == PWS_BAD_ARGUMENT);
    EXPECT(verdict.reason != PWS_ACCEPTED);
    EXPECT(pws_check_text(&verdict, &policy, good, strlen(good), &bad[i], 1) == PWS_BAD_ARGUMENT);
    EXPECT(verdict.reason != PWS_ACCEPTED);
  }
}

static void test_limits(void) {
  pws_verdict verdict;
  EXPECT(pws_check_text(&verdict, &policy, "", 0, NULL, 0) == PWS_OK);
  EXPECT(verdict.reason == PWS_TOO_SHORT);
  EXPECT(pws_check_text(&verdict, &policy, good, strlen(good), &(const char *){NULL}, 1) == PWS_OK);
  EXPECT(verdict.reason == PWS_ACCEPTED);

  static char huge[HUGE_SIZE + 1];
  memset(huge, 'a', HUGE_SIZE);
  EXPECT(pws_check_text(&verdict, &policy, huge, strlen(huge), NULL, 0) == PWS_OK);
  EXPECT(verdict.reason == PWS_TOO_LONG);
}

static pws_reason reason_with(const char *const *context, size_t count) {
  pws_verdict verdict;
  EXPECT(pws_check_text(&verdict, &policy, good, strlen(good), context, count) == PWS_OK);
  return verdict.reason;
}

static void test_context_is_cut_and_not_refused(void) {
  static char huge[HUGE_SIZE + 1];
  memset(huge, 'a', HUGE_SIZE);
  const char *context[] = {huge, huge, huge, huge, huge, huge, huge, huge, good};
  EXPECT(reason_with(context + 1, 8) == PWS_CONTEXT);
  EXPECT(reason_with(context, 9) == PWS_ACCEPTED);
}

/* 64 at a time. To sort them all at once would take minutes. */
static void test_a_long_run_of_marks_is_ordered(void) {
  static uint8_t text[1 << 20];
  const uint8_t acute[] = {0xcc, 0x81}, dot_below[] = {0xcc, 0xa3};
  for (size_t at = 0; at < sizeof text; at += 2) memcpy(text + at, at % 4 ? dot_below : acute, 2);
  uint8_t *folded;
  size_t size;
  EXPECT(pws_fold(&folded, &size, text, sizeof text) == PWS_OK && size == sizeof text);
  for (size_t at = 0; at < size; at += 2) {
    EXPECT(memcmp(folded + at, at % 128 < 64 ? dot_below : acute, 2) == 0);
  }
  pws_fold_free(folded, size);
}

int main(void) {
  test_bad_utf8_is_an_error();
  test_limits();
  test_context_is_cut_and_not_refused();
  test_a_long_run_of_marks_is_ordered();
  return 0;
}
