/* The passwords that the network is trained on, drawn at random by their weights. */
#ifndef PWS_TRAIN_CORPUS_H
#define PWS_TRAIN_CORPUS_H

#include <stdint.h>
#include <stdio.h>

enum { LONGEST_LINE = 512, DRAW_ROOM = 2 * LONGEST_LINE };

/* Texts to draw from at random. Each is in the array about as often as its weight says. */
typedef struct {
  const char **texts;
  uint32_t count;
} sampler;

typedef struct {
  sampler keys;
  sampler words, endings; /* keys that start with a word, and what follows the word in them */
  sampler decorated;      /* words with what a site's rules demand */
  sampler held_out;       /* long passwords that are never drawn */
} corpus;

/* `c` starts as all zeros. */
void corpus_read(corpus *c, FILE *candidates, FILE *samples);

/* Draw number `index` of a fixed random sequence. It may be put in `room`. */
const char *corpus_draw(const corpus *c, uint32_t index, char room[DRAW_ROOM]);

#endif
