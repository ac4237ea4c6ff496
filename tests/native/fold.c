/* Writes Unicode's version, a byte for each code point that says whether utf8proc knows it, and
 * then each record folded, or if given `offsets` its typed offsets, with commas between. */
#include <string.h>
#include <utf8proc.h>

#include "native/fold.h"
#include "pwsieve/text.h"
#include "records.h"

static void write_offsets(record text, record folded) {
  size_t count = pws_count_code_points(folded.bytes, folded.size) + 1, size = 0;
  size_t *offsets = calloc(count, sizeof *offsets);
  char *list = calloc(count, 24);
  EXPECT(offsets && list);
  pws_typed_offsets(offsets, text.bytes, text.size, folded.bytes, folded.size);
  for (size_t i = 0; i < count; i++) size += (size_t)sprintf(list + size, "%zu,", offsets[i]);
  record_write(list, size - 1);
  free(offsets);
  free(list);
}

int main(int argc, char **argv) {
  bool offsets = argc > 1 && strcmp(argv[1], "offsets") == 0;
  static uint8_t known[0x110000];
  for (int32_t point = 0; point < (int32_t)sizeof known; point++) {
    known[point] = utf8proc_category(point) != UTF8PROC_CATEGORY_CN;
  }
  record_write(pws_unicode_version(), strlen(pws_unicode_version()));
  record_write(known, sizeof known);

  for (record text; (text = record_read()).bytes; free(text.bytes)) {
    record folded;
    EXPECT(pws_fold(&folded.bytes, &folded.size, text.bytes, text.size) == PWS_OK);
    if (offsets)
      write_offsets(text, folded);
    else
      record_write(folded.bytes, folded.size);
    pws_fold_free(folded.bytes, folded.size);
  }
  return 0;
}
