// Fortresses in explanations: proved, known from the books, or only suspected. docs/fortresses.md
// defines each claim.
#ifndef KIBITZ_EXPLAIN_FORTRESS_FORTRESS_H
#define KIBITZ_EXPLAIN_FORTRESS_FORTRESS_H

#include "explain/study.h"

// Scores as draws the lines that a proved fortress holds, whichever engine searched. If the side to
// move has one and nothing better, a move that keeps it leads. `allowed` may be NULL for all moves.
// The lines may need sorting afterwards.
void fortress_correct(Analysis *analysis, const Position *root, const MoveList *allowed);

// The men that stand right in front of the leader's pawns.
Bitboard fortress_blockers(const Position *position, Color leader);

// Whether the leader's high score seems to be an illusion: search after search along the best line
// brings no capture, no advance of its pawns and no better score. This proves nothing.
bool fortress_is_suspected(Study *study, Color leader);

// If a fortress stands on the board, or probably does, says all that there is to say and returns
// true. Plans and features mean nothing then.
bool fortress_explain(Study *study);

#endif
