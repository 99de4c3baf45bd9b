// What the caller knows or wishes about root moves, apart from what the search finds for them.
#ifndef KIBITZ_SEARCH_ROOT_HINT_H
#define KIBITZ_SEARCH_ROOT_HINT_H

#include "chess/move.h"
#include "eval/score.h"

// Values are for the side to move at the root, and none is decisive. A result that the search has
// proved is never overruled. All zeros but the move is no hint.
typedef struct RootHint {
    Move move;
    Value floor;     // the move is worth at least this ...
    int floor_depth; // ... until the search is deeper than this
    Value ceiling;
    int ceiling_depth;
    Value bonus; // counts when moves are compared, but not in the reported score
} RootHint;

typedef struct RootHints {
    int count;
    RootHint moves[MAX_MOVES];
} RootHints;

// NULL if there is none. Accepts NULL.
const RootHint *root_hints_find(const RootHints *hints, Move move);

// The entry for a legal move, which is added if need be.
RootHint *root_hints_entry(RootHints *hints, Move move);

// From a value or bound with the bonus to one without. `hint` may be NULL.
Value root_hint_without_bonus(const RootHint *hint, Value value);

// What the root makes of a value or bound that a search of `depth` returned for the move.
Value root_hint_apply(const RootHint *hint, int depth, Value value);

#endif
