/* program FOLDER_OF_PRESETS SHA1_FILTER ONE_OF_ITS_PASSWORDS
 *
 * Written against release 0.1.0, and adapted only by the upgrade steps of CHANGELOG.md.
 * Initialisers are positional and switches have no default, so that a new field or value is a
 * compiler's error. */
#include <pwsieve.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES(text) (const uint8_t *)(text), strlen(text)
#define EXPECT(holds) expect(holds, __LINE__)

static const char STRONG[] = "hobzur-9Kefty-wanqid";

static void expect(bool holds, int line) {
  if (holds) return;
  fprintf(stderr, "line %d\n", line);
  exit(1);
}

static size_t read_file(uint8_t *bytes, size_t room, const char *path) {
  FILE *file = fopen(path, "rb");
  EXPECT(file != NULL);
  size_t size = fread(bytes, 1, room, file);
  EXPECT(fclose(file) == 0 && size < room);
  return size;
}

static const char *name_of(pws_reason reason) {
  switch (reason) {
  case PWS_ACCEPTED:
    return "ok";
  case PWS_TOO_SHORT:
    return "short";
  case PWS_TOO_LONG:
    return "long";
  case PWS_COMMON:
    return "common";
  case PWS_CONTEXT:
    return "context";
  case PWS_GUESSABLE:
    return "guessable";
  case PWS_BREACHED:
    return "breached";
  }
  return "";
}

static bool is_the_files_fault(pws_status status) {
  switch (status) {
  case PWS_NOT_A_FILTER:
  case PWS_LATER_VERSION:
  case PWS_CUT_SHORT:
  case PWS_TRAILING_BYTES:
  case PWS_BAD_CHECKSUM:
  case PWS_BAD_FIELD:
  case PWS_WRONG_KIND:
    return true;
  case PWS_OK:
  case PWS_NO_ENTRIES:
  case PWS_BAD_ARGUMENT:
  case PWS_NO_MEMORY:
    break;
  }
  return false;
}

static bool judged(const pws_policy *policy, const char *password, const char *reason) {
  const char *context[] = {"Quuxblorf", NULL};
  pws_verdict verdict = {PWS_ACCEPTED, 0, 0, 0};
  return pws_check_text(&verdict, policy, password, strlen(password), context, 2) == PWS_OK &&
         strcmp(name_of(verdict.reason), reason) == 0;
}

static void use_preset(const uint8_t *file, size_t size) {
  pws_filter filter;
  EXPECT(is_the_files_fault(pws_filter_open(&filter, file, size - 1)));
  EXPECT(pws_filter_open(&filter, file, size) == PWS_OK);
  EXPECT(filter.header.file_size == size && filter.header.entries > 1000);
  EXPECT(filter.header.folding == PWS_FOLDING_NFKC_LOWER);
  EXPECT(pws_filter_has(&filter, BYTES("password")));
  EXPECT(pws_filter_rank(&filter, BYTES("password")) - 1 < 1000);
  EXPECT(pws_filter_false_rate(&filter, BYTES(STRONG)) < 1e-3);

  pws_policy defaults = PWS_DEFAULT_POLICY, policy = {&filter, 1, 8, 40, 3};
  EXPECT(defaults.min_length == 8 && defaults.max_length == 1024 && defaults.min_score == 3);
  EXPECT(judged(&policy, STRONG, "ok") && judged(&policy, "x7#Q", "short"));
  EXPECT(judged(&policy, "PASSWORD", "common") && judged(&policy, "quuxblorf", "context"));
  EXPECT(judged(&policy, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", "guessable"));
  EXPECT(judged(&policy, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", "long"));

  pws_password common = {BYTES("Password"), BYTES("password")};
  EXPECT(pws_has(&policy, &common) && pws_rank(&policy, &common) > 0);
  pws_password strong = {BYTES(STRONG), BYTES("hobzur-9kefty-wanqid")};
  pws_evidence none = {NULL, 0, false, false}, leaked = {BYTES("marlow\n"), true, false};
  void *work = malloc(pws_check_work_size(strong.folded_size));
  EXPECT(work != NULL);
  pws_verdict verdict = pws_check(&policy, &strong, &none, work);
  EXPECT(verdict.score == 4 && verdict.cost > 8 * 59 && verdict.rank == 0);
  EXPECT(pws_check(&policy, &strong, &leaked, work).reason == PWS_BREACHED);
  free(work);
}

static void build_filters(void) {
  pws_key keys[] = {{BYTES("harbor7!")}, {BYTES("open sesame")}};
  pws_plan plans[] = {pws_plan_weighted(2),
                      pws_plan_uniform(2, 20),
                      {{24, 24, 0}, 0, NULL, 0, {64, 0, 0}, 2, {{1, 10}, {2, 500}}}};
  for (size_t i = 0; i < 3; i++) {
    uint8_t *file;
    size_t size;
    pws_filter filter;
    EXPECT(pws_build(&file, &size, keys, 2, &plans[i]) == PWS_OK);
    EXPECT(pws_filter_open(&filter, file, size) == PWS_OK);
    EXPECT(filter.header.kind == PWS_KIND_RIBBON && filter.header.entries == 2);
    EXPECT(pws_filter_rank(&filter, BYTES("open sesame")) == (i < 2 ? 2 : 500));
    free(file);
  }
}

static void use_bloom(void) {
  pws_bloom *bloom, *copy;
  pws_bloom_options options = {1000, 1e-6, true, false, PWS_FOLDING_NONE};
  EXPECT(pws_bloom_create(&bloom, &options) == PWS_OK);
  EXPECT(pws_bloom_add(bloom, BYTES("a")) && pws_bloom_add_exclusive(bloom, BYTES("b")));
  uint8_t *file = malloc(pws_bloom_file_size(bloom));
  EXPECT(file != NULL);
  pws_bloom_save(bloom, file);
  EXPECT(pws_bloom_load(&copy, file, pws_bloom_file_size(bloom)) == PWS_OK);
  EXPECT(pws_bloom_delete(bloom, BYTES("a")) && !pws_bloom_has(bloom, BYTES("a")));
  EXPECT(pws_bloom_union(bloom, copy) == PWS_OK && pws_bloom_has(bloom, BYTES("a")));
  pws_bloom_info info = pws_bloom_describe(bloom);
  EXPECT(info.options.counting && info.cells > 1000 && info.count > 1 && info.rate < 1e-6);
  free(file);
  pws_bloom_free(bloom);
  pws_bloom_free(copy);
}

static void use_breach(const uint8_t *file, size_t size, const char *password) {
  pws_breach breach;
  uint8_t digest[PWS_SHA1_SIZE];
  bool found = false;
  pws_sha1(digest, BYTES(password));
  EXPECT(pws_breach_open(&breach, file, PWS_BREACH_HEADER_SIZE) == PWS_OK);
  EXPECT(breach.header.kind == PWS_KIND_SHA1 && breach.header.file_size == size);
  EXPECT(pws_breach_find(&found, &breach, file, size, digest) == PWS_OK && found);

  pws_breach_query query;
  pws_sha1(digest, BYTES(STRONG));
  for (pws_breach_start(&query, &breach, digest); !query.done;) {
    EXPECT(pws_breach_step(&query, file + query.piece.offset, query.piece.size) == PWS_OK);
  }
  EXPECT(!query.found);
}

static void fold_text(void) {
  uint8_t *folded;
  size_t size;
  EXPECT(pws_fold(&folded, &size, BYTES("\xef\xac\x81X")) == PWS_OK);
  EXPECT(size == 3 && memcmp(folded, "fix", 3) == 0);
  pws_fold_free(folded, size);
  EXPECT(pws_fold(&folded, &size, BYTES("\xff")) == PWS_BAD_ARGUMENT);
  EXPECT(*pws_status_message(PWS_BAD_ARGUMENT) && *pws_unicode_version());
}

int main(int argc, char **argv) {
  static uint8_t file[1 << 22];
  static const char *const presets[] = {"small", "standard", "large"};
  EXPECT(argc == 4);
  for (size_t i = 0; i < 3; i++) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.pwsf", argv[1], presets[i]);
    use_preset(file, read_file(file, sizeof file, path));
  }
  use_breach(file, read_file(file, sizeof file, argv[2]), argv[3]);
  build_filters();
  use_bloom();
  fold_text();
  return 0;
}
