/* Turns a file's bytes into a pws_filter, trusting none of them. */
#include "bloom/view.h"
#include "filter/filter.h"
#include "format/header.h"
#include "format/log2.h"
#include "model/model.h"
#include "ribbon/ribbon.h"

static bool open_tiers(pws_filter *filter, pws_cursor *body, const uint8_t *record) {
  uint32_t previous_rank = 0;
  for (uint32_t i = 0; i < filter->tier_count; i++, record += PWS_TIER_SIZE) {
    pws_tier *tier = &filter->tiers[i];
    tier->rank = pws_load32(record + PWS_AT_TIER_RANK);
    tier->cost = record[PWS_AT_TIER_COST];
    if (i == 0 || tier->cost < filter->cheapest_tier) filter->cheapest_tier = tier->cost;
    if (tier->rank <= previous_rank) return false;
    previous_rank = tier->rank;

    uint32_t sieve_width = record[PWS_AT_SIEVE_WIDTH];
    if (i + 1 == filter->tier_count) return sieve_width == 0;
    if (sieve_width > PWS_MAX_WIDTH) return false;
    if (sieve_width > 0 && !pws_ribbon_open(&tier->sieve, body, sieve_width)) return false;
    if (!pws_ribbon_open(&tier->exact, body, 1)) return false;
  }
  return false;
}

static bool open_ribbon_kind(pws_filter *filter, pws_cursor *body) {
  const uint8_t *fields = pws_cursor_take(body, PWS_PARAMETERS_SIZE);
  if (!fields || filter->header.entries == 0) return false;
  pws_widths widths = {fields[PWS_AT_MIN_WIDTH], fields[PWS_AT_MAX_WIDTH],
                       fields[PWS_AT_FREE_BITS]};
  filter->widths = widths;
  filter->reach = (pws_reach){fields[PWS_AT_LONGEST], fields[PWS_AT_SLOPE], fields[PWS_AT_SLACK]};
  filter->tier_count = fields[PWS_AT_TIER_COUNT];
  if (widths.min == 0 || widths.min > widths.max || widths.max > PWS_MAX_WIDTH) return false;
  if (filter->tier_count > PWS_MAX_TIERS) return false;

  const uint8_t *tiers = pws_cursor_take(body, (uint64_t)filter->tier_count * PWS_TIER_SIZE);
  if (!tiers) return false;

  uint32_t rows = pws_load16(fields + PWS_AT_MODEL_ROWS);
  if (rows > 0 ? !pws_model_open(&filter->model, body, rows)
               : widths.min != widths.max || filter->reach.slope != 0) {
    return false;
  }
  for (uint32_t width = widths.min; width <= widths.max; width++) {
    if (!pws_ribbon_open(&filter->ribbons[width - widths.min], body, width)) return false;
  }
  return open_tiers(filter, body, tiers) && body->left == PWS_PADDING_SIZE &&
         pws_load64(body->next) == 0;
}

/* To the checker, a Bloom file is a single tier of one width. Each probe is worth a bit. */
static bool open_bloom_kind(pws_filter *filter, pws_cursor *body) {
  if (!pws_bloom_view_open(&filter->bloom, &filter->header, body)) return false;
  uint8_t width = (uint8_t)filter->bloom.shape.probes;
  uint64_t entries = filter->header.entries;
  uint32_t rank = entries == 0 ? 1 : entries < UINT32_MAX ? (uint32_t)entries : UINT32_MAX;
  filter->widths = (pws_widths){.min = width, .max = width};
  filter->reach.longest = PWS_LONGEST_PIECE;
  filter->tier_count = 1;
  filter->tiers[0].rank = rank;
  filter->tiers[0].cost = filter->cheapest_tier = pws_log2(rank, PWS_COST_FRACTION);
  return true;
}

pws_status pws_filter_open(pws_filter *filter, const uint8_t *file, size_t size) {
  *filter = (pws_filter){0};
  pws_cursor body;
  pws_status status = pws_envelope_open(&filter->header, &body, file, size);
  if (status != PWS_OK) return status;
  bool sound = filter->header.kind == PWS_KIND_RIBBON ? open_ribbon_kind(filter, &body)
                                                      : open_bloom_kind(filter, &body);
  return sound ? PWS_OK : PWS_BAD_FIELD;
}
