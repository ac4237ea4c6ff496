/* The network is for the passwords that no list holds, and above all those that are nearly strong
 * enough to pass. So the top of the ranking counts for little, as do short keys and plain words,
 * and long keys count for more.
 *
 * A list has only what several people chose. What one person chose is more often a word with an
 * ending of their own, so some draws join the word of one key to the ending of another. And the
 * lists' sites had no rules, so some draws are samples that were made up to meet them. */
#include "corpus.h"

#include <ctype.h>

#include "../groups.h"
#include "../require.h"
#include "filter/format/hash.h"
#include "filter/network/shape.h"

enum {
  TEXT_ROOM = 1 << 27,
  SAMPLER_ROOM = 1 << 25,
  HELD_OUT_ONE_IN = 32,
  JOINED_ONE_IN = 3,
  DECORATED_ONE_IN = 32,
  UNPLACED = 1000000000, /* in no list of passwords */
  TOP = 30000,           /* keys, none of which weighs more than the last of them */
  TIMES_AT_THE_TOP = 32, /* that a key is put in a sampler */
  ONCE = 256,            /* times are counted in fractions */
  SHORTEST_WORD = 3,
  SHORT = 8,
  LONG = 10,
};

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";

typedef struct {
  const char *key;
  uint64_t weight;
  bool is_password;
} candidate;

/* False at the end of the input. Keys stay until the program ends. */
static bool read_candidate(candidate *next, FILE *candidates) {
  static char text[TEXT_ROOM], *unused = text;
  char line[LONGEST_LINE], *field;
  if (!fgets(line, sizeof line, candidates)) return false;
  next->weight = strtoull(line, &field, 10);
  next->is_password = strtoul(field, &field, 10) < UNPLACED;
  require(*field == ' ' && strchr(field, '\n'), "a line is not WEIGHT PLACE KEY");
  size_t size = strcspn(++field, "\n");
  require(size < (size_t)(text + TEXT_ROOM - unused), "too many candidates");
  next->key = memcpy(unused, field, size);
  unused += size + 1;
  return true;
}

static bool is_accepted(const char *key) {
  while (pws_network_accepts((uint8_t)*key)) key++;
  return *key == '\0';
}

/* Adds the text `times` / ONCE times. `noise` rounds that up or down at random. */
static void put(sampler *into, const char *text, uint64_t times, uint64_t noise) {
  if (!into->texts) into->texts = allocate(SAMPLER_ROOM * sizeof *into->texts);
  for (uint64_t left = (times + noise % ONCE) / ONCE; left > 0; left--) {
    require(into->count < SAMPLER_ROOM, "too many candidates");
    into->texts[into->count++] = text;
  }
}

static void put_for_training(corpus *c, candidate next, uint64_t times, uint64_t noise) {
  size_t size = strlen(next.key), letters = strspn(next.key, LETTERS);
  uint64_t for_length = times;
  if (size < SHORT) for_length /= 4;
  if (size >= LONG) for_length *= 2;
  put(&c->keys, next.key, next.is_password ? for_length : for_length / 2, noise);

  const char *ending = next.key + letters;
  if (letters < SHORTEST_WORD || strpbrk(ending, LETTERS)) return;
  put(&c->words, next.key, times, noise);
  if (*ending) put(&c->endings, ending, times, noise);
}

static void read_decorated(sampler *into, FILE *samples) {
  sample_group group = REAL;
  // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the sampler keeps each copy until the program ends
  for (char line[LONGEST_LINE]; fgets(line, sizeof line, samples);) {
    size_t size = strcspn(line, "\n");
    if (size == 0) group++;
    if (size == 0 || group != DECORATED) continue;
    for (size_t i = 0; i < size; i++) line[i] = (char)tolower(line[i]);
    put(into, copy_of(line, size), ONCE, 0);
  }
  require(into->count > 0, "too few samples");
}

void corpus_read(corpus *c, FILE *candidates, FILE *samples) {
  read_decorated(&c->decorated, samples);
  candidate next;
  uint64_t top_weight = 1;
  for (uint32_t rank = 0; read_candidate(&next, candidates); rank++) {
    if (rank < TOP && next.weight > 0) top_weight = next.weight;
    if (!is_accepted(next.key)) continue;
    size_t size = strlen(next.key);
    uint64_t noise = pws_hash((const uint8_t *)next.key, size);
    uint64_t times = next.weight * TIMES_AT_THE_TOP * ONCE / top_weight;
    if (pws_hash_pick(noise, HELD_OUT_ONE_IN) > 0) {
      put_for_training(c, next, times, noise);
    } else if (rank >= TOP && next.is_password && size >= LONG) {
      put(&c->held_out, next.key, times, noise);
    }
  }
  require(c->keys.count && c->endings.count && c->held_out.count, "too few candidates");
}

static const char *pick(const sampler *from, uint64_t noise) {
  return from->texts[pws_hash_pick(noise, from->count)];
}

const char *corpus_draw(const corpus *c, uint32_t index, char room[DRAW_ROOM]) {
  uint64_t noise = pws_hash_derive(0, index);
  if (index % DECORATED_ONE_IN == 0) return pick(&c->decorated, noise);
  if (index % JOINED_ONE_IN > 0) return pick(&c->keys, noise);
  uint64_t other_half = noise << 32; /* a pick uses only the top one */
  const char *word = pick(&c->words, noise), *ending = pick(&c->endings, other_half);
  snprintf(room, DRAW_ROOM, "%.*s%s", (int)strspn(word, LETTERS), word, ending);
  return room;
}
