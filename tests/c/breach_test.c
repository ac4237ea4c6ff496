/* Builds SHA-1 filters from digests, and reads them back whole, damaged and forged. */
#include "filter/breach/write.h"
#include "test.h"

typedef uint8_t digest[PWS_SHA1_SIZE];

static int compare(const void *a, const void *b) { return memcmp(a, b, PWS_SHA1_SIZE); }

static void draw(digest drawn) {
  for (size_t at = 0; at < PWS_SHA1_SIZE; at += 4) pws_store32(drawn + at, (uint32_t)test_random());
}

/* Sorted. The first `fixed` bytes of all are the same. */
static digest *draw_list(size_t count, size_t fixed) {
  digest *list = malloc(count * sizeof *list);
  EXPECT(list);
  for (size_t i = 0; i < count; i++) {
    draw(list[i]);
    memset(list[i], 0xa7, fixed);
  }
  qsort(list, count, sizeof *list, compare);
  return list;
}

static pws_record record_of(const digest hash, uint32_t count) {
  return (pws_record){pws_breach_hash(hash), pws_breach_prefix(hash), count};
}

/* Solves the cutter's batch, and frees the cutter. */
static pws_buffer write_file(pws_cutter *cutter, uint32_t width) {
  pws_buffer file = {0}, links = {0}, index = {0};
  EXPECT(pws_buffer_extend(&file, PWS_BREACH_HEADER_SIZE));
  EXPECT(pws_breach_write_shards(&file, &links, width, cutter->batch.bytes, cutter->batch.size));
  EXPECT(
      pws_breach_write_index(file.bytes, &index, width, cutter->entries, links.bytes, links.size));
  EXPECT(pws_buffer_append(&file, index.bytes, index.size));
  pws_cutter_free(cutter);
  free(links.bytes);
  free(index.bytes);
  file.bytes = realloc(file.bytes, file.size); /* so that the sanitizer sees any read past it */
  EXPECT(file.bytes);
  return file;
}

static pws_buffer build(digest *list, size_t count, uint32_t width) {
  pws_cutter cutter = {0};
  for (size_t i = 0; i < count; i++) {
    pws_record record = record_of(list[i], 1);
    EXPECT(pws_cutter_add(&cutter, &record, 1) == PWS_CUT_OK);
  }
  EXPECT(pws_cutter_finish(&cutter) == PWS_CUT_OK);
  return write_file(&cutter, width);
}

static pws_status find(bool *found, const pws_buffer *file, const digest wanted) {
  pws_breach breach;
  pws_status status = pws_breach_open(&breach, file->bytes, file->size);
  if (status != PWS_OK) return status;
  return pws_breach_find(found, &breach, file->bytes, file->size, wanted);
}

static bool holds(const pws_buffer *file, const digest wanted) {
  bool found = false;
  EXPECT(find(&found, file, wanted) == PWS_OK);
  return found;
}

static pws_breach open_file(const pws_buffer *file) {
  pws_breach breach;
  EXPECT(pws_breach_open(&breach, file->bytes, PWS_BREACH_HEADER_SIZE) == PWS_OK);
  EXPECT(breach.header.file_size == file->size);
  return breach;
}

static void test_sha1(void) {
  /* From FIPS 180 and RFC 3174. tests/formats/breach.test.js compares every length with Node's. */
  const char *two_blocks = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
  digest got;
  pws_sha1(got, NULL, 0);
  EXPECT(!compare(got, "\xda\x39\xa3\xee\x5e\x6b\x4b\x0d\x32\x55"
                       "\xbf\xef\x95\x60\x18\x90\xaf\xd8\x07\x09"));
  pws_sha1(got, (const uint8_t *)two_blocks, strlen(two_blocks));
  EXPECT(!compare(got, "\x84\x98\x3e\x44\x1c\x3b\xd2\x6e\xba\xae"
                       "\x4a\xa1\xf9\x51\x29\xe5\xe5\x46\x70\xf1"));
}

static void test_misses_nothing(size_t count, size_t fixed, uint32_t shards, uint32_t bits) {
  digest *list = draw_list(count, fixed);
  pws_buffer file = build(list, count, 32);
  pws_breach breach = open_file(&file);
  EXPECT(breach.header.entries == count && breach.shards == shards && breach.prefix_bits == bits);
  for (size_t i = 0; i < count; i += 1 + count / 500) {
    EXPECT(holds(&file, list[i]));
    list[i][i % PWS_SHA1_SIZE] ^= 1;
    EXPECT(!holds(&file, list[i]));
  }
  free(list);
  free(file.bytes);
}

static void test_false_rate(uint32_t width) {
  enum { COUNT = 300, TRIES = 40000 };
  digest *list = draw_list(COUNT, 0);
  pws_buffer file = build(list, COUNT, width);
  unsigned hits = 0;
  for (unsigned i = 0; i < TRIES; i++) {
    draw(list[0]);
    hits += holds(&file, list[0]);
  }
  EXPECT(test_count_agrees(hits, ldexp(TRIES, -(int)width)));
  free(list);
  free(file.bytes);
}

/* A shard for each 2^9 prefixes makes two pages, without the millions of entries it would take. */
static void test_several_pages(void) {
  enum { SHARDS = 2 * PWS_LINKS_PER_NODE };
  static digest list[SHARDS];
  pws_cutter cutter = {.entries = SHARDS};
  for (uint32_t i = 0; i < SHARDS; i++) {
    list[i][0] = (uint8_t)(i >> 3);
    list[i][1] = (uint8_t)(i << 5);
    pws_batch_shard *shard = (pws_batch_shard *)pws_buffer_extend(&cutter.batch, 16);
    EXPECT(shard);
    *shard = (pws_batch_shard){(i + 1) << 9, 1};
    shard->hashes[0] = pws_breach_hash(list[i]);
  }
  pws_buffer file = write_file(&cutter, 32);
  EXPECT(open_file(&file).root.size == PWS_AT_LINKS + 2 * PWS_LINK_SIZE);
  for (uint32_t i = 0; i < SHARDS; i += 31) EXPECT(holds(&file, list[i]));
  EXPECT(holds(&file, list[SHARDS / 2]) && holds(&file, list[SHARDS - 1]));
  free(file.bytes);
}

static void test_merging(void) {
  digest *list = draw_list(3, 3);
  pws_record records[] = {record_of(list[0], 2), record_of(list[1], UINT32_MAX),
                          record_of(list[2], 4), record_of(list[0], 3), record_of(list[1], 1)};
  pws_cutter cutter = {.min_count = 5};
  EXPECT(pws_cutter_add(&cutter, records, 5) == PWS_CUT_OK);
  EXPECT(pws_cutter_add(&cutter, &(pws_record){.prefix = 1}, 1) == PWS_CUT_DISORDER);
  EXPECT(pws_cutter_finish(&cutter) == PWS_CUT_OK);
  EXPECT(cutter.entries == 2 && cutter.duplicates == 2 && cutter.rare == 1);
  pws_buffer file = write_file(&cutter, 32);
  EXPECT(holds(&file, list[0]) && holds(&file, list[1]) && !holds(&file, list[2]));
  free(list);
  free(file.bytes);
}

static void test_damage(void) {
  digest *list = draw_list(20, 0);
  pws_buffer file = build(list, 20, 32);
  bool found = false;
  for (size_t bit = 0; bit < 8 * file.size; bit++) {
    file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    EXPECT(find(&found, &file, list[0]) != PWS_OK);
    file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
  }
  for (size_t size = 4; size < file.size; size++) {
    EXPECT(find(&found, &(pws_buffer){file.bytes, size, 0}, list[0]) == PWS_CUT_SHORT);
  }
  free(list);
  free(file.bytes);
}

/* The query's pieces: root, page and shard. */
static void trace(pws_breach_piece pieces[3], const pws_buffer *file, const digest wanted) {
  pws_breach breach = open_file(file);
  pws_breach_query query;
  pws_breach_start(&query, &breach, wanted);
  for (size_t i = 0; i < 3; i++) {
    pieces[i] = query.piece;
    EXPECT(!query.done);
    EXPECT(pws_breach_step(&query, file->bytes + query.piece.offset, query.piece.size) == PWS_OK);
  }
  EXPECT(query.done);
}

static void test_a_node_holds_whole_links(void) {
  uint8_t node[PWS_AT_LINKS + PWS_LINK_SIZE + 1] = {PWS_BREACH_HEADER_SIZE};
  pws_store32(node + PWS_AT_LINKS + PWS_AT_LINK_END, PWS_PREFIXES);
  pws_store32(node + PWS_AT_LINKS + PWS_AT_LINK_SIZE, 100);
  for (uint32_t size = sizeof node - 2; size <= sizeof node; size++) {
    pws_breach_query query = {.piece = {1000, pws_hash(node, size), size, 0, PWS_PREFIXES}};
    EXPECT(pws_breach_step(&query, node, size) ==
           (size == sizeof node - 1 ? PWS_OK : PWS_BAD_FIELD));
  }
}

static void test_other_readers_name_the_kind(void) {
  digest *list = draw_list(20, 0);
  pws_buffer file = build(list, 20, 32);
  pws_filter filter;
  EXPECT(pws_filter_open(&filter, file.bytes, file.size) == PWS_WRONG_KIND);
  free(list);
  free(file.bytes);
}

static void test_misplaced_pieces(void) {
  digest *list = draw_list(40, 0);
  pws_buffer file = build(list, 20, 32);
  pws_buffer other = build(list + 20, 20, 32);
  EXPECT(file.size == other.size);
  pws_breach breach = open_file(&file);
  pws_breach_query query;
  pws_breach_start(&query, &breach, list[0]);
  while (!query.done) {
    pws_breach_piece piece = query.piece;
    EXPECT(pws_breach_step(&query, other.bytes + piece.offset, piece.size) == PWS_BAD_CHECKSUM);
    EXPECT(pws_breach_step(&query, file.bytes + piece.offset, piece.size - 1) == PWS_CUT_SHORT);
    EXPECT(pws_breach_step(&query, file.bytes + piece.offset, piece.size) == PWS_OK);
  }
  EXPECT(query.found);
  free(list);
  free(file.bytes);
  free(other.bytes);
}

/* Checksums that hold are no proof of sense: the fields must keep every read inside the file. */
static void test_forgery(void) {
  digest *list = draw_list(20, 0);
  pws_buffer file = build(list, 20, 32);
  pws_breach_piece pieces[3];
  trace(pieces, &file, list[0]);
  uint8_t *root = file.bytes + pieces[0].offset;
  uint8_t *page = file.bytes + pieces[1].offset;
  uint8_t *original = malloc(file.size);
  EXPECT(original);
  memcpy(original, file.bytes, file.size);

  unsigned refused = 0;
  for (size_t bit = 0; bit < 8 * file.size; bit++) {
    memcpy(file.bytes, original, file.size);
    file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    pws_store64(root + PWS_AT_LINKS + PWS_AT_LINK_CHECKSUM, pws_hash(page, pieces[1].size));
    pws_store64(file.bytes + PWS_AT_ROOT + PWS_AT_LINK_CHECKSUM, pws_hash(root, pieces[0].size));
    pws_checksum_write(file.bytes, PWS_BREACH_HEADER_SIZE);
    bool found = false;
    pws_status status = find(&found, &file, list[0]);
    refused += status == PWS_BAD_FIELD;
    bool in_offset_end_or_size =
        bit / 8 >= pieces[1].offset && (bit / 8 - pieces[1].offset) % 24 < 16;
    if (in_offset_end_or_size) EXPECT(status != PWS_OK);
  }
  EXPECT(refused > 300);
  free(list);
  free(original);
  free(file.bytes);
}

int main(void) {
  test_sha1();
  for (size_t count = 1; count <= 140; count++) test_misses_nothing(count, 0, 1, 0);
  test_misses_nothing(PWS_MAX_SHARD_ENTRIES, 0, 1, 0);
  test_misses_nothing(PWS_MAX_SHARD_ENTRIES + 1, 0, 2, 1);
  test_misses_nothing(6 * PWS_MAX_SHARD_ENTRIES, 0, 8, 3);
  test_misses_nothing(PWS_MAX_SHARD_ENTRIES + 1, 1, 10, 9);
  test_misses_nothing(2 * PWS_MAX_SHARD_ENTRIES, 12, 21, 20);
  test_false_rate(1);
  test_false_rate(7);
  test_several_pages();
  test_merging();
  test_damage();
  test_a_node_holds_whole_links();
  test_other_readers_name_the_kind();
  test_misplaced_pieces();
  test_forgery();
  return 0;
}
