/* The folding of js/fold.ts, on utf8proc's tables.
 *
 * JavaScript composes, lowers and composes again. This decomposes, lowers and composes, which comes
 * to the same and needs only one-to-one case mappings: the one letter that lowers to two, U+0130,
 * has already been taken apart. */
#include "pwsieve/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "format/bytes.h"

enum { FINAL_SIGMA = 0x3c2, SIGMA = 0x3c3, HANGUL_O_YAE = 0x11a7, CLASSES = 256 };

/* Writes as many code points as there is room for. Returns how many there are, or -1. */
static ptrdiff_t decompose(int32_t *points, ptrdiff_t room, const uint8_t *text, size_t size) {
  ptrdiff_t count = 0;
  for (size_t at = 0; at < size;) {
    int32_t point;
    ptrdiff_t length = utf8proc_iterate(text + at, (ptrdiff_t)(size - at), &point);
    if (length < 0) return -1;
    at += (size_t)length;
    bool fits = count < room;
    count += utf8proc_decompose_char(point, fits ? points + count : points, fits ? room - count : 0,
                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
  }
  return count;
}

static uint8_t class_of(int32_t point) {
  return (uint8_t)utf8proc_get_property(point)->combining_class;
}

/* A stable counting sort. utf8proc's own is quadratic, and the text may be a stranger's. */
static void sort_marks(int32_t *marks, size_t count, int32_t *spare) {
  size_t next[CLASSES + 1] = {0};
  for (size_t i = 0; i < count; i++) next[class_of(marks[i]) + 1]++;
  for (size_t i = 0; i < CLASSES; i++) next[i + 1] += next[i];
  for (size_t i = 0; i < count; i++) spare[next[class_of(marks[i])]++] = marks[i];
  memcpy(marks, spare, count * sizeof *marks);
}

static void order_marks(int32_t *points, size_t count, int32_t *spare) {
  for (size_t start = 0, end = 0; start < count; start = ++end) {
    while (end < count && class_of(points[end]) != 0) end++;
    if (end - start > 1) sort_marks(points + start, end - start, spare);
  }
}

/* Composes, and returns the size of the UTF-8. utf8proc 2.8 would drop a U+11A7 that follows a
 * Hangul syllable; as that letter composes with nothing, a new stretch starts at each. */
static size_t compose(uint8_t *out, int32_t *points, size_t count) {
  size_t size = 0;
  for (size_t start = 0, end = 1; start < count; start = end++) {
    while (end < count && points[end] != HANGUL_O_YAE) end++;
    ptrdiff_t kept = utf8proc_normalize_utf32(points + start, (ptrdiff_t)(end - start),
                                              UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    for (ptrdiff_t i = 0; i < kept; i++) {
      size += (size_t)utf8proc_encode_char((points + start)[i], out + size);
    }
  }
  return size;
}

pws_status pws_fold(uint8_t **folded, size_t *folded_size, const uint8_t *text, size_t size) {
  *folded = NULL;
  *folded_size = 0;
  if (size > PTRDIFF_MAX / 64) return PWS_NO_MEMORY; /* a byte makes at most six code points */
  ptrdiff_t needed = decompose(&(int32_t){0}, 0, text, size);
  if (needed < 0) return PWS_BAD_ARGUMENT;

  /* Four bytes for each code point are enough for the result, and first serve the sort. */
  size_t count = (size_t)needed, room = count * sizeof(int32_t);
  int32_t *points = calloc(count + 1, sizeof *points), *out = calloc(count + 1, sizeof *out);
  if (!points || !out) {
    free(points);
    free(out);
    return PWS_NO_MEMORY;
  }
  decompose(points, needed, text, size);
  for (size_t i = 0; i < count; i++) {
    points[i] = points[i] == FINAL_SIGMA ? SIGMA : utf8proc_tolower(points[i]);
  }
  order_marks(points, count, out);
  memset(out, 0, room);
  *folded = (uint8_t *)out;
  *folded_size = compose(*folded, points, count);
  pws_fold_free((uint8_t *)points, room);
  return PWS_OK;
}

void pws_fold_free(uint8_t *folded, size_t folded_size) {
  if (folded) pws_wipe(folded, folded_size);
  free(folded);
}

const char *pws_unicode_version(void) { return utf8proc_unicode_version(); }
