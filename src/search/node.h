// One node of the alpha-beta search while it is being worked on.
#ifndef KIBITZ_SEARCH_NODE_H
#define KIBITZ_SEARCH_NODE_H

#include "search/worker.h"

// What a node is expected to do, which decides how boldly it is pruned.
typedef enum NodeKind {
    NODE_PV,  // its exact value and line are wanted
    NODE_CUT, // some move should reach beta
    NODE_ALL, // no move should
} NodeKind;

typedef struct Node {
    Worker *worker;
    Frame *frame;
    NodeKind kind;
    int depth;
    Value alpha;
    Value beta;
    TableEntry entry;
    Value estimate;    // the evaluation, sharpened by the table; VALUE_NONE in check
    bool is_improving; // the evaluation is up on this side's last turn
    int move_number;   // of the move in hand, from 1
    Value best_value;
    Move best_move; // MOVE_NONE until one beats alpha
} Node;

// The kind of a child that is searched with a null window.
static inline NodeKind node_kind_below(NodeKind kind) {
    return kind == NODE_CUT ? NODE_ALL : NODE_CUT;
}

#endif
