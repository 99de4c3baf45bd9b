// The nodes of the Monte Carlo tree, and the rules by which their moves are chosen and valued.
// Private to the tree, whose lock guards all of it.
#ifndef KIBITZ_SEARCH_MCTS_NODE_H
#define KIBITZ_SEARCH_MCTS_NODE_H

#include <stdint.h>

#include "search/style.h"
#include "search/values.h"

// A move. Its value is only a guess until it has been opened, by a search of its position.
typedef struct MctsEdge {
    struct MctsNode *child; // NULL until the move is first visited
    float prior;
    int16_t guess; // for the mover; never decisive
    Move move;
} MctsEdge;

typedef struct MctsNode {
    struct MctsNode *parent;
    MctsEdge *edges; // NULL for a leaf
    int edge_count;
    Value value; // for the side to move; VALUE_NONE before the first search. A mate is proved.
    Value bias;  // the part of the value that a forced style added
    int depth;   // of its last search as a leaf, and later of the deepest below it
    int visits;
    int visitors;         // threads that are now at or below it
    bool is_settled;      // no visit can change its value
    uint64_t work;        // positions searched at and below it
    Line line;            // of its last search as a leaf
    const RootHint *hint; // for the root move that leads here; may be NULL
} MctsNode;

// A set of one node's moves, by their index.
typedef struct EdgeSet {
    bool has[MAX_MOVES];
} EdgeSet;

static inline bool mcts_edge_is_open(const MctsEdge *edge) {
    return edge->child != NULL && edge->child->value != VALUE_NONE;
}

// For the mover.
static inline Value mcts_edge_value(const MctsEdge *edge) {
    if (!mcts_edge_is_open(edge)) {
        return edge->guess;
    }
    const MctsNode *child = edge->child;
    if (child->hint == NULL) {
        return -child->value;
    }
    const RootHint hint = style_bias_hint(child->hint, -child->bias);
    return root_hint_apply(&hint, child->depth + 1, -child->value);
}

// Whether a visit may go down the move now.
bool mcts_edge_is_available(const MctsEdge *edge);

// Turns the guesses of a node's moves into priors that sum to 1.
void mcts_node_set_priors(MctsNode *node);

// The move to play, of those not in `excluded`, which may be NULL but must leave one.
MctsEdge *mcts_node_best(const MctsNode *node, const EdgeSet *excluded);

// The move to visit: the available one with the highest upper confidence bound, or NULL.
MctsEdge *mcts_node_select(const MctsNode *node, const EdgeSet *excluded, int min_visits);

// Brings an inner node's value up to date with its children's.
void mcts_node_back_up(MctsNode *node);

// The move and the best play after it, through the tree and on into the leaf's own line.
Line mcts_edge_line(const MctsEdge *edge);

#endif
