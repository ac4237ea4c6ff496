/* The input is a SHA-1 filter, whose checksums are made to hold, or else lines of hashes. */
#include "filter/breach/parse.h"
#include "fuzz.h"

/* Whatever the fields say, each piece must lie in the file and serve the prefix. */
static void follow(const pws_breach *breach, const uint8_t *file, const uint8_t *digest) {
  uint64_t size = breach->header.file_size;
  pws_breach_query query;
  pws_breach_start(&query, breach, digest);
  pws_status status = PWS_OK;
  for (int steps = 0; status == PWS_OK && !query.done; steps++) {
    pws_breach_piece piece = query.piece;
    EXPECT(steps < 3 && piece.first <= query.prefix && query.prefix < piece.end);
    EXPECT(piece.offset >= PWS_BREACH_HEADER_SIZE && piece.offset <= size &&
           piece.size <= size - piece.offset);
    uint8_t *bytes = fuzz_copy(file + piece.offset, piece.size);
    query.piece.checksum = pws_hash(bytes, piece.size);
    status = pws_breach_step(&query, bytes, piece.size);
    free(bytes);
  }
  /* With the checksums as they are, the answer is the same or there is none. */
  bool found = false;
  if (pws_breach_find(&found, breach, file, (size_t)size, digest) == PWS_OK) {
    EXPECT(status == PWS_OK && found == query.found);
  }
}

static void read_filter(const uint8_t *data, size_t size) {
  pws_breach breach;
  pws_breach_open(&breach, data, size);
  if (size < PWS_BREACH_HEADER_SIZE) return;
  uint8_t *file = fuzz_copy(data, size);
  pws_store64(file + PWS_AT_FILE_SIZE, size);
  pws_checksum_write(file, PWS_BREACH_HEADER_SIZE);
  if (pws_breach_open(&breach, file, size) == PWS_OK) {
    uint8_t digest[PWS_SHA1_SIZE] = {0};
    follow(&breach, file, digest);
    memset(digest, 0xff, sizeof digest);
    follow(&breach, file, digest);
    pws_sha1(digest, file, PWS_BREACH_HEADER_SIZE);
    follow(&breach, file, digest);
  }
  free(file);
}

typedef struct {
  pws_parse_problem problem;
  uint32_t lines;
  uint64_t digest; /* of the records, in order */
} outcome;

/* As the builder does, passes each unfinished line again with the next chunk. */
static outcome parse_in_chunks(pws_key text, uint32_t prefix, size_t chunk_size) {
  outcome result = {0};
  for (size_t start = 0, end = 0; end < text.size && result.problem == PWS_PARSE_OK;) {
    end = text.size - end < chunk_size ? text.size : end + chunk_size;
    size_t size = end - start;
    uint8_t *chunk = fuzz_copy(text.bytes + start, size);
    pws_record *records = fuzz_allocate(size / PWS_SUFFIX_DIGITS * sizeof *records);
    pws_parse_tally tally;
    result.problem = pws_breach_parse(&tally, records, chunk, size, prefix);
    EXPECT(result.problem != PWS_PARSE_OK ||
           tally.lines == tally.records + tally.blank + tally.comments + tally.padding);
    for (uint32_t i = 0; result.problem != PWS_PARSE_LONG_LINE && i < tally.records; i++) {
      EXPECT(records[i].prefix < PWS_PREFIXES && records[i].count > 0);
      result.digest =
          result.digest * PWS_GOLDEN + pws_hash((uint8_t *)&records[i], sizeof *records);
    }
    result.lines += tally.lines;
    start += tally.used;
    free(records);
    free(chunk);
  }
  return result;
}

static void read_lines(pws_key text) {
  uint64_t noise = pws_hash(text.bytes, text.size);
  uint32_t prefix = noise % 2 ? pws_hash_pick(noise, PWS_PREFIXES) : PWS_NO_PREFIX;
  outcome whole = parse_in_chunks(text, prefix, text.size);
  outcome cut = parse_in_chunks(text, prefix, 1 + noise / 2 % 200);
  EXPECT(cut.lines == whole.lines);
  /* A line that is both too long and malformed may be refused as either. */
  EXPECT(cut.problem == PWS_PARSE_LONG_LINE
             ? whole.problem != PWS_PARSE_OK
             : cut.problem == whole.problem && cut.digest == whole.digest);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size >= 4 && pws_load32(data) == PWS_MAGIC) {
    read_filter(data, size);
  } else {
    read_lines((pws_key){data, size});
  }
  return 0;
}
