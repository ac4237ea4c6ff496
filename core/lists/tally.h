/* The distinct keys of some lists, each with a weight that says how common it is. */
#ifndef PWS_TALLY_H
#define PWS_TALLY_H

#include "pwsieve/build.h"

/* What fits, with the work of building it, in the 4 GiB of a WebAssembly memory. */
enum { PWS_MAX_LIST_ENTRIES = 50000000, PWS_MAX_KEY_SIZE = 1 << 20 };

typedef enum { PWS_LIST_OK, PWS_LIST_NO_MEMORY, PWS_LIST_TOO_MANY_ENTRIES } pws_list_status;

enum { PWS_BATCH_KEYS = 64 };

/* Start it zeroed, but for `counted`. */
typedef struct {
  bool counted;  /* a repeated key's weights add up; otherwise the greatest stands */
  pws_key *keys; /* in order of first appearance, until they are ranked */
  uint32_t *weights;
  size_t count, capacity;
  uint32_t *slots; /* a hash table over `keys` */
  size_t slot_count;
  struct pws_text_block *text; /* where the keys' bytes are */
  struct pws_batch {           /* keys that are yet to be looked up */
    pws_key keys[PWS_BATCH_KEYS];
    uint32_t weights[PWS_BATCH_KEYS];
    size_t count, text_size;
    uint8_t *text;
  } batch;
} pws_tally;

/* To add a key, write up to PWS_MAX_KEY_SIZE bytes in the room, which is NULL for want of memory,
 * and then give their size. `keys` and `count` may not show it until the next pws_tally_settle. */
uint8_t *pws_tally_room(pws_tally *tally);
pws_list_status pws_tally_add(pws_tally *tally, size_t size, uint32_t weight);
pws_list_status pws_tally_settle(pws_tally *tally);

/* Puts a settled tally's heaviest keys first, ties in order of appearance, and drops those under
 * `min_weight`. Nothing can be added afterwards. */
pws_list_status pws_tally_rank(pws_tally *tally, uint32_t min_weight);

void pws_tally_free(pws_tally *tally);

#endif
