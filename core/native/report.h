#ifndef PWS_REPORT_H
#define PWS_REPORT_H

#include "pwsieve/checker.h"
#include "pwsieve/explain.h"

struct pws_report {
  pws_verdict verdict;
  pws_explanation explanation; /* all zero unless it was asked for */
  char error[];                /* empty when there is a verdict */
};

/* A report that has no verdict, and says "name: problem". `name` may be NULL. */
pws_report *pws_report_failure(const char *name, const char *problem);

/* A report that takes over the explanation's pieces, even if it fails. */
pws_report *pws_report_success(pws_verdict verdict, pws_explanation explanation);

#endif
