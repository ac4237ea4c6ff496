#include "native/typed.h"

#include <stdlib.h>
#include <string.h>

#include "estimate/verdict/judge.h"
#include "filter/format/bytes.h"
#include "native/fold.h"
#include "pwsieve/text.h"

/* In UTF-16 units, which is how JavaScript cuts. None takes more than UNIT_SIZE bytes, and no
 * character is typed as more than CHARACTER_UNITS of them. */
enum { CONTEXT_UNITS = 2048, ITEM_UNITS = 256, PREVIOUS_UNITS = 1024 };
enum { UNIT_SIZE = 3, CHARACTER_UNITS = 4 };

typedef struct {
  uint8_t *bytes;
  size_t size;
} folded_text;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Folding can make a text eighteen times as long, so it is cut again, and `text` is wiped. */
static pws_status fold_within(folded_text *folded, uint8_t *text, size_t size, size_t units) {
  pws_status status = pws_fold(&folded->bytes, &folded->size, text, size);
  if (status == PWS_OK) {
    size_t kept = pws_copy_units(text, folded->bytes, folded->size, units);
    pws_wipe(folded->bytes, folded->size);
    memcpy(folded->bytes, text, kept);
    folded->size = kept;
    if (kept > size) size = kept;
  }
  pws_wipe(text, size);
  return status;
}

/* The start of each item, an item to a line. The line feeds do not count towards the limit. */
static pws_status fold_context(folded_text *folded, const pws_typed *typed) {
  uint8_t lines[UNIT_SIZE * 2 * CONTEXT_UNITS];
  size_t size = 0, left = CONTEXT_UNITS, line_count = 0;
  for (size_t i = 0; i < typed->context_count && left > 0; i++) {
    const char *item = typed->context[i];
    if (!item || !*item) continue;
    uint8_t *line = lines + size;
    size_t kept =
        pws_copy_units(line, (const uint8_t *)item, strlen(item), least(left, ITEM_UNITS));
    size += kept;
    left -= least(left, pws_count_units(line, kept));
    lines[size++] = '\n';
    line_count++;
  }
  return fold_within(folded, lines, size, CONTEXT_UNITS + line_count);
}

static pws_status fold_previous(folded_text *folded, const pws_typed *typed) {
  uint8_t start[UNIT_SIZE * PREVIOUS_UNITS];
  size_t size = pws_copy_units(start, typed->previous, typed->previous_size, PREVIOUS_UNITS);
  return fold_within(folded, start, size, PREVIOUS_UNITS);
}

/* A character that folds to several may be in more than one piece, and is given to the last. */
static pws_status place_pieces(pws_explanation *explanation, const pws_password *password) {
  size_t count = pws_count_code_points(password->folded, password->folded_size) + 1;
  size_t *offsets = calloc(count, sizeof *offsets);
  if (!offsets) return PWS_NO_MEMORY;
  pws_typed_offsets(offsets, password->exact, password->exact_size, password->folded,
                    password->folded_size);
  pws_piece *pieces = explanation->pieces;
  uint32_t kept = 0, start = 0, cost = 0;
  for (uint32_t i = 0; i < explanation->piece_count; i++) {
    uint32_t end = (uint32_t)offsets[pieces[i].end];
    cost += pieces[i].cost;
    if (end == start) continue;
    pieces[kept++] = (pws_piece){start, end, pieces[i].kind, cost};
    start = end;
    cost = 0;
  }
  explanation->piece_count = kept;
  pws_fold_free((uint8_t *)offsets, count * sizeof *offsets);
  return PWS_OK;
}

/* Allocates the work area and, after it, the site's context followed by the check's own. */
static pws_status judge(pws_verdict *verdict, pws_explanation *explanation,
                        const pws_policy *policy, const pws_typed *typed, pws_question question,
                        folded_text composed) {
  pws_evidence *evidence = &question.evidence;
  size_t judged_size = least(question.password.folded_size, PWS_MAX_FOLDED_SIZE);
  size_t work_size = pws_check_work_size(judged_size), site_size = typed->site_context_size;
  if (explanation && !(explanation->pieces = calloc(judged_size + 1, sizeof(pws_piece)))) {
    return PWS_NO_MEMORY;
  }
  uint8_t *work = malloc(work_size + site_size + evidence->context_size + 1);
  if (!work) return PWS_NO_MEMORY;
  uint8_t *context = work + work_size;
  if (site_size > 0) memcpy(context, typed->site_context, site_size);
  if (evidence->context) memcpy(context + site_size, evidence->context, evidence->context_size);
  evidence->context = context;
  evidence->context_size += site_size;

  *verdict = pws_judge_composed(policy, typed->min_guesses_log, &question, composed.bytes,
                                composed.size, work, explanation);
  pws_wipe(context, evidence->context_size);
  free(work);
  if (!explanation) return PWS_OK;
  if (verdict->reason != PWS_TOO_LONG) return place_pieces(explanation, &question.password);
  explanation->pieces[0].end = (uint32_t)least(typed->password_size, UINT32_MAX);
  return PWS_OK;
}

bool pws_is_far_too_long(const pws_policy *policy, size_t size) {
  return size > (uint64_t)policy->max_length * CHARACTER_UNITS * UNIT_SIZE;
}

pws_status pws_judge_typed(pws_verdict *verdict, pws_explanation *explanation,
                           const pws_policy *policy, const pws_typed *typed) {
  if (pws_is_far_too_long(policy, typed->password_size)) {
    /* Every over-long password gets the same answer, so judge one character under a limit of 0. */
    uint8_t dash[] = "-";
    return judge(verdict, explanation, &(pws_policy){.max_length = 0}, typed,
                 (pws_question){.password = {dash, 1, dash, 1}}, (folded_text){dash, 1});
  }
  folded_text password = {0}, composed = {0}, context = {0}, previous = {0};
  pws_status status =
      pws_fold(&password.bytes, &password.size, typed->password, typed->password_size);
  if (status == PWS_OK)
    status = pws_compose(&composed.bytes, &composed.size, typed->password, typed->password_size);
  if (status == PWS_OK) status = fold_context(&context, typed);
  if (status == PWS_OK) status = fold_previous(&previous, typed);
  if (status == PWS_OK) {
    pws_question question = {
        .password = {typed->password, typed->password_size, password.bytes, password.size},
        .evidence = {context.bytes, context.size, .breached = typed->breached},
        .previous = previous.bytes,
        .previous_size = previous.size,
        .banned = typed->banned,
    };
    status = judge(verdict, explanation, policy, typed, question, composed);
  }
  pws_fold_free(password.bytes, password.size);
  pws_fold_free(composed.bytes, composed.size);
  pws_fold_free(context.bytes, context.size);
  pws_fold_free(previous.bytes, previous.size);
  return status;
}

pws_status pws_check_text(pws_verdict *verdict, const pws_policy *policy, const char *password,
                          size_t password_size, const char *const *context, size_t context_count) {
  *verdict = (pws_verdict){.reason = PWS_TOO_LONG}; /* which a failure leaves */
  pws_typed typed = {.password = (const uint8_t *)password,
                     .password_size = password_size,
                     .context = context,
                     .context_count = context_count};
  return pws_judge_typed(verdict, NULL, policy, &typed);
}
