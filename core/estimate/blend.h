#ifndef PWS_BLEND_H
#define PWS_BLEND_H

#include "match/match.h"

/* Gives the estimate, from the cost of the cheapest cover and that of the networks. The cover knows
 * words, and a network what lies between and around them.
 *
 * If a network's cost is lower than the cover's, the estimate moves part of the way to it. If it is
 * only a little higher, the estimate still falls slightly, which orders passwords that would tie,
 * such as those of one rank.
 *
 * The estimate never rises, or adding a filter with a network could make a password pass. And a
 * cheaper cover never gives a higher estimate. */
uint32_t pws_blend_networks(const pws_scan *scan, uint32_t cover);

#endif
