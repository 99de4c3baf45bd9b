// The moves that a player would be drawn to.
#ifndef KIBITZ_EXPLAIN_CONTRAST_TEMPTATION_H
#define KIBITZ_EXPLAIN_CONTRAST_TEMPTATION_H

#include "explain/study.h"

enum {
    TEMPTATION_MAX_MOVES = 4,
};

// The legal moves that look at least about as good as `best` to someone who sees one move ahead and
// the exchanges that follow, most tempting first. Whether they are good is not asked.
void tempting_moves(const Game *game, Move best, MoveList *moves);

// With a rating in the study: the moves beside the best that such a player is likely to play,
// likeliest first. Without one, as above.
void tempting_moves_for_reader(const Study *study, MoveList *moves);

#endif
