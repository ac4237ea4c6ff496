/* Solves one shard. shard.h explains the equations. */
#ifndef PWS_SOLVE_H
#define PWS_SOLVE_H

#include "filter/ribbon/shard.h"
#include "pwsieve/status.h"

/* Memory that is reused from shard to shard. Start it zeroed, and free it when done. */
typedef struct {
  struct pws_row *rows;
  uint8_t *columns;
  uint32_t *starts;
  uint32_t capacity; /* the largest column size that the arrays have room for */
} pws_solver;

/* Finds a shard of `shard->width` columns that contains every key, and sets its other fields.
 * The solution is the first `width * column_size` bytes of `solver->columns`, until the next call.
 *
 * The result depends on the set of keys and not on their order. Keys may repeat; of two with the
 * same hash and different fingerprints, the first counts. Fails only with PWS_NO_MEMORY. */
pws_status pws_solver_solve(pws_solver *solver, pws_shard *shard, const pws_shard_key *keys,
                            size_t count);

void pws_solver_free(pws_solver *solver);

#endif
