// The moves of the root position, with what the search has found for each.
#ifndef KIBITZ_SEARCH_ROOT_MOVES_H
#define KIBITZ_SEARCH_ROOT_MOVES_H

#include "chess/position.h"
#include "search/root_hint.h"
#include "search/values.h"

typedef struct RootMove {
    Line pv;             // begins with the move itself
    Value value;         // at the current depth; -VALUE_INFINITE unless it was best when searched
    Value mean_value;    // over recent depths; VALUE_NONE before the first
    bool is_lower_bound; // the value broke out of the aspiration window
    bool is_upper_bound;
    int selective_depth;
    uint64_t nodes;
    const RootHint *hint; // may be NULL; the values above include its bonus
} RootMove;

typedef struct RootMoves {
    int count;
    int settled; // the first so many are this depth's earlier MultiPV lines, and are not searched
    RootMove moves[MAX_MOVES];
} RootMoves;

// Lists the legal moves that are in `wanted`; all of them if it is NULL or holds none.
void root_moves_init(RootMoves *roots, const Position *position, const MoveList *wanted);

// The entry for `move`, or NULL if it is settled or not listed.
RootMove *root_moves_find_open(RootMoves *roots, Move move);

// Orders the entries from `first` up to `end` by value, keeping the order of equals.
void root_moves_sort(RootMoves *roots, int first, int end);

#endif
