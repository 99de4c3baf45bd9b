// A labelled game tree, after Dogra's "Beyond Perfect Play": we choose at our nodes, the opponent's
// replies have probabilities, and the leaves have ranks or values. The game need not be chess.
// Nodes lie in one array and nothing recurses, so depth costs no stack.
#ifndef KIBITZ_HUMAN_TREE_H
#define KIBITZ_HUMAN_TREE_H

#include <math.h>

#include "base/buffer.h"
#include "base/error.h"
#include "chess/position.h"
#include "eval/score.h"

enum {
    TREE_FORMAT_VERSION = 1,
    TREE_MAX_NODES = 250000,
    TREE_MAX_LABEL = 200,  // bytes
    TREE_MATE_PAWNS = 100, // what a mate counts as, where scores become probabilities
    NO_NODE = -1,
};

// The paper's A in exp(A * score).
#define TREE_DEFAULT_SCALE 0.1
#define TREE_MAX_SCALE 100.0

typedef enum TreeGoal {
    TREE_MINIMIZE, // leaves are ranks
    TREE_MAXIMIZE, // leaves are points, or any other gain
} TreeGoal;

typedef enum TreeTurn {
    TURN_UNSTATED, // the players alternate, and we begin
    TURN_OURS,
    TURN_THEIRS,
} TreeTurn;

// A position, with the move that leads to it. Numbers that are not known are NAN.
typedef struct TreeNode {
    size_t label;       // see tree_label()
    TreeTurn turn;      // who chooses among its children
    double probability; // of a reply
    bool is_percentage; // the probability was written with its sign, so its unit is certain
    double score;       // of a reply: in pawns, for the replying side
    double value;       // of a leaf, as given; of any other node, once solved
    bool must_be_leaf;  // its value was given as a leaf's
    int64_t line;       // of the file; 0 if there is none

    Move move; // in a chess tree; MOVE_NONE at the root and for the unlisted replies
    bool has_evaluation;
    Score evaluation; // the engine's, for White
    int games;        // of a database: that reach a move of ours, or have a reply; else 0

    int parent;
    int first_child;
    int last_child;
    int next_sibling;
    int child_count;

    int depth;    // set by tree_arrange()
    int choice;   // set by tree_solve(): our best child, or NO_NODE
    double reach; // likewise: the chance to get here if we follow the strategy
    bool is_in_strategy;
} TreeNode;

// `Tree tree = {0}` is empty and ready for use.
typedef struct Tree {
    TreeNode *nodes;
    int count;
    int capacity;
    int root;
    TreeGoal goal;
    Buffer labels;

    int *order; // set by tree_arrange(): each node straight before its subtree
    int depth;

    bool is_chess;
    Position start;      // of a chess tree
    Position *positions; // set by tree_bind_moves(), for each node
    int rating;          // the opponent's; 0 if it is not known
} Tree;

void tree_free(Tree *tree);

// Adds a node, as the last child of `parent` unless that is NO_NODE. Pointers to nodes go stale.
// NO_NODE past a limit.
int tree_add(Tree *tree, int parent, const char *label, Error *error);
void tree_attach(Tree *tree, int parent, int child);

// Valid until the tree next changes.
const char *tree_label(const Tree *tree, int node);
void tree_set_label(Tree *tree, int node, const char *label);

// Appends the moves that lead to the node, in quotes, or "the root". Long paths lose their start.
void tree_append_place(const Tree *tree, int node, Buffer *text);

// Fills `error` with "PLACE: cause" and the node's line, and returns false.
bool tree_refuse(const Tree *tree, int node, Error *error, const char *code, const char *format,
                 ...) __attribute__((format(printf, 5, 6)));

// Orders the nodes and settles whose turn it is in each. Refuses cycles. Call it after any change
// of shape.
bool tree_arrange(Tree *tree, Error *error);

// The remaining functions need an arranged tree.

// Refuses two moves of one name from one node, and a leaf's value on a node that has children.
bool tree_check_shape(const Tree *tree, Error *error);

// Refuses a leaf without a value.
bool tree_check_leaves(const Tree *tree, Error *error);

static inline bool tree_is_reply(const Tree *tree, int node) {
    const int parent = tree->nodes[node].parent;
    return parent != NO_NODE && tree->nodes[parent].turn == TURN_THEIRS;
}

// 1 if more is better, and -1 if less is.
static inline double tree_sense(const Tree *tree) {
    return tree->goal == TREE_MAXIMIZE ? 1 : -1;
}

#define FOR_EACH_CHILD(child, tree, node)                                                          \
    for (int(child) = (tree)->nodes[node].first_child; (child) != NO_NODE;                         \
         (child) = (tree)->nodes[child].next_sibling)

#endif
