/* What the libFuzzer targets share. Whatever they hand to the core has no room to spare, so that
 * AddressSanitizer sees a read even one byte past it. */
#ifndef PWS_FUZZ_H
#define PWS_FUZZ_H

#include "filter/format/header.h"
#include "keys.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static inline void *fuzz_allocate(size_t size) {
  void *block = malloc(size); /* NOLINT(clang-analyzer-optin.portability.UnixAPI): 0 is meant */
  EXPECT(block);
  return block;
}

static inline uint8_t *fuzz_copy(const uint8_t *bytes, size_t size) {
  return memcpy(fuzz_allocate(size), bytes, size);
}

/* pws_check, with a work area that starts as `litter` and must end wiped. */
static inline pws_verdict fuzz_check(const pws_policy *policy, pws_key text,
                                     const pws_evidence *evidence, uint8_t litter) {
  size_t work_size = pws_check_work_size(text.size);
  uint8_t *work = memset(fuzz_allocate(work_size), litter, work_size);
  uint8_t *copy = fuzz_copy(text.bytes, text.size);
  pws_password password = {copy, text.size, copy, text.size};
  pws_verdict verdict = pws_check(policy, &password, evidence, work);
  uint8_t left = verdict.reason == PWS_TOO_LONG ? litter : 0;
  EXPECT(work[0] == left && memcmp(work, work + 1, work_size - 1) == 0);
  free(work);
  free(copy);
  return verdict;
}

#endif
