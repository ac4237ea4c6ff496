/* pwsieve: a weak-password check over compact filters. */
#ifndef PWSIEVE_H
#define PWSIEVE_H

#include "pwsieve/build.h"
#include "pwsieve/check.h"
#include "pwsieve/filter.h"
#include "pwsieve/status.h"

#endif
