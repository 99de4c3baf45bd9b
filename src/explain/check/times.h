// Whether a sentence puts a fact at the time at which a claim has it: what is planned, offered or
// still to be played has not happened.
#ifndef KIBITZ_EXPLAIN_CHECK_TIMES_H
#define KIBITZ_EXPLAIN_CHECK_TIMES_H

#include "explain/check/roles.h"

bool pair_keeps_time(const Pair *pair);

#endif
