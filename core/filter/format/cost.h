/* The unit of a cost, in filter files and in the estimator: an eighth of a bit. */
#ifndef PWS_COST_H
#define PWS_COST_H

enum { PWS_COST_FRACTION = 3, PWS_BIT = 1 << PWS_COST_FRACTION };

#endif
