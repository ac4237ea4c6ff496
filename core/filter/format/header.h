/* The envelope that every kind of .pwsf file shares: a header, a body and a checksum of both.
 * core/filter/FORMAT.md is the specification. */
#ifndef PWS_HEADER_H
#define PWS_HEADER_H

#include "filter/format/bytes.h"
#include "pwsieve/filter.h"

enum { PWS_HEADER_SIZE = 32, PWS_CHECKSUM_SIZE = 8 };

/* Offsets of the header's fields. */
enum {
  PWS_AT_MAGIC = 0,
  PWS_AT_VERSION = 4,
  PWS_AT_KIND = 6,
  PWS_AT_HASH = 7,
  PWS_AT_FOLDING = 8,
  PWS_AT_FILE_SIZE = 16,
  PWS_AT_ENTRIES = 24,
};

#define PWS_MAGIC UINT32_C(0x46535750) /* "PWSF" */

enum { PWS_HASH_XXH3 = 1, PWS_HASH_SHA1 = 2 };

static inline uint8_t pws_kind_hash(pws_kind kind) {
  return kind == PWS_KIND_SHA1 ? PWS_HASH_SHA1 : PWS_HASH_XXH3;
}

/* Each kind counts its own versions, so a change to one leaves files of the others as they are. */
static inline uint32_t pws_kind_version(pws_kind kind) { return kind == PWS_KIND_RIBBON ? 2 : 1; }

/* Checks the header's own fields and no checksum, so the first 32 bytes of a file are enough. */
pws_status pws_header_read(pws_header *header, const uint8_t *bytes, size_t size);

/* Whether the last eight bytes are the hash of those before them. `size` is at least eight. */
bool pws_checksum_holds(const uint8_t *bytes, size_t size);

/* Checks the header, length and checksum of a whole file, and points `body` between the header
 * and the checksum. A SHA-1 filter has no such checksum, and gives PWS_WRONG_KIND. */
pws_status pws_envelope_open(pws_header *header, pws_cursor *body, const uint8_t *file,
                             size_t size);

/* Writes the header over the first 32 bytes, with version 1. */
void pws_header_write(uint8_t *bytes, const pws_header *header);

/* Writes the hash of what precedes them over the last eight bytes. */
void pws_checksum_write(uint8_t *bytes, size_t size);

#endif
