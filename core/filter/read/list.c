/* Turns the body of a ribbon or Bloom file into a pws_list, trusting none of its bytes. */
#include "filter/bloom/view.h"
#include "filter/format/log2.h"
#include "filter/model/model.h"
#include "filter/read/filter.h"
#include "filter/ribbon/ribbon.h"

static bool open_tiers(pws_list *list, pws_cursor *body, const uint8_t *record) {
  uint32_t previous_rank = 0;
  for (uint32_t i = 0; i < list->tier_count; i++, record += PWS_TIER_SIZE) {
    pws_tier *tier = &list->tiers[i];
    tier->rank = pws_load32(record + PWS_AT_TIER_RANK);
    tier->cost = record[PWS_AT_TIER_COST];
    if (tier->rank <= previous_rank) return false;
    previous_rank = tier->rank;

    uint32_t sieve_width = record[PWS_AT_SIEVE_WIDTH];
    if (i + 1 == list->tier_count) return sieve_width == 0; /* the last has no ribbons */
    if (sieve_width > PWS_MAX_WIDTH) return false;
    if (sieve_width > 0 && !pws_ribbon_open(&tier->sieve, body, sieve_width)) return false;
    if (!pws_ribbon_open(&tier->exact, body, 1)) return false;
  }
  return false; /* there is no tier */
}

static bool open_version_2_fields(pws_list *list, pws_cursor *body) {
  const uint8_t *fields = pws_cursor_take(body, PWS_V2_FIELDS_SIZE);
  if (!fields) return false;
  list->role = (pws_role)fields[PWS_AT_ROLE];
  list->weight = fields[PWS_AT_WEIGHT];
  return fields[PWS_AT_ROLE] <= PWS_WORDS && list->weight > 0 &&
         pws_ribbon_open(&list->bridges, body, PWS_BRIDGE_WIDTH);
}

static bool open_ribbon_kind(pws_list *list, uint32_t version, pws_cursor *body) {
  const uint8_t *fields = pws_cursor_take(body, PWS_PARAMETERS_SIZE);
  if (!fields) return false;
  pws_widths widths = {fields[PWS_AT_MIN_WIDTH], fields[PWS_AT_MAX_WIDTH],
                       fields[PWS_AT_FREE_BITS]};
  list->widths = widths;
  list->reach = (pws_reach){fields[PWS_AT_LONGEST], fields[PWS_AT_SLOPE], fields[PWS_AT_SLACK]};
  list->tier_count = fields[PWS_AT_TIER_COUNT];
  if (widths.min == 0 || widths.min > widths.max || widths.max > PWS_MAX_WIDTH) return false;
  if (list->tier_count > (version == 1 ? PWS_MAX_TIERS_V1 : PWS_MAX_TIERS)) return false;

  const uint8_t *tiers = pws_cursor_take(body, (uint64_t)list->tier_count * PWS_TIER_SIZE);
  if (!tiers) return false;

  uint32_t rows = pws_load16(fields + PWS_AT_MODEL_ROWS);
  bool needs_model = widths.min != widths.max || pws_stops_early(list);
  if (rows == 0 && needs_model) return false;
  if (rows > 0 && !pws_model_open(&list->model, body, rows)) return false;
  for (uint32_t width = widths.min; width <= widths.max; width++) {
    if (!pws_ribbon_open(&list->ribbons[width - widths.min], body, width)) return false;
  }
  if (!open_tiers(list, body, tiers)) return false;
  if (version == 1) {
    list->reach.slope = PWS_NO_SLOPE; /* it has no bridges, so a slope would hide entries */
  } else if (!open_version_2_fields(list, body)) {
    return false;
  }
  return body->left == PWS_PADDING_SIZE && pws_load64(body->next) == 0;
}

/* To the checker, a Bloom file is a single tier of one width. Each probe is worth a bit. */
static bool open_bloom_kind(pws_list *list, const pws_header *header, pws_cursor *body) {
  if (!pws_bloom_view_open(&list->bloom, header, body)) return false;
  uint8_t width = (uint8_t)list->bloom.shape.probes;
  uint32_t rank = header->entries < UINT32_MAX ? (uint32_t)header->entries : UINT32_MAX;
  if (rank == 0) rank = 1; /* as 0 would say that a hit is not listed */
  list->widths = (pws_widths){.min = width, .max = width};
  list->reach.longest = PWS_LONGEST_PIECE;
  list->tier_count = 1;
  list->tiers[0].rank = rank;
  list->tiers[0].cost = pws_log2(rank, PWS_COST_FRACTION);
  return true;
}

bool pws_list_open(pws_list *list, const pws_header *header, uint32_t version, pws_cursor *body) {
  list->weight = PWS_USUAL_WEIGHT;
  bool sound = header->kind == PWS_KIND_RIBBON
                   ? header->entries > 0 && open_ribbon_kind(list, version, body)
                   : open_bloom_kind(list, header, body);
  if (sound) list->weight_log = (uint16_t)pws_log2(list->weight, PWS_COST_FRACTION);
  return sound;
}
