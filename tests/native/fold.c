/* Writes Unicode's version, a byte for each code point that says whether utf8proc knows it, and
 * then each record folded. */
#include <string.h>
#include <utf8proc.h>

#include "pwsieve/text.h"
#include "records.h"

int main(void) {
  static uint8_t known[0x110000];
  for (int32_t point = 0; point < (int32_t)sizeof known; point++) {
    known[point] = utf8proc_category(point) != UTF8PROC_CATEGORY_CN;
  }
  record_write(pws_unicode_version(), strlen(pws_unicode_version()));
  record_write(known, sizeof known);

  for (record text; (text = record_read()).bytes; free(text.bytes)) {
    record folded;
    EXPECT(pws_fold(&folded.bytes, &folded.size, text.bytes, text.size) == PWS_OK);
    record_write(folded.bytes, folded.size);
    pws_fold_free(folded.bytes, folded.size);
  }
  return 0;
}
