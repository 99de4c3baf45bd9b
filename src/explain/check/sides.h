// Whether a sentence names White and Black in the places in which a claim has them.
#ifndef KIBITZ_EXPLAIN_CHECK_SIDES_H
#define KIBITZ_EXPLAIN_CHECK_SIDES_H

#include "explain/check/evidence.h"

// For a side that no assertion has tested.
bool side_fits(const Evidence *evidence, const Binding *sentence, int side);

// False if a side is given a move or a man of the other's.
bool sides_keep_their_own(const Binding *sentence);

#endif
