/* Writes COUNT lines of HASH:COUNT in hash order, as the Pwned Passwords downloader does, faster
 * than a builder reads them. They are random but for the SHA-1s of "planted-0" to "planted-9999",
 * which a benchmark can look up. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/hash.h"
#include "pwsieve/breach.h"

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

static uint64_t draw(void) {
  static uint64_t drawn;
  return pws_hash_derive(PWS_GOLDEN * drawn++, 0);
}

static int compare(const void *a, const void *b) { return memcmp(a, b, PWS_SHA1_SIZE); }

int main(int argc, char **argv) {
  uint64_t count = argc == 2 ? strtoull(argv[1], NULL, 10) : 0;
  if (count < PLANTED) {
    fprintf(stderr, "usage: generate_hashes COUNT, of %d or more\n", PLANTED);
    return 2;
  }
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
    while (next < PLANTED && compare(planted[next], digest) < 0) print(planted[next++]);
    print(digest);
  }
  while (next < PLANTED) print(planted[next++]);
  flush();
  return 0;
}
