#include "estimate/respell.h"

#include "estimate/costs.h"

enum { SHARP_S = 0xdf, CYRILLIC_A = 0x430 };

/* From U+00DF on: each Latin letter without its accent, or a space for what is no such letter. */
static const char LATIN[] = "saaaaaaaceeeeiiiidnooooo ouuuuyty"
                            "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkk lllllll"
                            "lllnnnnnn nnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/* From U+0430 on: the QWERTY key that has each Russian letter. */
static const char CYRILLIC[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";

#define RESPELLING_COST PWS_BITS(3)
#define ACCENT_COST PWS_BITS(3)
#define LAYOUT_COST PWS_BITS(0.5) /* a letter: one is seldom on another layout than the rest */
#define SEPARATOR_COST PWS_BITS(3)
#define NEW_SEPARATOR_COST PWS_BITS(5)

uint8_t pws_plain_letter(const uint8_t *text, size_t size) {
  if (size < 2 || text[0] >> 5 != 6 || text[1] >> 6 != 2) return 0;
  uint32_t code = (text[0] & 0x1fU) << 6 | (text[1] & 0x3fU);
  if (code - CYRILLIC_A < sizeof CYRILLIC - 1) return (uint8_t)CYRILLIC[code - CYRILLIC_A];
  uint8_t letter = code - SHARP_S < sizeof LATIN - 1 ? (uint8_t)LATIN[code - SHARP_S] : ' ';
  return letter == ' ' ? 0 : letter;
}

void pws_respell(pws_respelling *plain, const uint8_t *text, size_t size) {
  uint32_t cost = RESPELLING_COST;
  uint8_t separator = 0;
  size_t length = 0;
  size_t at = 0;
  for (; at < size && length < PWS_LONGEST_RESPELLING; at++) {
    uint8_t byte = text[at];
    uint8_t letter = pws_plain_letter(text + at, size - at);
    if (letter) {
      at++;
      cost += byte >= 0xd0 ? LAYOUT_COST : ACCENT_COST;
      if (byte == 0xc3 && text[at] == 0x9f) plain->text[length++] = letter; /* ß is ss */
      plain->text[length++] = letter;
    } else if (byte == ' ' || byte == '.' || byte == '-' || byte == '_') {
      cost += byte == separator ? SEPARATOR_COST : NEW_SEPARATOR_COST;
      separator = byte;
    } else {
      plain->text[length++] = byte;
    }
  }
  plain->size = at == size && cost > RESPELLING_COST ? length : 0;
  plain->cost = cost;
}
