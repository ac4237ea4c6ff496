/* Writes a ribbon filter's sections in the order that filter/read/list.c reads them. */
#include "filter/build/build.h"

#include "filter/build/write_bridges.h"
#include "filter/build/write_model.h"
#include "filter/build/write_ribbon.h"
#include "filter/format/header.h"
#include "filter/format/log2.h"
#include "filter/model/model.h"
#include "filter/read/filter.h"
#include "filter/ribbon/ribbon.h"

typedef struct {
  const pws_key *keys;
  size_t count;
  const pws_plan *plan;
  const pws_traits *traits;
  pws_buffer out;
  uint64_t *hashes;  /* of each key */
  uint64_t *members; /* of the ribbon being written */
  uint8_t *widths;   /* of each key */
  size_t model_at;   /* in `out` */
} builder;

static bool plan_is_valid(const pws_plan *plan, size_t count) {
  pws_widths widths = plan->widths;
  if (widths.min == 0 || widths.min > widths.max || widths.max > PWS_MAX_WIDTH) return false;
  if (plan->model_rows == 0
          ? widths.min != widths.max || plan->reach.slope != 0
          : plan->model_rows < PWS_SYMBOLS || plan->model_rows > PWS_MAX_MODEL_ROWS) {
    return false;
  }
  if (plan->tier_count > PWS_MAX_TIERS) return false;
  pws_tier_plan previous = {0};
  for (uint32_t i = 0; i < plan->tier_count; previous = plan->tiers[i++]) {
    if (plan->tiers[i].end <= previous.end || plan->tiers[i].rank <= previous.rank) return false;
  }
  return previous.end == count;
}

/* A file has the earliest version that can hold it, which more readers open. */
static uint32_t version_for(const pws_plan *plan, const pws_traits *traits) {
  bool is_plain = traits->role == PWS_PASSWORDS && traits->weight == 0 && plan->reach.slope == 0;
  return is_plain && plan->tier_count <= PWS_MAX_TIERS_V1 ? 1 : 2;
}

/* A sieve of w bits costs w for each key that climbs, and lets one in 2^w of the others through to
 * the exact ribbon, where each costs a bit. A last tier has nothing below it, and no sieve. */
static uint32_t sieve_width(const builder *b, uint32_t tier) {
  const pws_plan *plan = b->plan;
  if (tier + 1 == plan->tier_count) return 0;
  uint32_t climbers = plan->tiers[tier].end;
  uint32_t others = plan->tiers[tier + 1].end - climbers;
  uint32_t width = b->traits->least_sieves[tier];
  while (others >> (width + 1) > climbers) width++;
  return width;
}

static uint8_t longest_piece(const builder *b) {
  size_t longest = 0;
  for (size_t i = 0; i < b->count; i++) {
    if (b->keys[i].size > longest) longest = b->keys[i].size;
  }
  return longest < b->plan->reach.longest ? (uint8_t)longest : b->plan->reach.longest;
}

static bool write_parameters(builder *b) {
  const pws_plan *plan = b->plan;
  uint8_t *fields =
      pws_buffer_extend(&b->out, PWS_PARAMETERS_SIZE + (size_t)plan->tier_count * PWS_TIER_SIZE);
  if (!fields) return false;
  fields[PWS_AT_MIN_WIDTH] = plan->widths.min;
  fields[PWS_AT_MAX_WIDTH] = plan->widths.max;
  fields[PWS_AT_FREE_BITS] = plan->widths.free_bits;
  fields[PWS_AT_TIER_COUNT] = (uint8_t)plan->tier_count;
  pws_store16(fields + PWS_AT_MODEL_ROWS, plan->model_rows);
  fields[PWS_AT_LONGEST] = longest_piece(b);
  fields[PWS_AT_SLOPE] = plan->reach.slope;
  fields[PWS_AT_SLACK] = plan->reach.slack;

  uint8_t *record = fields + PWS_PARAMETERS_SIZE;
  for (uint32_t i = 0, start = 0; i < plan->tier_count; start = plan->tiers[i++].end) {
    uint64_t choices = (uint64_t)(plan->tiers[i].end - start) * plan->tier_count;
    pws_store32(record + PWS_AT_TIER_RANK, plan->tiers[i].rank);
    record[PWS_AT_TIER_COST] = b->traits->tier_costs[i]
                                   ? b->traits->tier_costs[i]
                                   : (uint8_t)pws_log2(choices, PWS_COST_FRACTION);
    record[PWS_AT_SIEVE_WIDTH] = (uint8_t)sieve_width(b, i);
    record += PWS_TIER_SIZE;
  }
  return true;
}

/* The model as the reader will find it, so that the two cannot disagree. It moves with `out`. */
static pws_model written_model(const builder *b) {
  pws_model model;
  pws_cursor rest = {b->out.bytes + b->model_at, b->out.size - b->model_at};
  pws_model_open(&model, &rest, b->plan->model_rows);
  return model;
}

static bool write_model_and_weigh_keys(builder *b) {
  const pws_plan *plan = b->plan;
  memset(b->widths, plan->widths.min, b->count);
  if (plan->model_rows == 0) return true;

  b->model_at = b->out.size;
  if (!pws_write_model(&b->out, plan->model_rows, plan->training ? plan->training : b->keys,
                       plan->training ? plan->training_count : b->count)) {
    return false;
  }
  pws_model model = written_model(b);
  for (size_t i = 0; i < b->count; i++) {
    uint32_t surprisal = pws_model_surprisal(&model, b->keys[i].bytes, b->keys[i].size);
    b->widths[i] = (uint8_t)pws_width_for(plan->widths, surprisal);
  }
  return true;
}

static bool write_ribbons(builder *b) {
  size_t next[PWS_MAX_WIDTH + 2] = {0}; /* a counting sort by width */
  for (size_t i = 0; i < b->count; i++) next[b->widths[i] + 1]++;
  for (size_t width = 0; width <= PWS_MAX_WIDTH; width++) next[width + 1] += next[width];
  for (size_t i = 0; i < b->count; i++) b->members[next[b->widths[i]]++] = b->hashes[i];

  for (uint32_t width = b->plan->widths.min; width <= b->plan->widths.max; width++) {
    size_t count = next[width] - next[width - 1];
    if (!pws_write_ribbon(&b->out, width, b->members + next[width - 1], count, count)) return false;
  }
  return true;
}

/* The two ribbons that let a key climb from the next tier to this one. */
static bool write_climb(builder *b, uint32_t tier) {
  size_t climbers = b->plan->tiers[tier].end;
  uint32_t width = sieve_width(b, tier);
  pws_ribbon sieve = {0};
  if (width > 0) {
    size_t start = b->out.size;
    for (size_t i = 0; i < climbers; i++) b->members[i] = pws_sieve_hash(b->hashes[i], tier);
    if (!pws_write_ribbon(&b->out, width, b->members, climbers, climbers)) return false;
    size_t end = b->out.size;
    if (!pws_buffer_extend(&b->out, PWS_PADDING_SIZE + PWS_CHECKSUM_SIZE)) return false;
    b->out.size = end; /* what was added stays readable, for queries of the sieve to over-read */
    pws_ribbon_open(&sieve, &(pws_cursor){b->out.bytes + start, end - start}, width);
  }
  size_t count = 0;
  for (size_t i = 0; i < b->plan->tiers[tier + 1].end; i++) {
    if (width == 0 || pws_ribbon_contains(&sieve, pws_sieve_hash(b->hashes[i], tier))) {
      b->members[count++] = pws_exact_hash(b->hashes[i], tier);
    }
  }
  return pws_write_ribbon(&b->out, 1, b->members, count, climbers);
}

static bool write_version_2_fields(builder *b) {
  const pws_plan *plan = b->plan;
  uint8_t *fields = pws_buffer_extend(&b->out, PWS_V2_FIELDS_SIZE);
  if (!fields) return false;
  fields[PWS_AT_ROLE] = (uint8_t)b->traits->role;
  fields[PWS_AT_WEIGHT] = b->traits->weight ? b->traits->weight : PWS_USUAL_WEIGHT;
  if (plan->reach.slope == 0) return pws_write_ribbon(&b->out, PWS_BRIDGE_WIDTH, NULL, 0, 0);
  pws_model model = written_model(b);
  return pws_write_bridges(&b->out, &model, plan->reach, b->keys, b->count);
}

static bool write_file(builder *b) {
  for (size_t i = 0; i < b->count; i++) b->hashes[i] = pws_hash(b->keys[i].bytes, b->keys[i].size);
  if (!pws_buffer_extend(&b->out, PWS_HEADER_SIZE) || !write_parameters(b) ||
      !write_model_and_weigh_keys(b) || !write_ribbons(b)) {
    return false;
  }
  for (uint32_t tier = 0; tier + 1 < b->plan->tier_count; tier++) {
    if (!write_climb(b, tier)) return false;
  }
  uint32_t version = version_for(b->plan, b->traits);
  if (version == 2 && !write_version_2_fields(b)) return false;
  if (!pws_buffer_extend(&b->out, PWS_PADDING_SIZE + PWS_CHECKSUM_SIZE)) return false;
  pws_header header = {PWS_KIND_RIBBON, PWS_FOLDING_NFKC_LOWER, b->out.size, b->count};
  pws_header_write(b->out.bytes, &header);
  pws_store16(b->out.bytes + PWS_AT_VERSION, version);
  pws_checksum_write(b->out.bytes, b->out.size);
  return true;
}

pws_status pws_build_list(uint8_t **file, size_t *file_size, const pws_key *keys, size_t count,
                          const pws_plan *plan, const pws_traits *traits) {
  if (count == 0) return PWS_NO_ENTRIES;
  if (count > PWS_MAX_ENTRIES || !plan_is_valid(plan, count)) return PWS_BAD_ARGUMENT;
  builder b = {
      .keys = keys,
      .count = count,
      .plan = plan,
      .traits = traits,
      .hashes = calloc(count, sizeof *b.hashes),
      .members = calloc(count, sizeof *b.members),
      .widths = malloc(count),
  };
  bool built = b.hashes && b.members && b.widths && write_file(&b);
  free(b.hashes);
  free(b.members);
  free(b.widths);
  if (!built) {
    free(b.out.bytes);
    return PWS_NO_MEMORY;
  }
  *file = b.out.bytes;
  *file_size = b.out.size;
  return PWS_OK;
}

pws_status pws_build(uint8_t **file, size_t *file_size, const pws_key *keys, size_t count,
                     const pws_plan *plan) {
  return pws_build_list(file, file_size, keys, count, plan, &(pws_traits){0});
}
