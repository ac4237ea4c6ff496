#include "native/breach_file.h"

#include <stdlib.h>

#include "filter/breach/layout.h"

static const char *step(pws_breach_query *query, const pws_file *file) {
  size_t size = query->piece.size;
  if (!pws_file_is_on_disk(file)) {
    return pws_problem(pws_breach_step(query, file->bytes + query->piece.offset, size));
  }
  uint8_t *piece = malloc(size);
  if (!piece) return pws_problem(PWS_NO_MEMORY);
  const char *problem = pws_file_read_at(file, query->piece.offset, piece, &size);
  if (!problem) problem = pws_problem(pws_breach_step(query, piece, size));
  free(piece);
  return problem;
}

static const char *finish(pws_breach_query *query, const pws_file *file) {
  const char *problem = NULL;
  while (!problem && !query->done) problem = step(query, file);
  return problem;
}

const char *pws_breach_file_open(pws_breach *breach, const pws_file *file) {
  pws_status status = pws_breach_open(breach, file->bytes, file->held);
  if (status != PWS_OK) return pws_problem(status);
  if (file->size < breach->header.file_size) return pws_problem(PWS_CUT_SHORT);
  if (file->size > breach->header.file_size) return pws_problem(PWS_TRAILING_BYTES);

  pws_breach_query query;
  for (uint32_t prefix = 0; prefix < PWS_PREFIXES; prefix = query.piece.end) {
    pws_breach_start(&query, breach, (uint8_t[PWS_SHA1_SIZE]){0});
    if (pws_file_is_on_disk(file)) return step(&query, file);
    query.prefix = prefix;
    const char *problem = finish(&query, file);
    if (problem) return problem;
  }
  return NULL;
}

const char *pws_breach_file_find(bool *found, const pws_breach *breach, const pws_file *file,
                                 const uint8_t *text, size_t size) {
  uint8_t digest[PWS_SHA1_SIZE];
  pws_breach_query query;
  pws_sha1(digest, text, size);
  pws_breach_start(&query, breach, digest);
  const char *problem = finish(&query, file);
  if (query.found) *found = true;
  pws_wipe(digest, sizeof digest);
  pws_wipe(&query, sizeof query);
  return problem;
}
