// What the caller knows or wishes about root moves, apart from what the search finds for them.
#ifndef KIBITZ_SEARCH_ADVICE_H
#define KIBITZ_SEARCH_ADVICE_H

#include "chess/move.h"
#include "eval/score.h"

// Values are for the side to move at the root, and none is decisive. A result that the search has
// proved is never overruled. All zeros but the move is no advice.
typedef struct MoveAdvice {
    Move move;
    Value floor;     // the move is worth at least this ...
    int floor_depth; // ... until the search is deeper than this
    Value ceiling;
    int ceiling_depth;
    Value bonus; // counts when moves are compared, but not in the reported score
} MoveAdvice;

typedef struct Advice {
    int count;
    MoveAdvice moves[MAX_MOVES];
} Advice;

// NULL if there is none. Accepts NULL.
const MoveAdvice *advice_find(const Advice *advice, Move move);

// The entry for a legal move, which is added if need be.
MoveAdvice *advice_entry(Advice *advice, Move move);

// From a value or bound with the bonus to one without. `advice` may be NULL.
Value advice_without_bonus(const MoveAdvice *advice, Value value);

// What the root makes of a value or bound that a search of `depth` returned for the move.
Value advice_apply(const MoveAdvice *advice, int depth, Value value);

#endif
