/* The folding of js/fold.ts, on utf8proc's tables.
 *
 * JavaScript composes, lowers and composes again. This decomposes, lowers and composes, which comes
 * to the same and needs only one-to-one case mappings: the one letter that lowers to two, U+0130,
 * has already been taken apart. */
#include "native/fold.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "filter/format/bytes.h"

enum { FINAL_SIGMA = 0x3c2, SIGMA = 0x3c3, HANGUL_O_YAE = 0x11a7 };
enum { LAST_SINGLE_UNIT = 0xffff, REPLACEMENT = 0xfffd, NEVER_IN_UTF8 = 0xff };
enum { HALF_WIDTH_VOICING = 0xff9e, HALF_WIDTH_SEMI_VOICING = 0xff9f, LONGEST_RUN = 64 };

/* Reads the code point at `*at` and moves past it. Gives -1, and stays, where there is none. */
static int32_t next_point(const uint8_t *text, size_t size, size_t *at) {
  int32_t point;
  ptrdiff_t length = utf8proc_iterate(text + *at, (ptrdiff_t)(size - *at), &point);
  if (length <= 0) return -1;
  *at += (size_t)length;
  return point;
}

typedef enum {
  NFC = UTF8PROC_DECOMPOSE,
  NFKC_LOWER = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT,
} normal_form;

/* Writes as many parts as there is room for, and returns how many there are. */
static size_t decompose(int32_t *parts, size_t room, int32_t point, normal_form form) {
  return (size_t)utf8proc_decompose_char(point, parts, (ptrdiff_t)room, (utf8proc_option_t)form,
                                         NULL);
}

/* In NFC there are as many, or fewer. */
static size_t count_parts(int32_t point) { return decompose(&(int32_t){0}, 0, point, NFKC_LOWER); }

static bool is_mark(int32_t point) {
  utf8proc_category_t category = utf8proc_category(point);
  return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
         point == HALF_WIDTH_VOICING || point == HALF_WIDTH_SEMI_VOICING;
}

/* Decomposes, and for folding lowers, the next stretch, which ends with the text or at the
 * LONGEST_RUN-th mark in a row. Returns the number of parts. */
static size_t take_stretch(int32_t *parts, size_t room, const uint8_t *text, size_t size,
                           size_t *at, normal_form form) {
  size_t count = 0;
  for (unsigned run = 0; *at < size && run < LONGEST_RUN;) {
    int32_t point = next_point(text, size, at);
    run = is_mark(point) ? run + 1 : 0;
    count += decompose(parts + count, room - count, point, form);
  }
  for (size_t i = 0; form == NFKC_LOWER && i < count; i++) {
    parts[i] = parts[i] == FINAL_SIGMA ? SIGMA : utf8proc_tolower(parts[i]);
  }
  return count;
}

static uint8_t class_of(int32_t point) {
  return (uint8_t)utf8proc_get_property(point)->combining_class;
}

/* A stable sort of each run of marks by class. */
static void order_marks(int32_t *parts, size_t count) {
  for (size_t i = 1; i < count; i++) {
    int32_t part = parts[i];
    uint8_t class = class_of(part);
    size_t to = i;
    for (; class != 0 && to > 0 && class_of(parts[to - 1]) > class; to--) parts[to] = parts[to - 1];
    parts[to] = part;
  }
}

/* Composes, and returns the size of the UTF-8. utf8proc 2.8 would drop a U+11A7 that follows a
 * Hangul syllable; as that letter composes with nothing, composing starts anew at each. */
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

static pws_status normalize(uint8_t **result, size_t *result_size, const uint8_t *text, size_t size,
                            normal_form form) {
  *result = NULL;
  *result_size = 0;
  if (size > PTRDIFF_MAX / 64) return PWS_NO_MEMORY; /* a byte makes at most six code points */
  size_t room = 1;
  for (size_t at = 0; at < size;) {
    int32_t point = next_point(text, size, &at);
    if (point < 0) return PWS_BAD_ARGUMENT;
    room += count_parts(point);
  }

  int32_t *parts = calloc(room, sizeof *parts);
  uint8_t *out = calloc(room, 4); /* the most UTF-8 that a code point takes */
  if (!parts || !out) {
    free(parts);
    free(out);
    return PWS_NO_MEMORY;
  }
  for (size_t at = 0; at < size;) {
    size_t count = take_stretch(parts, room, text, size, &at, form);
    order_marks(parts, count);
    *result_size += compose(out + *result_size, parts, count);
  }
  pws_fold_free((uint8_t *)parts, room * sizeof *parts);
  *result = out;
  return PWS_OK;
}

pws_status pws_fold(uint8_t **folded, size_t *folded_size, const uint8_t *text, size_t size) {
  return normalize(folded, folded_size, text, size, NFKC_LOWER);
}

pws_status pws_compose(uint8_t **composed, size_t *composed_size, const uint8_t *text,
                       size_t size) {
  return normalize(composed, composed_size, text, size, NFC);
}

/* Both texts decompose into the same number of parts, so counting parts lines them up. */
void pws_typed_offsets(size_t *offsets, const uint8_t *text, size_t size, const uint8_t *folded,
                       size_t folded_size) {
  size_t start = 0, end = 0, typed_parts = 0, folded_parts = 0;
  for (size_t at = 0; at < folded_size;) {
    while (typed_parts <= folded_parts) {
      start = end;
      typed_parts += count_parts(next_point(text, size, &end));
    }
    *offsets++ = start;
    folded_parts += count_parts(next_point(folded, folded_size, &at));
  }
  *offsets = size;
}

size_t pws_count_units(const uint8_t *text, size_t size) {
  size_t units = pws_count_code_points(text, size);
  for (size_t i = 0; i < size; i++) units += text[i] >= 0xf0; /* which starts a pair */
  return units;
}

size_t pws_copy_units(uint8_t *to, const uint8_t *text, size_t size, size_t units) {
  size_t copied = 0;
  for (size_t at = 0; at < size && units > 0; units--) {
    int32_t point = next_point(text, size, &at);
    if (point < 0) {
      to[copied] = NEVER_IN_UTF8;
      return copied + 1;
    }
    if (point > LAST_SINGLE_UNIT && units == 1) point = REPLACEMENT;
    if (point > LAST_SINGLE_UNIT) units--;
    copied += (size_t)utf8proc_encode_char(point, to + copied);
  }
  return copied;
}

void pws_fold_free(uint8_t *folded, size_t folded_size) {
  if (folded) pws_wipe(folded, folded_size);
  free(folded);
}

const char *pws_unicode_version(void) { return utf8proc_unicode_version(); }
