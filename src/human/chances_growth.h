// Grows a tree of chances from its leaves, one reply of the opponent at a time.
#ifndef KIBITZ_HUMAN_CHANCES_GROWTH_H
#define KIBITZ_HUMAN_CHANCES_GROWTH_H

#include "human/chances_search.h"

// Every leaf without a value gets one in expected points, or a subtree. The tree must be arranged
// and have the candidates as its first moves; it is left to be arranged again. Sets the error
// chance of each candidate that it gives replies.
bool chances_grow_leaves(ChancesSearcher *searcher, Chances *chances, Tree *tree, Error *error);

// Adds a legal move below a node of `game`'s position. NO_NODE on failure.
int chances_add_move(Tree *tree, int parent, const Game *game, Move move, Error *error);

// Replaces the expected points of the leaves by ranks: 1 for the best, and equal ones share theirs.
bool chances_rank_leaves(Tree *tree, Error *error);

#endif
