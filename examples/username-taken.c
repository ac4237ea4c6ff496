/* "Is this user name taken?" A Bloom filter answers first, and SQLite only when it says maybe.
 *
 *     cc username-taken.c $(pkg-config --cflags --libs pwsieve sqlite3) -o username-taken */
#include <pwsieve/bloom.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USERS = 100000, QUESTIONS = 50000 };

static sqlite3_stmt *insert, *find;
static pws_bloom *names;
static int lookups;

static void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "could not %s\n", what);
  exit(2);
}

static int run(sqlite3_stmt *statement, const char *name) {
  sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);
  int result = sqlite3_step(statement);
  require(sqlite3_reset(statement) == SQLITE_OK, "run a statement");
  return result;
}

/* The filter learns first, so that it never denies a name that the store holds. */
static void sign_up(const char *name) {
  pws_bloom_add(names, (const uint8_t *)name, strlen(name));
  run(insert, name);
}

static bool is_taken(const char *name) {
  if (!pws_bloom_has(names, (const uint8_t *)name, strlen(name))) return false;
  lookups++;
  return run(find, name) == SQLITE_ROW;
}

int main(void) {
  sqlite3 *db = NULL;
  require(!sqlite3_open(":memory:", &db) &&
              !sqlite3_exec(db, "CREATE TABLE users (name TEXT PRIMARY KEY)", NULL, NULL, NULL) &&
              !sqlite3_prepare_v2(db, "INSERT INTO users VALUES (?)", -1, &insert, NULL) &&
              !sqlite3_prepare_v2(db, "SELECT 1 FROM users WHERE name = ?", -1, &find, NULL),
          "set up the store");
  pws_bloom_options options = {.capacity = USERS, .fpr = 0.01};
  require(pws_bloom_create(&names, &options) == PWS_OK, "make the filter");

  char name[32];
  for (int i = 0; i < USERS; i++) {
    snprintf(name, sizeof name, "user%d", 10 * i);
    sign_up(name);
  }
  int taken = 0;
  for (int i = 0; i < QUESTIONS; i++) {
    snprintf(name, sizeof name, "user%d", i);
    taken += is_taken(name);
  }
  printf("%d names asked, %d taken: %d lookups made, %d saved\n", QUESTIONS, taken, lookups,
         QUESTIONS - lookups);

  pws_bloom_free(names);
  sqlite3_finalize(insert);
  sqlite3_finalize(find);
  return sqlite3_close(db);
}
