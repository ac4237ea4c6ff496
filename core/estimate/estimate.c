#include "estimate/estimate.h"

#include "estimate/cover.h"
#include "format/bytes.h"

/* The letter that each character from ! to @ may stand for. */
/*                            !"#$%&'()*+,-./0123456789:;<=>?@ */
static const char LEET[] = "i\"#s%&'c)*t,-./oi2easgtbg:;<=>?a";

size_t pws_check_work_size(size_t folded_size) {
  return (folded_size + 1) * sizeof(pws_way) + folded_size * (PWS_READINGS - 1);
}

void pws_cover_start(pws_cover *cover, const pws_policy *policy, const pws_password *password,
                     const pws_evidence *evidence, void *work) {
  const uint8_t *text = password->folded;
  uint32_t size = (uint32_t)password->folded_size;
  pws_way *best = work;
  uint8_t *leet_i = (uint8_t *)(best + size + 1);
  uint8_t *leet_l = leet_i + size;
  uint8_t *reversed = leet_l + size;
  *cover = (pws_cover){
      .policy = policy,
      .evidence = evidence,
      .text = text,
      .size = size,
      .readings = {text, leet_i, leet_l, reversed},
      .context_word_cost = pws_context_word_cost(evidence),
      .best = best,
      .runs = {PWS_NO_WAY, PWS_NO_WAY, PWS_NO_WAY, PWS_NO_WAY},
  };
  best[0] = PWS_WITHOUT_CONTEXT;
  for (uint32_t i = 0; i < size; i++) {
    uint8_t byte = text[i];
    best[i + 1] = PWS_NO_WAY;
    reversed[size - 1 - i] = byte;
    leet_i[i] = byte >= '!' && byte <= '@' ? (uint8_t)LEET[byte - '!'] : byte;
    leet_l[i] = byte == '1' ? 'l' : leet_i[i];
  }
}

/* Words come last: the cheaper the ways found before them, the fewer look-ups are worth making. */
void pws_cover_match(pws_cover *cover, uint32_t at) {
  pws_match_characters(cover, at);
  if (at == 0 || cover->best[at] < cover->best[cover->size]) {
    pws_match_dates(cover, at);
    pws_match_echoes(cover, at);
    pws_match_keyboards(cover, at);
    pws_match_context(cover, at);
    pws_match_words(cover, at);
  }
  pws_match_reversed_words(cover, at + 1);
}

pws_estimate pws_estimate_cost(const pws_policy *policy, const pws_password *password,
                               const pws_evidence *evidence, uint32_t ceiling, void *work) {
  pws_cover cover;
  pws_cover_start(&cover, policy, password, evidence, work);
  pws_cover_offer(&cover, 0, cover.size, ceiling);
  for (uint32_t at = 0; at < cover.size; at++) pws_cover_match(&cover, at);
  pws_way best = cover.best[cover.size];
  pws_wipe(work, pws_check_work_size(cover.size));
  return (pws_estimate){best / 2, !(best & PWS_WITHOUT_CONTEXT), cover.is_in_context};
}
