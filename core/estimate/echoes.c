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
#include "format/bytes.h"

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

static uint32_t place_on(uint32_t scale, uint8_t byte) {
  return scale == ALPHABET ? byte : pws_layout_place(scale, byte) % PWS_SHIFTED;
}

/* From the character `distance` before `at` to the one there. */
static int32_t step_to(const pws_cover *cover, echo e, uint32_t at) {
  uint32_t from = place_on(e.scale, cover->text[at - e.distance]);
  uint32_t to = place_on(e.scale, cover->text[at]);
  return to || e.scale == ALPHABET ? (int32_t)to - (int32_t)from : NO_STEP;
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

/* Besides a step of one: every other letter; the next row; the same keys with shift. */
static void offer_steps(pws_cover *cover, uint32_t at, echo e, int32_t step) {
  int32_t size = step < 0 ? -step : step;
  if ((size <= 1 || size == (e.scale == ALPHABET ? 2 : PWS_ROW)) && step_to(cover, e, at) == step) {
    offer_echo(cover, at, e, step, STEP_COST + (size == 1 ? 0 : UNUSUAL_COST));
  }
}

/* An echo is two characters or more, and that test turns down almost all. */
void pws_match_echoes(pws_cover *cover, uint32_t at) {
  if (cover->size - at < 2) return;
  const uint8_t *here = cover->text + at;
  for (uint32_t distance = at < FARTHEST_REPEAT ? at : FARTHEST_REPEAT; distance > 0; distance--) {
    if (pws_load16(here) == pws_load16(here - distance)) {
      offer_echo(cover, at, (echo){ALPHABET, distance}, 0, REPEAT_COST);
    }
  }
  for (uint32_t scale = 0; scale <= ALPHABET; scale++) {
    uint32_t first = place_on(scale, here[0]);
    uint32_t second = place_on(scale, here[1]);
    uint32_t second_from = first;
    for (uint32_t distance = 1; distance <= at && distance <= FARTHEST_STEP; distance++) {
      uint32_t first_from = place_on(scale, *(here - distance));
      int32_t step = (int32_t)(first - first_from);
      if (step == (int32_t)(second - second_from))
        offer_steps(cover, at, (echo){scale, distance}, step);
      second_from = first_from;
    }
  }
}
