// Looks nodes of the tree up in endgame tables.
#ifndef KIBITZ_SEARCH_ENDING_NODES_H
#define KIBITZ_SEARCH_ENDING_NODES_H

#include "search/node.h"

// The node's value if the tables decide it, otherwise VALUE_NONE. Only for a node that
// node_may_be_in_tables().
Value settle_by_tables(const Node *node);

// A line enters the tables by a capture, and needs no second look after that.
static inline bool node_may_be_in_tables(const Node *node) {
    const Frame *frame = node->frame;
    return node->worker->table_men > 0 && frame->position.halfmove_clock == 0 && frame->ply > 0 &&
           frame->excluded == MOVE_NONE &&
           position_men_count(&frame->position) <= node->worker->table_men;
}

#endif
