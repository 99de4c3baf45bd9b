// What a game's Termination tag adds to its result.
#ifndef KIBITZ_REVIEW_TERMINATION_H
#define KIBITZ_REVIEW_TERMINATION_H

#include "chess/pgn_game.h"

// Whether the game ended because one side ran out of time, and which. False unless the result and
// the last position bear the tag out: a draw needs an opponent with little to mate with.
bool termination_is_on_time(const PgnGame *game, Color *late_side);

#endif
