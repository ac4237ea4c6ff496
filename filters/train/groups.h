/* The groups of samples that samples.ts prints, in order. An empty line ends each. */
#ifndef PWS_TOOLS_GROUPS_H
#define PWS_TOOLS_GROUPS_H

typedef enum { REAL, DECORATED, NEAR_MISSES, SENTENCES } sample_group;

#endif
