/* What every part of the interface shares: linkage and the reasons a call can fail. */
#ifndef PWSIEVE_STATUS_H
#define PWSIEVE_STATUS_H

/* Marks a public function. The shared library exports nothing else. */
#ifdef __cplusplus
#define PWS_API extern "C"
#elif defined(__GNUC__) && !defined(__wasm__)
#define PWS_API __attribute__((visibility("default")))
#else
#define PWS_API
#endif

typedef enum {
  PWS_OK,
  PWS_NOT_A_FILTER,
  PWS_LATER_VERSION,
  PWS_CUT_SHORT,
  PWS_TRAILING_BYTES,
  PWS_BAD_CHECKSUM,
  PWS_BAD_FIELD,
  PWS_WRONG_KIND,
  PWS_NO_ENTRIES,
  PWS_BAD_ARGUMENT,
  PWS_NO_MEMORY,
} pws_status;

/* A constant phrase that names the cause, without a capital or a full stop. */
PWS_API const char *pws_status_message(pws_status status);

#endif
