// Which of a move's purposes are reasons for it. A purpose is true by geometry; it is a reason only
// if the searched lines make use of it.
#ifndef KIBITZ_EXPLAIN_PLANS_EVIDENCE_H
#define KIBITZ_EXPLAIN_PLANS_EVIDENCE_H

#include "explain/plans/purposes.h"

// The purposes of the first move of `line`, one of the study's own. Those that the lines bear out
// gain merit, and those that they leave idle, or that a weaker move shares, lose it. The best
// move may also gain a purpose that only a search shows: an attack that it prepares.
void evidence_find_reasons(Study *study, const Variation *line, Purposes *reasons);

// Whether the best move is what lets its side play `move`, which is no detour.
bool evidence_makes_possible(const Study *study, Move move);

// The same, or `move` does clearly worse than the best move if it is played at once.
bool evidence_prepares(Study *study, Move move);

#endif
