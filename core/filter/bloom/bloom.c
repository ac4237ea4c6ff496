/* A Bloom filter in memory that threads share.
 *
 * Every change is an atomic read-modify-write of one word, so none overwrites another. Relaxed
 * order is enough, as no word's meaning depends on another's. */
#include "pwsieve/bloom.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "filter/bloom/census.h"
#include "filter/bloom/word.h"
#include "filter/format/hash.h"

enum { CACHE_LINE = 64 };

typedef _Atomic uint32_t atomic_word;

struct pws_bloom {
  pws_bloom_plan plan;
  size_t word_count;
  atomic_word *words; /* later in the same allocation, at the start of a cache line */
};

static uint32_t read_word(const atomic_word *word) {
  return atomic_load_explicit(word, memory_order_relaxed);
}

static void write_word(atomic_word *word, uint32_t value) {
  atomic_store_explicit(word, value, memory_order_relaxed);
}

/* On failure `*old` becomes what the word holds now. */
static bool swap_word(atomic_word *word, uint32_t *old, uint32_t value) {
  return value == *old || atomic_compare_exchange_weak_explicit(
                              word, old, value, memory_order_relaxed, memory_order_relaxed);
}

static pws_status allocate(pws_bloom **bloom, const pws_bloom_plan *plan) {
  uint64_t word_count = pws_bloom_words(&plan->shape);
  uint64_t size = sizeof **bloom + CACHE_LINE + word_count * sizeof(atomic_word);
  *bloom = size <= PTRDIFF_MAX ? calloc(1, (size_t)size) : NULL;
  if (!*bloom) return PWS_NO_MEMORY;
  uint8_t *rest = (uint8_t *)(*bloom + 1);
  rest += -(uintptr_t)rest % CACHE_LINE;
  **bloom = (pws_bloom){*plan, (size_t)word_count, (atomic_word *)rest};
  return PWS_OK;
}

pws_status pws_bloom_create(pws_bloom **bloom, const pws_bloom_options *options) {
  *bloom = NULL;
  pws_bloom_plan plan;
  return pws_bloom_plan_make(&plan, options) ? allocate(bloom, &plan) : PWS_BAD_ARGUMENT;
}

void pws_bloom_free(pws_bloom *bloom) { free(bloom); }

/* The next cell's bit, in the lowest place. */
static inline uint32_t next_bit(const atomic_word *words, pws_probe *probe) {
  uint64_t cell = pws_probe_next(probe);
  return read_word(&words[cell / 32]) >> cell % 32;
}

/* Each bit is unpredictable, so this reads four before it branches. The first four settle fifteen
 * misses in sixteen. */
static inline bool all_bits_set(const pws_bloom *bloom, pws_probe probe) {
  const atomic_word *words = bloom->words;
  uint32_t all = 1, left = bloom->plan.shape.probes;
  for (; left >= 4; left -= 4) {
    for (int i = 0; i < 4; i++) all &= next_bit(words, &probe);
    if (!all) return false;
  }
  for (; left > 0; left--) all &= next_bit(words, &probe);
  return all;
}

static bool all_counters_set(const pws_bloom *bloom, pws_probe probe) {
  for (uint32_t i = 0; i < bloom->plan.shape.probes; i++) {
    uint64_t cell = pws_probe_next(&probe);
    if (!(read_word(&bloom->words[cell / 8]) >> cell % 8 * 4 & PWS_COUNTER_MAX)) return false;
  }
  return true;
}

/* These two return whether any of the cells was zero. */
static inline bool set_bits(pws_bloom *bloom, pws_probe probe, bool exclusive) {
  atomic_word *words = bloom->words;
  uint32_t fresh = 0;
  for (uint32_t left = bloom->plan.shape.probes; left > 0; left--) {
    uint64_t cell = pws_probe_next(&probe);
    atomic_word *word = &words[cell / 32];
    uint32_t old = read_word(word), bit = UINT32_C(1) << cell % 32;
    fresh |= bit & ~old;
    if (exclusive) {
      write_word(word, old | bit);
    } else {
      atomic_fetch_or_explicit(word, bit, memory_order_relaxed);
    }
  }
  return fresh;
}

static bool step_counters(pws_bloom *bloom, pws_probe probe, int32_t step) {
  bool fresh = false;
  for (uint32_t i = 0; i < bloom->plan.shape.probes; i++) {
    uint64_t cell = pws_probe_next(&probe);
    atomic_word *word = &bloom->words[cell / 8];
    uint32_t old = read_word(word), shift = cell % 8 * 4;
    while (!swap_word(word, &old, pws_word_step(old, shift, step))) continue;
    fresh |= !(old >> shift & PWS_COUNTER_MAX);
  }
  return fresh;
}

static inline pws_probe probe_for(const pws_bloom *bloom, const uint8_t *key, size_t size) {
  return pws_probe_start(&bloom->plan.shape, pws_hash(key, size));
}

bool pws_bloom_add(pws_bloom *bloom, const uint8_t *key, size_t size) {
  if (bloom->plan.options.counting) return step_counters(bloom, probe_for(bloom, key, size), 1);
  return set_bits(bloom, probe_for(bloom, key, size), false);
}

bool pws_bloom_add_exclusive(pws_bloom *bloom, const uint8_t *key, size_t size) {
  if (bloom->plan.options.counting) return pws_bloom_add(bloom, key, size);
  return set_bits(bloom, probe_for(bloom, key, size), true);
}

bool pws_bloom_has(const pws_bloom *bloom, const uint8_t *key, size_t size) {
  if (bloom->plan.options.counting) return all_counters_set(bloom, probe_for(bloom, key, size));
  return all_bits_set(bloom, probe_for(bloom, key, size));
}

bool pws_bloom_delete(pws_bloom *bloom, const uint8_t *key, size_t size) {
  pws_probe probe = probe_for(bloom, key, size);
  if (!bloom->plan.options.counting || !all_counters_set(bloom, probe)) return false;
  step_counters(bloom, probe, -1);
  return true;
}

static bool are_alike(const pws_bloom_plan *a, const pws_bloom_plan *b) {
  return a->shape.cells == b->shape.cells && a->shape.cell_bits == b->shape.cell_bits &&
         a->shape.probes == b->shape.probes && a->shape.blocked == b->shape.blocked &&
         a->options.capacity == b->options.capacity && a->options.fpr == b->options.fpr &&
         a->options.folding == b->options.folding;
}

pws_status pws_bloom_union(pws_bloom *bloom, const pws_bloom *other) {
  if (!are_alike(&bloom->plan, &other->plan)) return PWS_BAD_ARGUMENT;
  uint32_t cell_bits = bloom->plan.shape.cell_bits;
  for (size_t i = 0; i < bloom->word_count; i++) {
    uint32_t old = read_word(&bloom->words[i]), theirs = read_word(&other->words[i]);
    while (!swap_word(&bloom->words[i], &old, pws_word_merge(old, theirs, cell_bits))) continue;
  }
  return PWS_OK;
}

pws_bloom_info pws_bloom_describe(const pws_bloom *bloom) {
  pws_census census = {.plan = &bloom->plan};
  for (size_t i = 0; i < bloom->word_count; i++) {
    pws_census_take(&census, read_word(&bloom->words[i]));
  }
  return pws_census_info(&census);
}

size_t pws_bloom_file_size(const pws_bloom *bloom) {
  return (size_t)pws_bloom_plan_file_size(&bloom->plan);
}

void pws_bloom_save(const pws_bloom *bloom, uint8_t *file) {
  pws_census census = {.plan = &bloom->plan};
  for (size_t i = 0; i < bloom->word_count; i++) {
    uint32_t word = read_word(&bloom->words[i]);
    pws_census_take(&census, word);
    pws_store32(file + PWS_BLOOM_HEAD_SIZE + 4 * i, word);
  }
  pws_bloom_plan_write(file, &bloom->plan, pws_census_entries(&census));
  pws_checksum_write(file, pws_bloom_file_size(bloom));
}

pws_status pws_bloom_load(pws_bloom **bloom, const uint8_t *file, size_t size) {
  *bloom = NULL;
  pws_header header;
  pws_cursor body;
  pws_bloom_plan plan;
  pws_status status = pws_envelope_open(&header, &body, file, size);
  if (status == PWS_OK) status = pws_bloom_plan_read(&plan, &header, body);
  if (status == PWS_OK) status = allocate(bloom, &plan);
  if (status != PWS_OK) return status;
  for (size_t i = 0; i < (*bloom)->word_count; i++) {
    write_word(&(*bloom)->words[i], pws_load32(file + PWS_BLOOM_HEAD_SIZE + 4 * i));
  }
  return PWS_OK;
}
