/* The input is a password, then a line end and the context, which also serves as the previous
 * password. Any bytes will do for either. */
#include "estimate/costs/choices.h"
#include "fuzz.h"
#include "pwsieve/explain.h"

static const char *const PATHS[] = {
    "filters/presets/standard.pwsf",       "filters/languages/ar.pwsf",
    "filters/languages/ko.pwsf",           "tests/fixtures/golden/v1-ribbon.pwsf",
    "tests/fixtures/golden/v1-bloom.pwsf",
};
enum { FILTER_COUNT = sizeof PATHS / sizeof *PATHS };
static uint8_t *files[FILTER_COUNT];
static void *indexes[FILTER_COUNT];
static pws_filter filters[FILTER_COUNT];

static void open_filters(void) {
  static uint8_t room[1 << 17];
  for (size_t i = 0; i < FILTER_COUNT; i++) {
    FILE *stream = fopen(PATHS[i], "rb");
    EXPECT(stream);
    size_t size = fread(room, 1, sizeof room, stream);
    fclose(stream);
    files[i] = fuzz_copy(room, size);
    EXPECT(pws_filter_open(&filters[i], files[i], size) == PWS_OK);
    indexes[i] = fuzz_allocate(pws_filter_index_size(&filters[i]));
    pws_filter_index(&filters[i], indexes[i]);
  }
}

/* The pieces have no room to spare. They tile the password, and share out its cost. */
static void explain(const pws_policy *policy, pws_question question) {
  size_t size = question.password.folded_size;
  void *work = fuzz_allocate(pws_check_work_size(size));
  pws_explanation explanation = {.pieces = fuzz_allocate(size * sizeof(pws_piece))};
  pws_verdict verdict = pws_judge(policy, &question, work, &explanation);
  EXPECT(pws_judge(policy, &question, work, NULL).cost == verdict.cost);
  uint32_t end = 0, cost = 0;
  for (uint32_t i = 0; i < explanation.piece_count; i++) {
    pws_piece piece = explanation.pieces[i];
    EXPECT(piece.start == end && piece.end > end && *pws_piece_kind_name(piece.kind));
    end = piece.end;
    cost += piece.cost;
  }
  EXPECT(end <= size && end >= pws_count_code_points(question.password.folded, size) &&
         cost == verdict.cost);
  bool is_accepted = verdict.reason == PWS_ACCEPTED;
  EXPECT(!*pws_advice_key(explanation.warning) == is_accepted &&
         (explanation.suggestion_count == 0) == is_accepted);
  free(explanation.pieces);
  free(work);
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
  EXPECT(verdict.cost <= PWS_BITS(20) + password.size * PWS_BITS(15));

  if (size % 2) { /* What was in the work area makes no difference. */
    EXPECT(fuzz_check(&policy, password, &evidence, 0).cost == verdict.cost);
  } else {
    uint8_t *copy = fuzz_copy(password.bytes, password.size);
    explain(
        &policy,
        (pws_question){
            {copy, password.size, copy, password.size}, evidence, context, context_size, false});
    free(copy);
  }
  free(context);
  return 0;
}
