/* A small neural network that predicts each character of a password from those before it.
 *
 *     the last four symbols, the position,  -->  a row of weights each, summed and rectified
 *     the current run, the classes seen                           |
 *                                                                 v
 *     the next symbol's path down a tree    -->  a row for each fork gives its odds
 *
 * A character touches about 13 of the 272 rows, and needs no exponential and no division. */
#ifndef PWS_NETWORK_H
#define PWS_NETWORK_H

#include <stdbool.h>

#include "filter/format/bytes.h"
#include "pwsieve/network_view.h"

/* Takes all of a file's body, or fails if it is malformed. */
bool pws_network_open(pws_network *network, pws_cursor *body);

/* The cost of the string and of its end in eighths of a bit, or `limit` if that is less: the work
 * stops there. Over all strings, the probabilities that the costs stand for add up to at most one.
 * A string with a capital, or a byte that is not printable ASCII, has none, and gives `limit`. */
uint32_t pws_network_cost(const pws_network *network, const uint8_t *text, size_t size,
                          uint32_t limit);

#endif
