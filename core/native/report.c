/* One check's outcome, a field at a time and in JavaScript's units. */
#include "native/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "filter/format/bytes.h"

static const double COSTS_PER_BIT = 8, LOG10_OF_2 = 0.3010299956639812;
static const double MOST_GUESSES = 1e300; /* so that the seconds are finite */

pws_report *pws_report_failure(const char *name, const char *problem) {
  size_t room = (name ? strlen(name) : 0) + sizeof ": " + strlen(problem);
  pws_report *report = calloc(1, sizeof *report + room);
  if (report) snprintf(report->error, room, "%s%s%s", name ? name : "", name ? ": " : "", problem);
  return report;
}

static void free_pieces(pws_explanation *explanation) {
  if (explanation->pieces)
    pws_wipe(explanation->pieces, explanation->piece_count * sizeof(pws_piece));
  free(explanation->pieces);
}

pws_report *pws_report_success(pws_verdict verdict, pws_explanation explanation) {
  pws_report *report = calloc(1, sizeof *report + 1);
  if (report) {
    report->verdict = verdict;
    report->explanation = explanation;
  } else {
    free_pieces(&explanation);
  }
  return report;
}

void pws_report_free(pws_report *report) {
  if (report) free_pieces(&report->explanation);
  free(report);
}

const char *pws_report_error(const pws_report *report) {
  if (!report) return pws_status_message(PWS_NO_MEMORY);
  return report->error[0] ? report->error : NULL;
}

static pws_verdict verdict_of(const pws_report *report) {
  return report ? report->verdict : (pws_verdict){0};
}

static pws_explanation explanation_of(const pws_report *report) {
  return report ? report->explanation : (pws_explanation){0};
}

static pws_piece piece_of(const pws_report *report, size_t index) {
  return index < pws_report_piece_count(report) ? report->explanation.pieces[index]
                                                : (pws_piece){0};
}

static const char *key_of(pws_advice advice) { return advice ? pws_advice_key(advice) : NULL; }
static double log10_of(uint32_t cost) { return cost * (LOG10_OF_2 / COSTS_PER_BIT); }

bool pws_report_ok(const pws_report *report) { return !pws_report_reason(report); }

const char *pws_report_reason(const pws_report *report) {
  return pws_report_error(report) ? "error" : key_of((pws_advice)verdict_of(report).reason);
}

uint32_t pws_report_score(const pws_report *report) { return verdict_of(report).score; }
uint32_t pws_report_rank(const pws_report *report) { return verdict_of(report).rank; }

double pws_report_guesses_log10(const pws_report *report) {
  return log10_of(verdict_of(report).cost);
}

const char *pws_report_warning(const pws_report *report) {
  return key_of(explanation_of(report).warning);
}

const char *pws_report_suggestion(const pws_report *report, size_t index) {
  pws_explanation explanation = explanation_of(report);
  return index < explanation.suggestion_count ? key_of(explanation.suggestions[index]) : NULL;
}

double pws_report_attack_guesses_log10(const pws_report *report) {
  return log10_of(explanation_of(report).attack_cost);
}

double pws_report_attack_seconds(const pws_report *report, double guesses_per_second) {
  if (!explanation_of(report).pieces) return 0;
  return fmin(pow(10, pws_report_attack_guesses_log10(report)), MOST_GUESSES) / guesses_per_second;
}

size_t pws_report_piece_count(const pws_report *report) {
  return explanation_of(report).piece_count;
}

size_t pws_report_piece_start(const pws_report *report, size_t index) {
  return piece_of(report, index).start;
}

size_t pws_report_piece_end(const pws_report *report, size_t index) {
  return piece_of(report, index).end;
}

const char *pws_report_piece_kind(const pws_report *report, size_t index) {
  if (index >= pws_report_piece_count(report)) return NULL;
  return pws_piece_kind_name(piece_of(report, index).kind);
}

double pws_report_piece_bits(const pws_report *report, size_t index) {
  return piece_of(report, index).cost / COSTS_PER_BIT;
}
