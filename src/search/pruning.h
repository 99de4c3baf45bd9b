// Where the search saves effort: nodes that it answers without their moves, and moves that it
// skips or searches less deeply.
#ifndef KIBITZ_SEARCH_PRUNING_H
#define KIBITZ_SEARCH_PRUNING_H

#include "search/move_picker.h"
#include "search/node.h"

// A value for the node if a cheap test makes the full search needless, otherwise VALUE_NONE.
// Only for null-window nodes that are not in check.
Value prune_node(const Node *node);

// Whether to skip the move. It may also tell the picker to skip the remaining quiet moves.
bool prune_move(const Node *node, MovePicker *picker, Move move, int history);

// By how many plies to reduce the move that has just been played from the node. May be negative.
int late_move_reduction(const Node *node, int history);

#endif
