/* What the numbers down a list are, told from their order: ranks, counts, or a total at the foot.
 * Lines and the columns of a table are both judged here. */
#ifndef PWS_SERIES_H
#define PWS_SERIES_H

#include "lists/line.h"

enum { PWS_LONGEST_TOTAL_LABEL = 64 };

/* Start it zeroed. */
typedef struct {
  uint64_t length, sum;
  uint64_t rises, steps, falls; /* by each number against the one before; a step is a rise of 1 */
  uint32_t first, last, greatest;
} pws_series;

void pws_series_add(pws_series *series, uint32_t number);

/* Whether the numbers run 1, 2, 3, from any start and perhaps with a few gaps or ties. */
bool pws_series_counts_up(const pws_series *series, size_t min_steps);

/* Whether they sink to under half, as counts do and years do not. */
bool pws_series_dwindles(const pws_series *series);

typedef enum { PWS_NO_TOTAL, PWS_TOTAL_IF_LAST, PWS_TOTAL } pws_total_kind;

/* Whether the next row sums up the series. `label` is what stands in place of its password. */
pws_total_kind pws_series_total(const pws_series *above, pws_span label, uint32_t number);

#endif
