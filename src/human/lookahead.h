// The few plies that a player sees: every move is scored at a glance, and the promising ones a
// little deeper. It is a search of its own, with no table and no memory, so that its scores depend
// on the position alone and stay the same when the engine's search is tuned.
#ifndef KIBITZ_HUMAN_LOOKAHEAD_H
#define KIBITZ_HUMAN_LOOKAHEAD_H

#include "eval/accumulators.h"
#include "search/values.h"

// How far a move has been followed. All but the first go on until the captures are over.
typedef enum Sight {
    SIGHT_STATIC,
    SIGHT_CAPTURES,
    SIGHT_REPLY,     // any reply
    SIGHT_FOLLOW_UP, // any reply, and any move after it
    SIGHT_COUNT,
} Sight;

// Values are for the side that plays the move.
typedef struct MoveLook {
    Move move;
    Move reply;                  // the best at the deepest sight; MOVE_NONE if none stands out
    int16_t values[SIGHT_COUNT]; // VALUE_NONE where the move was not followed so far
    int16_t threat;              // what captures would add after a pass; 0 if it gives a piece away
} MoveLook;

typedef struct Lookahead {
    int16_t standing; // the static value, for the side to move
    int16_t danger;   // what captures would cost if the side to move passed
    int count;
    MoveLook moves[MAX_MOVES]; // every legal move
} Lookahead;

// The work is bounded, however wild the position.
void lookahead_run(Accumulators *accumulators, const Position *position, Lookahead *lookahead);

#endif
