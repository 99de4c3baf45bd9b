// All that the move model is told about one turn.
#ifndef KIBITZ_HUMAN_SITUATION_H
#define KIBITZ_HUMAN_SITUATION_H

#include "chess/game.h"
#include "human/lookahead.h"

enum {
    RECENT_PLIES = 4,
};

// Faster games teach the model too, as long as it can tell them apart. It predicts PACE_NORMAL.
typedef enum Pace {
    PACE_NORMAL, // blitz, rapid and classical
    PACE_BULLET,
    PACE_UNKNOWN,
    PACE_COUNT,
} Pace;

// The last moves, as far as a Game remembers them.
typedef struct Recent {
    Move moves[RECENT_PLIES]; // the latest first; MOVE_NONE where it is not known
    uint8_t captured;         // the PieceType that the latest took
    uint8_t occurrences;      // of the position
} Recent;

typedef struct Situation {
    Position position;
    Recent recent;
    int rating;
    Pace pace;
    Lookahead lookahead;
} Situation;

// Fills everything, for PACE_NORMAL.
void situation_init(Situation *situation, Accumulators *accumulators, const Game *game, int rating);

// Keeps only the last `plies` moves.
void recent_truncate(Recent *recent, int plies);

#endif
