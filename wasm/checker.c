/* The checker as a WebAssembly module. One instance serves one policy, and lays its heap out as
 *
 *     filters | their files | the site's context | scratch
 *
 * The caller writes to the start of the scratch area, and then says what it wrote. */
#include "export.h"
#include "format/bytes.h"
#include "heap.h"
#include "pwsieve/check.h"

enum { BREACHED = 1, CLEARED = 2 };

/* Text is folded and wiped in whole blocks. Most passwords then take the same path, with no branch
 * on their length to mispredict. The scratch area has room for the overrun. */
enum { BLOCK = 16, OVERRUN = 4 * BLOCK };

typedef uint64_t __attribute__((aligned(1), may_alias)) word;

static pws_filter *const filters = (pws_filter *)__heap_base;
static pws_policy policy;
static uint8_t *scratch;
static size_t site_context_size;

EXPORT(start)
void start(size_t filter_count, uint32_t min_length, uint32_t max_length, uint32_t min_score) {
  policy = (pws_policy){filters, 0, min_length, max_length, min_score};
  scratch = (uint8_t *)(filters + filter_count);
}

/* Makes room for a file, or for text and the work of judging it. NULL when there is none. */
EXPORT(reserve) uint8_t *reserve(size_t file_size, size_t text_size) {
  uint64_t size =
      file_size + 2 * (uint64_t)text_size + OVERRUN +
      pws_check_work_size(text_size < PWS_MAX_FOLDED_SIZE ? text_size : PWS_MAX_FOLDED_SIZE);
  return heap_reach(scratch, size) ? scratch : NULL;
}

/* NULL, or what is wrong with the file. */
EXPORT(keepFilter) const char *keep_filter(size_t size) {
  pws_status status = pws_filter_open(&filters[policy.filter_count], scratch, size);
  if (status != PWS_OK) return problem(status);
  policy.filter_count++;
  scratch += size;
  return NULL;
}

/* Comes after the last filter, so that each check's own context follows on from it. */
EXPORT(keepContext) void keep_context(size_t size) {
  site_context_size = size;
  scratch += size;
}

/* Eight ASCII characters. Each sum carries into a byte's top bit if it is past that bound. */
static word lower_case(word text) {
  const word ones = UINT64_MAX / 0xff;
  word capitals = (text + (0x80 - 'A') * ones) & ~(text + (0x7f - 'Z') * ones) & 0x80 * ones;
  return text | capitals >> 2;
}

/* The password as typed, then folded. For ASCII the caller leaves the second out. */
PWS_INLINE pws_password read_password(uint8_t *text, size_t exact_size, size_t folded_size) {
  uint8_t *folded = text + exact_size;
  for (size_t at = 0; folded_size == 0 && at < exact_size; at += BLOCK) {
    word first = *(word *)(text + at);
    word second = *(word *)(text + at + 8);
    *(word *)(folded + at) = lower_case(first);
    *(word *)(folded + at + 8) = lower_case(second);
  }
  return (pws_password){text, exact_size, folded, folded_size ? folded_size : exact_size};
}

PWS_INLINE void wipe_scratch(size_t size) {
  for (size_t at = 0; at < size + BLOCK; at += 3 * BLOCK) {
    volatile word *words = (word *)(scratch + at);
    words[0] = words[1] = words[2] = words[3] = words[4] = words[5] = 0;
  }
}

EXPORT(has) bool has(size_t exact_size, size_t folded_size) {
  pws_password password = read_password(scratch, exact_size, folded_size);
  bool found = pws_has(&policy, &password);
  wipe_scratch(exact_size + password.folded_size);
  return found;
}

/* The scratch area holds the context, then the password. Returns reason, score, cost and rank. */
EXPORT(check)
const uint32_t *check(size_t context_size, size_t exact_size, size_t folded_size, uint32_t flags) {
  static uint32_t result[4];
  pws_password password = read_password(scratch + context_size, exact_size, folded_size);
  pws_evidence evidence = {scratch - site_context_size, site_context_size + context_size,
                           flags & BREACHED, flags & CLEARED};
  size_t used = context_size + exact_size + password.folded_size;
  uint8_t *work = scratch + used + -(uintptr_t)(scratch + used) % BLOCK;

  pws_verdict verdict = pws_check(&policy, &password, &evidence, work);
  wipe_scratch(used);
  result[0] = verdict.reason;
  result[1] = verdict.score;
  result[2] = verdict.cost;
  result[3] = verdict.rank;
  return result;
}
