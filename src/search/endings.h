// The search's use of endgame tables. At the root they narrow the choice of moves and overrule the
// scores; the search only chooses among moves that they rank alike. In the tree they end lines.
#ifndef KIBITZ_SEARCH_ENDINGS_H
#define KIBITZ_SEARCH_ENDINGS_H

#include "knowledge/oracle.h"
#include "search/engine.h"

// What the tables say about one search's root.
typedef struct RootEnding {
    const Oracle *oracle; // may be NULL
    const Game *game;
    const MoveList *wanted; // the request's root moves
    bool is_known;
    Rulings rulings;  // of the wanted moves alone
    MoveList choices; // those that could be among the lines
} RootEnding;

// Asks the tables, and returns the root moves that are left to search, as SearchLimits takes them.
const MoveList *root_ending_init(RootEnding *ending, const Oracle *oracle, const Game *game,
                                 const MoveList *wanted, int line_count);

// Positions within the tree are worth looking up with at most this many men.
int root_ending_tree_men(const RootEnding *ending);

// Brings the lines of a search into agreement with the tables, which are asked again if they were
// not at hand before. A line whose move is outranked gives way to one that was not searched.
// Returns whether every line now ends in a mate that no search could improve on.
bool root_ending_correct(RootEnding *ending, SearchLine *lines, int line_count);

#endif
