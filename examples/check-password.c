/* Checks the password on standard input, as a server would before it accepts one.
 *
 *     cc check-password.c $(pkg-config --cflags --libs pwsieve) -o check-password
 *     ./check-password /usr/local/share/pwsieve/standard.pwsf marlow.quince@example.org */
#include <fcntl.h>
#include <pwsieve/text.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>

static int fail(const char *what, const char *why) {
  fprintf(stderr, "%s: %s\n", what, why);
  return 2;
}

int main(int argc, char **argv) {
  if (argc < 2) return fail("usage", "check-password FILTER [CONTEXT]... < password");
  struct stat file;
  int descriptor = open(argv[1], O_RDONLY);
  if (descriptor < 0 || fstat(descriptor, &file) != 0) return fail("filter", "cannot open it");
  const uint8_t *bytes = mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (bytes == MAP_FAILED) return fail("filter", "cannot read it");

  pws_filter filter;
  pws_status status = pws_filter_open(&filter, bytes, (size_t)file.st_size);
  if (status != PWS_OK) return fail("filter", pws_status_message(status));
  pws_policy policy = PWS_DEFAULT_POLICY;
  policy.filters = &filter;
  policy.filter_count = 1;

  char password[8192]; /* whatever fills this is too long for the policy */
  size_t size = 0;
  for (int c; size < sizeof password && (c = getchar()) != EOF && c != '\n';) {
    password[size++] = (char)c;
  }
  if (size > 0 && password[size - 1] == '\r') size--;

  pws_verdict verdict;
  const char *const *context = (const char *const *)argv + 2;
  status = pws_check_text(&verdict, &policy, password, size, context, (size_t)argc - 2);
  if (status != PWS_OK) return fail("password or context", pws_status_message(status));

  static const char *const reasons[] = {"ok",      "too-short", "too-long", "common",
                                        "context", "guessable", "breached"};
  printf("%s, score %u\n", reasons[verdict.reason], verdict.score);
  return verdict.reason != PWS_ACCEPTED;
}
