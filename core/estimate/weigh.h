#ifndef PWS_WEIGH_H
#define PWS_WEIGH_H

#include "match/match.h"

/* The cover knows words, and a network what lies between and around them. Where a network finds the
 * password likelier, the estimate moves part of the way to it. It also falls a little for as long
 * as the network's cost is near, which orders passwords that tie, such as those of one rank.
 *
 * It never rises, or a filter with a network could make a password pass. And a cheaper cover never
 * gives a dearer estimate. */
uint32_t pws_weigh(const pws_scan *scan, uint32_t cover);

#endif
