// The second way for a claim to back a sentence: the sentence says all that one of the claim's own
// sentences says, with the same men, moves and numbers in the same parts. That needs no grasp of
// what the claim means, so it serves for every kind.
#ifndef KIBITZ_EXPLAIN_CHECK_ECHO_H
#define KIBITZ_EXPLAIN_CHECK_ECHO_H

#include "explain/check/evidence.h"

// 0 for an echo; otherwise roughly how many terms stand in the way. `entailed` are those that are
// known to follow from the claim, and so need no counterpart.
int echo_distance(const Reading *sentence, const Evidence *evidence, TermSet entailed);

#endif
