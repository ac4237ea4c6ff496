/* The checker of pwsieve/checker.h, for native programs. It owns the files and the policy, as
 * js/checker/checker.ts does. The verdict itself comes from core/estimate/verdict/. Nothing in this
 * folder goes into WebAssembly: see wasm/checker.c for that. */
#include "pwsieve/checker.h"

#include <math.h>
#include <stdatomic.h>

#include "estimate/terms/terms.h"
#include "estimate/text/text.h"
#include "filter/format/buffer.h"
#include "filter/read/filter.h"
#include "native/breach_file.h"
#include "native/fold.h"
#include "native/report.h"
#include "native/typed.h"

enum { MAX_LENGTH = 1 << 20, MAX_SCORE = 4, FEWEST_GUESSES = 1000, MAX_SITE_UNITS = 65536 };
enum { MAX_TERMS = 1000, MAX_TERM_UNITS = 256 };

/* The limits that a password must meet in one check. */
typedef struct {
  pws_policy policy;
  uint32_t min_guesses_log;
} limits;

typedef struct source {
  struct source *next;
  pws_file file;
  pws_breach breach; /* if the file is a SHA-1 filter; if not, it is among the policy's filters */
  void *index;       /* of that filter */
  bool banned;
  char name[]; /* for messages */
} source;

/* A copy of a checker's filters, in which that of the terms has its index. */
typedef struct {
  void *term_index;
  pws_filter filters[];
} snapshot;

struct pws_checker {
  source *sources;
  bool has_list;       /* of passwords, which a language's pack is not */
  pws_filter *filters; /* the first is that of the terms */
  limits limits;
  pws_buffer terms; /* their lexicon */
  size_t term_count;
  _Atomic(snapshot *) snapshot; /* NULL until a check follows the last new term or filter */
  pws_buffer context;           /* folded */
  size_t context_units;
  pws_report *failure; /* holds the last message */
};

pws_checker *pws_checker_new(void) {
  pws_checker *checker = calloc(1, sizeof *checker);
  if (!checker || !(checker->filters = calloc(1, sizeof(pws_filter)))) {
    free(checker);
    return NULL;
  }
  checker->limits.policy = (pws_policy)PWS_DEFAULT_POLICY;
  checker->limits.policy.filters = checker->filters;
  checker->limits.policy.filter_count = 1;
  return checker;
}

static void free_sources(source *first) {
  for (source *next; first; first = next) {
    next = first->next;
    pws_file_close(&first->file);
    free(first->index);
    free(first);
  }
}

static void free_snapshot(snapshot *taken) {
  if (taken) free(taken->term_index);
  free(taken);
}

void pws_checker_free(pws_checker *checker) {
  if (!checker) return;
  free_sources(checker->sources);
  free(checker->filters);
  free(checker->terms.bytes);
  free_snapshot(checker->snapshot);
  free(checker->context.bytes);
  pws_report_free(checker->failure);
  free(checker);
}

/* Gives the index, for the caller to free. With no memory for one, the filter does without. */
static void *make_index(pws_filter *filter) {
  size_t size = pws_filter_index_size(filter);
  void *room = size > 0 ? malloc(size) : NULL;
  if (room) pws_filter_index(filter, room);
  return room;
}

/* No call says that a term is the last, so the first check indexes them. Threads that come to it
 * together each make a snapshot, and all use the one that is stored first. None waits. */
static const pws_filter *indexed_filters(const pws_checker *checker) {
  _Atomic(snapshot *) *shared = &((pws_checker *)checker)->snapshot;
  snapshot *first = atomic_load(shared);
  if (first) return first->filters;

  size_t size = checker->limits.policy.filter_count * sizeof(pws_filter);
  snapshot *own = malloc(sizeof *own + size);
  if (!own) return checker->filters;
  memcpy(own->filters, checker->filters, size);
  own->term_index = make_index(own->filters);
  if (atomic_compare_exchange_strong(shared, &first, own)) return own->filters;
  free_snapshot(own);
  return first->filters;
}

static const char *keep_filter(pws_checker *checker, source *added) {
  size_t count = checker->limits.policy.filter_count;
  pws_filter *filters = realloc(checker->filters, (count + 1) * sizeof *filters);
  if (!filters) return pws_problem(PWS_NO_MEMORY);
  checker->limits.policy.filters = checker->filters = filters;
  pws_status status = pws_filter_open(&filters[count], added->file.bytes, added->file.held);
  if (status != PWS_OK) return pws_problem(status);
  filters[count].banned = added->banned;
  added->index = make_index(&filters[count]);
  checker->limits.policy.filter_count++;
  free_snapshot(atomic_exchange(&checker->snapshot, NULL));
  checker->has_list |= pws_lists_passwords(&filters[count]);
  return NULL;
}

/* From the path, or without one from the bytes. */
static const char *add(pws_checker *checker, bool banned, const char *path, const void *bytes,
                       size_t size) {
  if (!checker) return pws_problem(PWS_NO_MEMORY);
  if (!path && !bytes) return "the path or the bytes must not be NULL";
  const char *name = path ? path : "bytes";
  size_t name_size = strlen(name) + 1;
  source *added = calloc(1, sizeof *added + name_size);
  if (!added) return pws_problem(PWS_NO_MEMORY);
  memcpy(added->name, name, name_size);
  added->banned = banned;

  pws_file *file = &added->file;
  const char *problem = path ? pws_file_open(file, path) : pws_file_copy(file, bytes, size);
  if (!problem) {
    problem = pws_file_is_breach(file) ? pws_breach_file_open(&added->breach, file)
                                       : keep_filter(checker, added);
  }
  if (problem) {
    free_sources(added);
    pws_report_free(checker->failure);
    checker->failure = pws_report_failure(name, problem);
    return pws_report_error(checker->failure);
  }
  checker->has_list |= pws_file_is_breach(file);
  added->next = checker->sources;
  checker->sources = added;
  return NULL;
}

const char *pws_checker_add_file(pws_checker *checker, const char *path) {
  return add(checker, false, path, NULL, 0);
}

const char *pws_checker_add_bytes(pws_checker *checker, const void *file, size_t size) {
  return add(checker, false, NULL, file, size);
}

const char *pws_checker_ban_file(pws_checker *checker, const char *path) {
  return add(checker, true, path, NULL, 0);
}

const char *pws_checker_ban_bytes(pws_checker *checker, const void *file, size_t size) {
  return add(checker, true, NULL, file, size);
}

static const char *set_length(limits *to, uint32_t min_length, uint32_t max_length) {
  if (max_length < 1 || max_length > MAX_LENGTH) return "max_length must be from 1 to 1048576";
  if (min_length > max_length) return "min_length must be at most max_length";
  to->policy.min_length = min_length;
  to->policy.max_length = max_length;
  return NULL;
}

static const char *set_score(limits *to, uint32_t min_score) {
  if (min_score > MAX_SCORE) return "min_score must be from 0 to 4";
  to->policy.min_score = min_score;
  to->min_guesses_log = 0;
  return NULL;
}

/* It is rounded so that a password passes at the guesses that its own report gives. */
static const char *set_guesses(limits *to, double min_guesses) {
  if (!isfinite(min_guesses) || min_guesses < FEWEST_GUESSES)
    return "min_guesses must be a number of guesses from 1000 up, not its logarithm";
  to->policy.min_score = 0;
  to->min_guesses_log = (uint32_t)ceil(log2(min_guesses) * PWS_BIT - 1e-6);
  return NULL;
}

const char *pws_checker_set_policy(pws_checker *checker, uint32_t min_length, uint32_t max_length,
                                   uint32_t min_score) {
  if (!checker) return pws_problem(PWS_NO_MEMORY);
  limits wanted = checker->limits;
  const char *problem = set_length(&wanted, min_length, max_length);
  if (!problem) problem = set_score(&wanted, min_score);
  if (!problem) checker->limits = wanted;
  return problem;
}

const char *pws_checker_set_min_guesses(pws_checker *checker, double min_guesses) {
  return checker ? set_guesses(&checker->limits, min_guesses) : pws_problem(PWS_NO_MEMORY);
}

static bool keep_term(pws_checker *checker, const uint8_t *term, size_t size) {
  pws_buffer *terms = &checker->terms;
  size_t before = terms->size;
  void *work = malloc(pws_text_work_size(size));
  bool has_room = work && pws_buffer_extend(terms, PWS_TERM_ROOM);
  if (has_room) {
    terms->size = pws_terms_add(terms->bytes, before, term, size, work);
    pws_terms_open(checker->filters, terms->bytes, terms->size);
    free_snapshot(atomic_exchange(&checker->snapshot, NULL));
    checker->term_count++;
  }
  free(work);
  return has_room;
}

/* Folding would turn the marks of trade into letters of the term. Gives the size that is left. */
static size_t copy_without_marks(uint8_t *to, const char *term) {
  enum { MARK_SIZE = sizeof "™" - 1 };
  size_t size = 0;
  while (*term) {
    bool is_mark = !strncmp(term, "™", MARK_SIZE) || !strncmp(term, "℠", MARK_SIZE) ||
                   !strncmp(term, "Ⓡ", MARK_SIZE);
    if (is_mark)
      term += MARK_SIZE;
    else
      to[size++] = (uint8_t)*term++;
  }
  return size;
}

const char *pws_checker_add_term(pws_checker *checker, const char *term) {
  if (!checker) return pws_problem(PWS_NO_MEMORY);
  if (!term) return "a term must not be NULL";
  size_t size = strlen(term), folded_size;
  uint8_t bare[3 * MAX_TERM_UNITS], *folded;
  if (checker->term_count == MAX_TERMS || size > sizeof bare ||
      pws_count_units((const uint8_t *)term, size) > MAX_TERM_UNITS)
    return "terms must be at most 1000, of 256 characters each";
  pws_status status = pws_fold(&folded, &folded_size, bare, copy_without_marks(bare, term));
  if (status != PWS_OK)
    return status == PWS_BAD_ARGUMENT ? "a term is not UTF-8" : pws_problem(status);
  bool is_kept = keep_term(checker, folded, folded_size);
  pws_fold_free(folded, folded_size);
  return is_kept ? NULL : pws_problem(PWS_NO_MEMORY);
}

const char *pws_checker_add_context(pws_checker *checker, const char *item) {
  if (!checker) return pws_problem(PWS_NO_MEMORY);
  if (!item || !*item) return NULL;
  size_t size = strlen(item), folded_size;
  size_t units = checker->context_units + pws_count_units((const uint8_t *)item, size);
  if (units > MAX_SITE_UNITS) return "context is over 65536 characters";
  uint8_t *folded;
  pws_status status = pws_fold(&folded, &folded_size, (const uint8_t *)item, size);
  if (status != PWS_OK)
    return status == PWS_BAD_ARGUMENT ? "context is not UTF-8" : pws_problem(status);
  uint8_t *line = pws_buffer_extend(&checker->context, folded_size + 1);
  if (line) {
    memcpy(line, folded, folded_size);
    line[folded_size] = '\n';
    checker->context_units = units;
  }
  pws_fold_free(folded, folded_size);
  return line ? NULL : pws_problem(PWS_NO_MEMORY);
}

/* A SHA-1 filter holds exact bytes, and most keyboards type NFC. So this looks the password up as
 * typed and, if that differs, in NFC. */
static const char *look_up(pws_typed *typed, const source *from) {
  bool *found = from->banned ? &typed->banned : &typed->breached;
  const uint8_t *password = typed->password;
  size_t size = typed->password_size, composed_size;
  uint8_t *composed;
  pws_status status = pws_compose(&composed, &composed_size, password, size);
  if (status == PWS_BAD_ARGUMENT) return NULL; /* not UTF-8, which folding will report */
  if (status != PWS_OK) return pws_problem(status);
  const char *problem = pws_breach_file_find(found, &from->breach, &from->file, password, size);
  if (!problem && !*found && (composed_size != size || memcmp(composed, password, size) != 0)) {
    problem = pws_breach_file_find(found, &from->breach, &from->file, composed, composed_size);
  }
  pws_fold_free(composed, composed_size);
  return problem;
}

static pws_report *judge(const pws_checker *checker, const limits *held_to, bool explains,
                         const char *password, size_t password_size, const char *const *context,
                         size_t context_count, const char *previous, size_t previous_size) {
  if (!checker->has_list) return pws_report_failure(NULL, "the checker has no list: add a preset");
  if (!password) return pws_report_failure(NULL, "the password must not be NULL");
  pws_typed typed = {.password = (const uint8_t *)password,
                     .password_size = password_size,
                     .previous = (const uint8_t *)previous,
                     .previous_size = previous ? previous_size : 0,
                     .context = context,
                     .context_count = context ? context_count : 0,
                     .site_context = checker->context.bytes,
                     .site_context_size = checker->context.size,
                     .min_guesses_log = held_to->min_guesses_log};

  bool looks_up = !pws_is_far_too_long(&held_to->policy, password_size);
  for (const source *from = checker->sources; from && looks_up; from = from->next) {
    const char *problem = pws_file_is_breach(&from->file) ? look_up(&typed, from) : NULL;
    if (problem) return pws_report_failure(from->name, problem);
  }

  pws_policy policy = held_to->policy;
  policy.filters = indexed_filters(checker);
  pws_verdict verdict;
  pws_explanation explanation = {0};
  pws_status status = pws_judge_typed(&verdict, explains ? &explanation : NULL, &policy, &typed);
  if (status == PWS_OK) return pws_report_success(verdict, explanation);
  free(explanation.pieces);
  if (status != PWS_BAD_ARGUMENT) return pws_report_failure(NULL, pws_problem(status));
  return pws_report_failure(NULL, "the password, its context or the previous one is not UTF-8");
}

pws_report *pws_checker_check(const pws_checker *checker, const char *password,
                              size_t password_size, const char *const *context,
                              size_t context_count, const char *previous, size_t previous_size) {
  if (!checker) return NULL;
  return judge(checker, &checker->limits, false, password, password_size, context, context_count,
               previous, previous_size);
}

pws_report *pws_checker_explain(const pws_checker *checker, const char *password,
                                size_t password_size, const char *const *context,
                                size_t context_count, const char *previous, size_t previous_size) {
  return pws_checker_explain_with(checker, password, password_size, context, context_count,
                                  previous, previous_size, -1, -1, -1);
}

pws_report *pws_checker_explain_with(const pws_checker *checker, const char *password,
                                     size_t password_size, const char *const *context,
                                     size_t context_count, const char *previous,
                                     size_t previous_size, int32_t min_length, int32_t min_score,
                                     double min_guesses) {
  if (!checker) return NULL;
  limits own = checker->limits;
  const char *problem = NULL;
  if (min_length >= 0) problem = set_length(&own, (uint32_t)min_length, own.policy.max_length);
  if (!problem && min_score >= 0) problem = set_score(&own, (uint32_t)min_score);
  if (!problem && !(min_guesses < 0)) problem = set_guesses(&own, min_guesses);
  if (problem) return pws_report_failure(NULL, problem);
  return judge(checker, &own, true, password, password_size, context, context_count, previous,
               previous_size);
}
