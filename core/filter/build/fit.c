#include "filter/build/fit.h"

#include <stdlib.h>

typedef struct {
  size_t count, size;
} trial;

/* Size is nearly linear in the count, so interpolation finds the edge in a few builds. A guess is
 * kept off the ends of the range, which therefore shrinks by a fixed share at worst. */
static size_t next_count(trial fits, trial over, size_t max_size) {
  size_t range = over.count - fits.count;
  size_t step = (size_t)((uint64_t)range * (max_size - fits.size) / (over.size - fits.size));
  size_t margin = range / 64 + 1;
  if (step < margin) step = margin;
  if (step > range - margin) step = range - margin;
  return fits.count + step;
}

pws_status pws_build_within(uint8_t **file, size_t *file_size, const pws_key *keys, size_t count,
                            uint8_t width, size_t max_size) {
  uint8_t *best = NULL;
  trial fits = {0, 0};
  trial over = {count + 1, 0};
  while (fits.count + 1 < over.count) {
    trial next = {over.size ? next_count(fits, over, max_size) : count, 0};
    pws_plan plan = width ? pws_plan_uniform(next.count, width) : pws_plan_weighted(next.count);
    uint8_t *built = NULL;
    pws_status status = pws_build(&built, &next.size, keys, next.count, &plan);
    if (status != PWS_OK) {
      free(best);
      return status;
    }
    if (next.size > max_size) {
      free(built);
      over = next;
    } else {
      free(best);
      best = built;
      fits = next;
    }
  }
  *file = best;
  *file_size = fits.size;
  return best ? PWS_OK : PWS_NO_ENTRIES;
}
