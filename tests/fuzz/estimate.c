/* The input is a password, then a line end and the context. Any bytes will do for either. */
#include "estimate/costs.h"
#include "fuzz.h"

static const char *const PATHS[] = {
    "filters/presets/small.pwsf",
    "tests/fixtures/golden/v1-ribbon.pwsf",
    "tests/fixtures/golden/v1-bloom.pwsf",
};
enum { FILTER_COUNT = sizeof PATHS / sizeof *PATHS };
static uint8_t *files[FILTER_COUNT];
static pws_filter filters[FILTER_COUNT];

static void open_filters(void) {
  static uint8_t room[1 << 16];
  for (size_t i = 0; i < FILTER_COUNT; i++) {
    FILE *stream = fopen(PATHS[i], "rb");
    EXPECT(stream);
    size_t size = fread(room, 1, sizeof room, stream);
    fclose(stream);
    files[i] = fuzz_copy(room, size);
    EXPECT(pws_filter_open(&filters[i], files[i], size) == PWS_OK);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!files[0]) open_filters();
  const uint8_t *line_end = memchr(data, '\n', size);
  pws_key password = {data, line_end ? (size_t)(line_end - data) : size};
  size_t context_size = line_end ? size - password.size - 1 : 0;
  uint8_t *context = fuzz_copy(data + size - context_size, context_size);
  pws_evidence evidence = {.context = context, .context_size = context_size};
  pws_policy policy = {filters, FILTER_COUNT, 0, 1024, 3};

  pws_verdict verdict = fuzz_check(&policy, password, &evidence, 0xff);
  EXPECT(verdict.score <= 4 && (verdict.reason != PWS_ACCEPTED || verdict.score >= 3));
  /* No cover is dearer than one run of any characters at all. */
  EXPECT(verdict.cost <= PWS_COST_RUN + PWS_BITS(4) + password.size * PWS_BITS(6.25));

  switch (size % 3) {
  case 0: /* What was in the work area makes no difference. */
    EXPECT(fuzz_check(&policy, password, &evidence, 0).cost == verdict.cost);
    break;
  case 1: /* Knowing less never makes a password cheaper. */
    EXPECT(fuzz_check(&policy, password, &(pws_evidence){0}, 0xff).cost >= verdict.cost);
    break;
  default:
    policy.filter_count = 1;
    EXPECT(fuzz_check(&policy, password, &evidence, 0xff).cost >= verdict.cost);
  }
  free(context);
  return 0;
}
