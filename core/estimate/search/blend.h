#ifndef PWS_BLEND_H
#define PWS_BLEND_H

#include "estimate/match/match.h"

/* Gives the estimate, from the cost of the cheapest cover and that of the networks. The cover knows
 * words, and a network what lies between and around them. The estimate is at most `ceiling`.
 *
 * The lower a network's cost, the further the estimate falls below the cover's. It begins to fall
 * while the network's cost is still well above that, so a password that both find likely is cheaper
 * than one that only the cover does. That also orders passwords of one rank.
 *
 * A network never raises it, or adding a filter with one could make a password pass. And a
 * cheaper cover never gives a higher estimate. */
uint32_t pws_blend_networks(const pws_scan *scan, uint32_t cover, uint32_t ceiling);

#endif
