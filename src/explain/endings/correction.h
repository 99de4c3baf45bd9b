// A static evaluation misjudges some book endings, and a short search cannot see through them. Here
// theory has the last word, whichever engine searched.
#ifndef KIBITZ_EXPLAIN_ENDINGS_CORRECTION_H
#define KIBITZ_EXPLAIN_ENDINGS_CORRECTION_H

#include "analyst/analyst.h"

// Corrects the scores of lines that reach a known ending, cuts them where they go wrong in one, and
// sorts them again. Mates are left alone. `allowed` holds the moves that the search could choose
// from, or is NULL for all: one of them is put first if it is certain to do better than every line.
void correct_by_theory(Analysis *analysis, const Game *game, const MoveList *allowed);

#endif
