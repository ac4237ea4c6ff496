/* check FILTER_COUNT MIN_LENGTH MAX_LENGTH MIN_SCORE
 * Reads the filters, then for each password itself and two items of context. Writes verdicts. */
#include "pwsieve/text.h"
#include "records.h"

enum { MAX_FILTERS = 4 };

static uint32_t number(const char *text) { return (uint32_t)strtoul(text, NULL, 10); }

int main(int argc, char **argv) {
  static record files[MAX_FILTERS];
  static pws_filter filters[MAX_FILTERS];
  EXPECT(argc == 5 && number(argv[1]) <= MAX_FILTERS);
  pws_policy policy = {filters, number(argv[1]), number(argv[2]), number(argv[3]), number(argv[4])};
  for (size_t i = 0; i < policy.filter_count; i++) {
    files[i] = record_read();
    EXPECT(pws_filter_open(&filters[i], files[i].bytes, files[i].size) == PWS_OK);
  }
  for (record password; (password = record_read()).bytes; free(password.bytes)) {
    record first = record_read(), second = record_read();
    const char *context[] = {(char *)first.bytes, (char *)second.bytes};
    pws_verdict v;
    EXPECT(pws_check_text(&v, &policy, (char *)password.bytes, password.size, context, 2) ==
           PWS_OK);
    char json[64];
    int size = snprintf(json, sizeof json, "[%d,%u,%u,%u]", (int)v.reason, v.score, v.cost, v.rank);
    record_write(json, (size_t)size);
    free(first.bytes);
    free(second.bytes);
  }
  return 0;
}
