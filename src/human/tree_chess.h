// Trees whose labels are chess moves from a known position, and paths that name a node in any tree.
#ifndef KIBITZ_HUMAN_TREE_CHESS_H
#define KIBITZ_HUMAN_TREE_CHESS_H

#include "human/tree.h"

// The label of the one leaf that stands for all the replies that are not listed.
#define TREE_OTHERS "others"

// Reads each label of an arranged tree as a legal move from `tree->start`, in SAN or UCI. Sets the
// nodes' moves and positions, and respells the labels in SAN.
bool tree_bind_moves(Tree *tree, Error *error);

// The moves from the root to a node of a bound tree, as far as a Line holds them.
Line tree_line(const Tree *tree, int node);

// Cuts the next name off a path, in place; NULL after the last. `separator` is that of the whole
// path: '>' if it has one, and otherwise a space.
char *tree_path_next(char **path, char separator);
char tree_path_separator(const char *path);

// The child of that name, which in a bound tree may be any spelling of its move. NO_NODE, with an
// error, if there is none.
int tree_find_child(const Tree *tree, int node, const char *name, Error *error);

#endif
