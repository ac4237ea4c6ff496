/* Turns a file's bytes into a pws_filter, trusting none of them. A pack is whole files end to end,
 * and opens as they would, one after another, into the one filter. */
#include "filter/format/header.h"
#include "filter/lexicon/lexicon.h"
#include "filter/network/network.h"
#include "filter/read/filter.h"
#include "filter/spellings/spellings.h"

static bool open_list(pws_filter *filter, const pws_header *header, uint32_t version,
                      pws_cursor *body) {
  if (filter->list_count == PWS_MAX_LISTS) return false;
  pws_list *list = &filter->lists[filter->list_count++];
  bool is_sound = header->kind == PWS_KIND_LEXICON ? pws_lexicon_open(list, body)
                                                   : pws_list_open(list, header, version, body);
  bool is_in_order = list->role != PWS_PASSWORDS || list == filter->lists; /* passwords go first */
  return is_sound && is_in_order && header->folding == filter->header.folding;
}

static bool open_part(pws_filter *filter, const pws_header *header, const uint8_t *file,
                      pws_cursor *body) {
  if (header->kind == PWS_KIND_NETWORK) return pws_network_open(&filter->network, body);
  if (header->kind == PWS_KIND_SPELLINGS) return pws_spellings_open(&filter->spellings, body);
  return header->kind != PWS_KIND_PACK &&
         open_list(filter, header, pws_load16(file + PWS_AT_VERSION), body);
}

pws_status pws_filter_open(pws_filter *filter, const uint8_t *file, size_t size) {
  *filter = (pws_filter){0};
  pws_cursor parts;
  pws_status status = pws_envelope_open(&filter->header, &parts, file, size);
  if (status != PWS_OK) return status;
  if (filter->header.kind != PWS_KIND_PACK) {
    return open_part(filter, &filter->header, file, &parts) ? PWS_OK : PWS_BAD_FIELD;
  }
  do {
    pws_header header;
    pws_cursor body;
    status = pws_header_read(&header, parts.next, parts.left);
    if (status != PWS_OK) return status == PWS_LATER_VERSION ? status : PWS_BAD_FIELD;
    const uint8_t *part = pws_cursor_take(&parts, header.file_size);
    if (!part || pws_envelope_open(&header, &body, part, (size_t)header.file_size) != PWS_OK ||
        !open_part(filter, &header, part, &body)) {
      return PWS_BAD_FIELD;
    }
  } while (parts.left > 0);
  return PWS_OK;
}
