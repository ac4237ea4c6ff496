#include "pwsieve/status.h"

const char *pws_status_message(pws_status status) {
  static const char *const messages[] = {
      [PWS_OK] = "no error",
      [PWS_NOT_A_FILTER] = "not a pwsieve filter",
      [PWS_LATER_VERSION] = "filter has a later format version: upgrade pwsieve",
      [PWS_CUT_SHORT] = "filter is truncated",
      [PWS_TRAILING_BYTES] = "filter is damaged: longer than its header says",
      [PWS_BAD_CHECKSUM] = "filter is damaged: wrong checksum",
      [PWS_BAD_FIELD] = "filter is damaged: invalid field",
      [PWS_WRONG_KIND] = "filter is of another kind",
      [PWS_NO_ENTRIES] = "no entries",
      [PWS_BAD_ARGUMENT] = "invalid argument",
      [PWS_NO_MEMORY] = "out of memory",
  };
  return (unsigned)status <= PWS_NO_MEMORY ? messages[status] : messages[PWS_BAD_ARGUMENT];
}
