/* The WebAssembly exports that js/checker/binding.ts calls. The verdict itself comes from
 * core/estimate/verdict/. Native programs use core/native/ in place of this file.
 *
 * One instance serves one policy, and lays its heap out as
 *
 *     filters | their files and indexes | the site's terms and their index | its context | scratch
 *
 * The caller writes to the start of the scratch area, and then says what it wrote. */
#include "estimate/terms/terms.h"
#include "estimate/verdict/judge.h"
#include "export.h"
#include "filter/read/filter.h"
#include "heap.h"

enum { BREACHED = 1, CLEARED = 2, BANNED = 4, EXPLAINED = 8 };

/* Text is folded and wiped in whole blocks. Most passwords then take the same path, with no branch
 * on their length to mispredict. The scratch area has room for the overrun. */
enum { BLOCK = 16, OVERRUN = 4 * BLOCK };

typedef uint64_t __attribute__((aligned(1), may_alias)) word;

static pws_filter *const filters = (pws_filter *)__heap_base;
static pws_policy policy;
static uint8_t *scratch;
static size_t terms_size, site_context_size;

/* The first filter is that of the terms. */
EXPORT(start) void start(size_t file_count, uint32_t max_length) {
  policy = (pws_policy){.filters = filters, .filter_count = 1, .max_length = max_length};
  scratch = (uint8_t *)(filters + 1 + file_count);
}

/* The first address from here on at which a block begins. */
PWS_INLINE uint8_t *aligned(uint8_t *address) {
  return address + (BLOCK - (uintptr_t)address % BLOCK) % BLOCK;
}

/* Anything longer is refused with no work. */
static size_t judged_size(size_t folded_size) {
  return folded_size < PWS_MAX_FOLDED_SIZE ? folded_size : PWS_MAX_FOLDED_SIZE;
}

/* Makes room for what the caller will write, and for the work of judging a password that folds to
 * so many bytes. NULL when there is none. */
EXPORT(reserve) uint8_t *reserve(size_t size, size_t folded_size) {
  size_t judged = judged_size(folded_size);
  uint64_t needed =
      (uint64_t)size + OVERRUN + judged * sizeof(pws_piece) + pws_check_work_size(judged);
  return heap_reach(scratch, needed) ? scratch : NULL;
}

/* Indexes a filter, if there is room. The scratch area then begins after the index. */
static void keep_index(pws_filter *filter) {
  uint8_t *room = aligned(scratch);
  size_t size = pws_filter_index_size(filter);
  if (!heap_reach(room, size)) return;
  pws_filter_index(filter, room);
  scratch = room + size;
}

/* NULL, or what is wrong with the file. */
EXPORT(keepFilter) const char *keep_filter(size_t size, bool is_banned) {
  pws_status status = pws_filter_open(&filters[policy.filter_count], scratch, size);
  if (status != PWS_OK) return problem(status);
  scratch += size;
  keep_index(&filters[policy.filter_count]);
  filters[policy.filter_count++].banned = is_banned;
  return NULL;
}

/* Whether the last file that was kept is more than a language's pack. */
EXPORT(listsPasswords) bool lists_passwords(void) {
  return pws_lists_passwords(&filters[policy.filter_count - 1]);
}

/* Comes after the last filter. The work area that was reserved for the term has room to spare. */
EXPORT(keepTerm) void keep_term(size_t size) {
  uint8_t *terms = scratch - terms_size, *work = scratch + size + PWS_TERM_ROOM;
  terms_size = pws_terms_add(terms, terms_size, scratch, size, aligned(work));
  pws_terms_open(filters, terms, terms_size);
  scratch = terms + terms_size;
}

/* Comes after the last term. */
EXPORT(indexTerms) void index_terms(void) { keep_index(filters); }

/* Comes last, so that each check's own context follows on from it. */
EXPORT(keepContext) void keep_context(size_t size) {
  site_context_size = size;
  scratch += size;
}

#define EACH_BYTE(value) ((value)*UINT64_C(0x0101010101010101))

enum { TOP_BIT = 0x80, LOWER_CASE_BIT = 'a' - 'A' };

/* Of eight ASCII characters, the top bit of each that is at least `bound`, by a carry. */
PWS_INLINE word at_least(word text, uint32_t bound) {
  return (text + EACH_BYTE(TOP_BIT - bound)) & EACH_BYTE(TOP_BIT);
}

PWS_INLINE word lower_case(word text) {
  word capitals = at_least(text, 'A') & ~at_least(text, 'Z' + 1);
  return text | capitals / (TOP_BIT / LOWER_CASE_BIT);
}

/* The password as typed, then folded. For ASCII the caller leaves the second out. */
PWS_INLINE pws_password read_password(uint8_t *text, size_t exact_size, size_t folded_size) {
  uint8_t *folded = text + exact_size;
  if (folded_size == 0) {
    folded_size = exact_size;
    for (size_t at = 0; at < exact_size; at += BLOCK) {
      word *from = (word *)(text + at), *to = (word *)(folded + at);
      word first = from[0], second = from[1]; /* both now, as `to` may overlap them */
      to[0] = lower_case(first);
      to[1] = lower_case(second);
    }
  }
  return (pws_password){text, exact_size, folded, folded_size};
}

/* So many bytes and the block that folding may have written past them, three blocks at a time. */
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

/* What `check` gives: 32-bit words, which js/checker/binding.ts reads in this order. */
static struct {
  pws_verdict verdict;
  pws_explanation explanation; /* only if it was asked for */
} result;

/* The scratch area holds the context, the previous password, the password in NFC unless it is
 * ASCII, and then the password. */
EXPORT(check)
const void *check(size_t context_size, size_t previous_size, size_t composed_size,
                  size_t exact_size, size_t folded_size, uint32_t flags, uint32_t min_length,
                  uint32_t min_score, uint32_t min_guesses) {
  policy.min_length = min_length;
  policy.min_score = min_score;
  uint8_t *previous = scratch + context_size, *composed = previous + previous_size;
  pws_question question = {
      .password = read_password(composed + composed_size, exact_size, folded_size),
      .evidence = {.context = scratch - site_context_size,
                   .context_size = site_context_size + context_size,
                   .breached = flags & BREACHED,
                   .cleared = flags & CLEARED},
      .previous = previous,
      .previous_size = previous_size,
      .banned = flags & BANNED,
  };
  folded_size = question.password.folded_size;
  size_t used = context_size + previous_size + composed_size + exact_size + folded_size;
  /* The pieces outlive the call, so they lie beyond what is wiped in whole blocks. */
  uint8_t *work = aligned(scratch + used);
  result.explanation.pieces = (pws_piece *)(work + pws_check_work_size(judged_size(folded_size)));
  if (composed_size == 0) composed_size = exact_size; /* ASCII is in NFC as it was typed */
  result.verdict = pws_judge_composed(&policy, min_guesses, &question, composed, composed_size,
                                      work, flags & EXPLAINED ? &result.explanation : NULL);
  wipe_scratch(used);
  return &result;
}

EXPORT(pieceKind) const char *piece_kind(pws_piece_kind kind) { return pws_piece_kind_name(kind); }
EXPORT(adviceKey) const char *advice_key(pws_advice advice) { return pws_advice_key(advice); }
