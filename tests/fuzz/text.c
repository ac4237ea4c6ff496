/* The input is what a C caller passes as a password, UTF-8 or not. */
#include "pwsieve/text.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  uint8_t *once = NULL, *twice = NULL;
  size_t once_size = 0, twice_size = 0;
  pws_status status = pws_fold(&once, &once_size, data, size);
  EXPECT(status == PWS_OK || (status == PWS_BAD_ARGUMENT && !once));
  if (status == PWS_OK) {
    /* Or an entry, typed as the filter holds it, would not be found. */
    EXPECT(pws_fold(&twice, &twice_size, once, once_size) == PWS_OK);
    EXPECT(twice_size == once_size && memcmp(twice, once, once_size) == 0);
  }
  pws_fold_free(once, once_size);
  pws_fold_free(twice, twice_size);
  return 0;
}
