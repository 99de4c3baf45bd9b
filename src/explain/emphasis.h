// What a position is about, to judge by the claims that have been chosen, heaviest first.
#ifndef KIBITZ_EXPLAIN_EMPHASIS_H
#define KIBITZ_EXPLAIN_EMPHASIS_H

#include "explain/claim.h"

// The heaviest but for the verdict, if it is weighty enough to be the point; else NULL.
const Claim *emphasis_point(const Claim *heaviest_first, int count);

// Taking back, an attack on one man and the win of a pawn leave the game as it was, so its features
// and plans still matter.
bool emphasis_is_routine(const Claim *point);

// Whether a tactic, a threat or a forced move is what the position is about.
bool emphasis_is_sharp(const Claim *chosen, int count);

#endif
