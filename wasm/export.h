#ifndef PWS_EXPORT_H
#define PWS_EXPORT_H

#include <stddef.h>

#include "pwsieve/status.h"

/* Makes the function that follows an export of the WebAssembly module. */
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif

/* How a status crosses to JavaScript: as NULL, or as the words for what is wrong. */
static inline const char *problem(pws_status status) {
  return status == PWS_OK ? NULL : pws_status_message(status);
}

#endif
