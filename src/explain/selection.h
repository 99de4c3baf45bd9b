// Selection: which claims are worth saying to this reader, and in what order.
#ifndef KIBITZ_EXPLAIN_SELECTION_H
#define KIBITZ_EXPLAIN_SELECTION_H

#include "explain/claim.h"

// Moves the claims to be spoken to the front of the list, in reading order, and returns their
// number. The others follow, heaviest first. All get their ids.
//
// Claims are taken heaviest first, while they suit the level, repeat no fact, make no list of
// features and fit the length.
int selection_choose(ClaimList *list, Level level);

#endif
