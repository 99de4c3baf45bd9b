// What the move before a position took, which tells taking back from winning something.
#ifndef KIBITZ_EXPLAIN_LAST_CAPTURE_H
#define KIBITZ_EXPLAIN_LAST_CAPTURE_H

#include "explain/lines.h"

typedef struct LastCapture {
    bool is_known; // false for a position that came with no moves
    Square square; // to which the capturer went; NO_SQUARE if nothing is known to have been taken
    int points;    // of what it took, or 0
} LastCapture;

// `move` is legal in `before`, a pass, or MOVE_NONE if it is not known.
LastCapture last_capture_by(const Position *before, Move move);

// In the position that `after`, which may be NULL, reaches from the game's.
LastCapture last_capture_in(const Game *game, const Line *after);

#endif
