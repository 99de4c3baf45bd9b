// Why a move fails: what its best line gives away that the best move's does not.
#ifndef KIBITZ_EXPLAIN_CONTRAST_REFUTATION_H
#define KIBITZ_EXPLAIN_CONTRAST_REFUTATION_H

#include "explain/study.h"

// `line` starts at the root with the move. The claim, of CLAIM_REFUTATION, is the opponent's and
// shows a mate, a win of material or a draw by the rules. False if the line has none of these.
bool refutation_find(Study *study, const Variation *line, Claim *claim);

// What the move did to make the reply possible: it ignored a threat, gave up a guard, cut one off,
// or opened a line. False if it is none of these.
bool refutation_cause(Study *study, const Variation *line, Claim *claim);

// The motif by which `side` makes `line` work, for a reader who has been shown `told`.
bool motif_behind(Study *study, const Variation *line, Color side, const Claim *told, Claim *claim);

#endif
