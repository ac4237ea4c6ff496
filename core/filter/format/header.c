#include "filter/format/header.h"

#include "filter/format/hash.h"

pws_status pws_header_read(pws_header *header, const uint8_t *bytes, size_t size) {
  if (size < 4 || pws_load32(bytes + PWS_AT_MAGIC) != PWS_MAGIC) return PWS_NOT_A_FILTER;
  if (size < PWS_HEADER_SIZE) return PWS_CUT_SHORT;

  uint32_t version = pws_load16(bytes + PWS_AT_VERSION);
  uint8_t kind = bytes[PWS_AT_KIND];
  if (kind > PWS_KIND_LEXICON || version > pws_kind_version(kind)) return PWS_LATER_VERSION;

  uint64_t folding = pws_load64(bytes + PWS_AT_FOLDING); /* and seven bytes that must be zero */
  if (version == 0 || kind == 0 || bytes[PWS_AT_HASH] != pws_kind_hash(kind) ||
      folding > PWS_FOLDING_NFKC_LOWER) {
    return PWS_BAD_FIELD;
  }
  header->kind = (pws_kind)kind;
  header->folding = (pws_folding)folding;
  header->file_size = pws_load64(bytes + PWS_AT_FILE_SIZE);
  header->entries = pws_load64(bytes + PWS_AT_ENTRIES);
  return header->file_size < PWS_HEADER_SIZE + PWS_CHECKSUM_SIZE ? PWS_BAD_FIELD : PWS_OK;
}

bool pws_checksum_holds(const uint8_t *bytes, size_t size) {
  size_t covered = size - PWS_CHECKSUM_SIZE;
  return pws_hash(bytes, covered) == pws_load64(bytes + covered);
}

pws_status pws_envelope_open(pws_header *header, pws_cursor *body, const uint8_t *file,
                             size_t size) {
  pws_status status = pws_header_read(header, file, size);
  if (status != PWS_OK) return status;
  if (header->kind == PWS_KIND_SHA1) return PWS_WRONG_KIND;
  if (size < header->file_size) return PWS_CUT_SHORT;
  if (size > header->file_size) return PWS_TRAILING_BYTES;
  if (!pws_checksum_holds(file, size)) return PWS_BAD_CHECKSUM;
  *body = (pws_cursor){file + PWS_HEADER_SIZE, size - PWS_HEADER_SIZE - PWS_CHECKSUM_SIZE};
  return PWS_OK;
}

void pws_header_write(uint8_t *bytes, const pws_header *header) {
  pws_store32(bytes + PWS_AT_MAGIC, PWS_MAGIC);
  pws_store16(bytes + PWS_AT_VERSION, 1);
  bytes[PWS_AT_KIND] = (uint8_t)header->kind;
  bytes[PWS_AT_HASH] = pws_kind_hash(header->kind);
  pws_store64(bytes + PWS_AT_FOLDING, header->folding);
  pws_store64(bytes + PWS_AT_FILE_SIZE, header->file_size);
  pws_store64(bytes + PWS_AT_ENTRIES, header->entries);
}

void pws_checksum_write(uint8_t *bytes, size_t size) {
  size_t covered = size - PWS_CHECKSUM_SIZE;
  pws_store64(bytes + covered, pws_hash(bytes, covered));
}
