// The tree of the Monte Carlo search, in memory of a fixed size. A visit descends by upper
// confidence bounds to a leaf, has a worker search or expand it (playout.h), and backs the result
// up by minimax. Several threads may visit one tree at once.
#ifndef KIBITZ_SEARCH_MCTS_H
#define KIBITZ_SEARCH_MCTS_H

#include <stddef.h>

#include "search/advice.h"
#include "search/engine.h"
#include "search/root_moves.h"

enum {
    MCTS_MAX_PLY = 48,
};

typedef struct MctsTree MctsTree;

typedef enum VisitKind {
    VISIT_SEARCH,   // search the leaf to the visit's depth
    VISIT_EXPAND,   // guess the value of each of the leaf's moves
    VISIT_BLOCKED,  // other threads hold what is worth visiting: try again
    VISIT_FINISHED, // every move of the root has its final value
} VisitKind;

// Values are for the side to move at the leaf, with mates counted from the root.
typedef struct Visit {
    // Set by the tree.
    VisitKind kind;
    Line path; // from the root to the leaf
    struct MctsNode *leaf;
    int depth;
    Value guess;

    // Set by the worker.
    uint64_t nodes;
    Value value;   // VISIT_SEARCH: exact
    Value bias;    // VISIT_SEARCH: the part of the value that a forced style added
    Line line;     // VISIT_SEARCH: from the leaf on
    bool is_final; // VISIT_SEARCH: the game ends at the leaf, or nothing deeper can be searched
    MoveList moves;
    Value guesses[MAX_MOVES]; // VISIT_EXPAND: one for each of `moves`
} Visit;

typedef struct MctsStatus {
    int depth;           // of the longest line so far, with the search at its end
    bool has_every_move; // each move of the root has a value
    size_t node_count;
    bool is_full; // from here on, leaves are only searched deeper
} MctsStatus;

// NULL if there is not that much memory.
MctsTree *mcts_create(size_t bytes);
void mcts_destroy(MctsTree *tree);

// Empties the tree for a search with these limits, which must outlast it. No thread may be
// visiting.
void mcts_reset(MctsTree *tree, const DeepOptions *options, const SearchLimits *limits);

// Chooses a leaf, along `guide` as far as that goes; it may be NULL. A visit to search or expand
// must be ended, and is dropped if it is not `completed`.
void mcts_begin_visit(MctsTree *tree, const Line *guide, Visit *visit);
void mcts_end_visit(MctsTree *tree, const Visit *visit, bool completed);

MctsStatus mcts_status(MctsTree *tree);

// The best line, or no advice until the tree has every move.
Advice mcts_advice(MctsTree *tree);

// Replaces `roots` by the root's moves, best first. The tree must have every move.
void mcts_rank_moves(MctsTree *tree, RootMoves *roots);

#endif
