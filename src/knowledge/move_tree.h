// A walk over the moves of a recorded game, with the position of each.
#ifndef KIBITZ_KNOWLEDGE_MOVE_TREE_H
#define KIBITZ_KNOWLEDGE_MOVE_TREE_H

#include "chess/pgn_game.h"

typedef struct TreeMove {
    const PgnNode *node;
    const Position *position; // before it
    Move last_move;           // which led there; MOVE_NONE at the start
    bool in_variation;
} TreeMove;

typedef struct TreeWalk {
    int plies; // from the start of the game
    bool variations;
    bool (*visit)(void *context, const TreeMove *move); // false stops the walk
    void *context;
} TreeWalk;

// A move comes before its alternatives. False if the walk was stopped.
bool move_tree_walk(const PgnGame *game, const TreeWalk *walk);

// Whether the annotator gave it ? or ??.
bool move_is_marked_bad(const PgnNode *node);

#endif
