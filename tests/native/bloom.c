/* bloom CAPACITY FPR COUNTING BLOCKED
 * Adds each record to a new filter, and writes its file. */
#include "pwsieve/bloom.h"
#include "records.h"

int main(int argc, char **argv) {
  EXPECT(argc == 5);
  pws_bloom_options options = {strtoull(argv[1], NULL, 10), strtod(argv[2], NULL),
                               argv[3][0] == '1', argv[4][0] == '1', PWS_FOLDING_NONE};
  pws_bloom *bloom;
  EXPECT(pws_bloom_create(&bloom, &options) == PWS_OK);
  for (record key; (key = record_read()).bytes; free(key.bytes)) {
    pws_bloom_add(bloom, key.bytes, key.size);
  }
  uint8_t *file = malloc(pws_bloom_file_size(bloom));
  EXPECT(file);
  pws_bloom_save(bloom, file);
  record_write(file, pws_bloom_file_size(bloom));
  free(file);
  pws_bloom_free(bloom);
  return 0;
}
