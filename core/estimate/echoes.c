/* Pieces in which each character follows from the one a fixed distance before it.
 *
 *     distance  step               earlier text, then [the echo]
 *     8         none               password[password]
 *     1         +1 in the alphabet a[bcdefg]
 *     2         +1 in the alphabet a1[b2c3d4]
 *     4         one key right      1qaz[2wsx3edc]
 *
 * An echo is taken from where it begins and no later, so each is walked once. */
#include "estimate/cover.h"
#include "estimate/layouts.h"

enum {
  ALPHABET = PWS_KEYPAD, /* a scale to step along, beside the three full keyboards */
  FARTHEST_REPEAT = 64,
  FARTHEST_STEP = 4,
  NO_STEP = 0x100,
};

#define REPEAT_COST (PWS_COST_ECHO + PWS_BITS(1))
#define STEP_COST (PWS_COST_ECHO + PWS_BITS(3.5)) /* with the scale and the direction */
#define UNUSUAL_COST PWS_BITS(2)

typedef struct {
  uint32_t scale, distance;
} echo;

/* From the character `distance` before `at` to the one there. */
static int32_t step_to(const pws_cover *cover, echo e, uint32_t at) {
  uint8_t from = cover->text[at - e.distance];
  uint8_t to = cover->text[at];
  if (e.scale == ALPHABET) return to - from;
  uint32_t a = pws_layout_place(e.scale, from) % PWS_SHIFTED;
  uint32_t b = pws_layout_place(e.scale, to) % PWS_SHIFTED;
  return a && b ? (int32_t)b - (int32_t)a : NO_STEP;
}

static void offer_echo(pws_cover *cover, uint32_t at, echo e, int32_t step, uint32_t cost) {
  if (at > e.distance && step_to(cover, e, at - 1) == step) return;
  /* The usual distance is all the way back to the start, and the usual length whole rounds. */
  cost += PWS_BITS(1) + (e.distance == at ? 0 : pws_count_cost(e.distance));
  for (uint32_t end = at + 2; end <= cover->size && step_to(cover, e, end - 1) == step; end++) {
    uint32_t length = end - at;
    uint32_t length_cost = length % e.distance == 0 ? pws_count_cost(length / e.distance)
                                                    : pws_count_cost(length) + UNUSUAL_COST;
    pws_cover_offer(cover, at, end, cost + length_cost);
  }
}

void pws_match_echoes(pws_cover *cover, uint32_t at) {
  if (cover->size - at < 2) return;
  const uint8_t *here = cover->text + at;
  for (uint32_t distance = 1; distance <= at && distance <= FARTHEST_REPEAT; distance++) {
    if (*here == *(here - distance)) {
      offer_echo(cover, at, (echo){ALPHABET, distance}, 0, REPEAT_COST);
      continue;
    }
    for (uint32_t scale = 0; distance <= FARTHEST_STEP && scale <= ALPHABET; scale++) {
      echo e = {scale, distance};
      int32_t step = step_to(cover, e, at);
      int32_t size = step < 0 ? -step : step;
      /* Besides a step of one: every other letter; the next row; the same keys with shift. */
      if (size <= 1 || size == (scale == ALPHABET ? 2 : PWS_ROW)) {
        offer_echo(cover, at, e, step, STEP_COST + (size == 1 ? 0 : UNUSUAL_COST));
      }
    }
  }
}
