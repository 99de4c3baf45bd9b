// From internal values to centipawns and to the chances of a win, a draw and a loss. The model is
// fitted to kibitz's own games, by the material on the board. Results keep their argument's side.
#ifndef KIBITZ_EVAL_WDL_H
#define KIBITZ_EVAL_WDL_H

#include "chess/position.h"
#include "eval/score.h"

// Scaled so that 100 wins half of the games.
int wdl_centipawns(const Position *position, Value value);

// Also serves scores from engines that give no chances of their own.
Wdl wdl_from_score(const Position *position, Score score);

#endif
