/* Writes COUNT lines of HASH:COUNT in hash order, as the Pwned Passwords downloader does, faster
 * than a builder reads them. They are random but for the SHA-1s of "planted-0" to "planted-9999",
 * which a benchmark can look up. Given a FILTER, it prints how many of them that misses instead. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "filter/breach/layout.h"

enum { PLANTED = 10000, BUFFER_SIZE = 1 << 16, MAX_LINE_SIZE = 48 };

static char buffer[BUFFER_SIZE + MAX_LINE_SIZE];
static size_t used;

static void flush(void) {
  if (fwrite(buffer, 1, used, stdout) != used) exit(1);
  used = 0;
}

static void print(const uint8_t *digest) {
  static char hex[256][3];
  if (!hex[0][0]) {
    for (unsigned byte = 0; byte < 256; byte++) snprintf(hex[byte], 3, "%02X", byte);
  }
  char *line = buffer + used;
  for (size_t i = 0; i < PWS_SHA1_SIZE; i++) memcpy(line + 2 * i, hex[digest[i]], 2);
  const char count[] = {':', (char)('1' + digest[PWS_SHA1_SIZE - 1] % 9), '\r', '\n'};
  memcpy(line + 2 * PWS_SHA1_SIZE, count, sizeof count);
  used += 2 * PWS_SHA1_SIZE + sizeof count;
  if (used >= BUFFER_SIZE) flush();
}

static FILE *filter;
static uint64_t misses;

static const uint8_t *read_piece(uint64_t offset, uint32_t size) {
  static uint8_t piece[PWS_BREACH_MAX_PIECE_SIZE];
  if (fseek(filter, (long)offset, SEEK_SET) != 0 || fread(piece, 1, size, filter) != size) exit(1);
  return piece;
}

/* A whole query for the first hash of each shard, which is then kept for the others. */
static void look_up(const uint8_t *digest) {
  static pws_breach_query query;
  static const uint8_t *columns;
  if (!columns || pws_breach_prefix(digest) >= query.piece.end) {
    pws_breach breach;
    const uint8_t *header = read_piece(0, PWS_BREACH_HEADER_SIZE);
    if (pws_breach_open(&breach, header, PWS_BREACH_HEADER_SIZE) != PWS_OK) exit(1);
    pws_breach_start(&query, &breach, digest);
    do {
      columns = read_piece(query.piece.offset, query.piece.size);
      if (pws_breach_step(&query, columns, query.piece.size) != PWS_OK) exit(1);
    } while (!query.done);
  }
  pws_shard shard = pws_breach_shard(columns, query.piece.size, query.width);
  misses += !pws_shard_contains(&shard, columns, pws_breach_key(pws_breach_hash(digest)));
}

static uint64_t draw(void) {
  static uint64_t drawn;
  return pws_hash_derive(PWS_GOLDEN * drawn++, 0);
}

static int compare(const void *a, const void *b) { return memcmp(a, b, PWS_SHA1_SIZE); }

int main(int argc, char **argv) {
  uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
  if (argc > 2) filter = fopen(argv[2], "rb");
  if (count < PLANTED || (argc > 2 && !filter)) {
    fprintf(stderr, "usage: generate_hashes COUNT [FILTER], with a COUNT from %d\n", PLANTED);
    return 2;
  }
  void (*emit)(const uint8_t *) = filter ? look_up : print;

  static uint8_t planted[PLANTED][PWS_SHA1_SIZE];
  for (int i = 0; i < PLANTED; i++) {
    char password[32];
    int size = snprintf(password, sizeof password, "planted-%d", i);
    pws_sha1(planted[i], (uint8_t *)password, (size_t)size);
  }
  qsort(planted, PLANTED, sizeof *planted, compare);

  /* The least of n uniform numbers is about an exponential step of 1/n into what room is left. */
  int next = 0;
  uint64_t top = 0;
  for (uint64_t left = count - PLANTED; left > 0; left--) {
    double exponential = -log((double)(draw() >> 11 | 1) * 0x1p-53);
    top += (uint64_t)((double)~top * exponential / (exponential + (double)left));
    uint64_t rest[] = {draw(), draw()};
    uint8_t digest[PWS_SHA1_SIZE];
    for (int i = 0; i < 8; i++) digest[i] = (uint8_t)(top >> (56 - 8 * i));
    memcpy(digest + 8, rest, PWS_SHA1_SIZE - 8);
    while (next < PLANTED && compare(planted[next], digest) < 0) emit(planted[next++]);
    emit(digest);
  }
  while (next < PLANTED) emit(planted[next++]);
  flush();
  if (filter) printf("%llu\n", (unsigned long long)misses);
  return 0;
}
