// The best strategy in a tree, by backward induction, and how much it depends on the probabilities.
//
// A shift of so many points lets every probability in the tree rise or fall by that much, as long
// as it stays between 0 and 1 and those of each node still sum to 1. Our later choices adapt.
#ifndef KIBITZ_HUMAN_TREE_SOLVE_H
#define KIBITZ_HUMAN_TREE_SOLVE_H

#include "human/tree.h"

enum {
    TREE_SHIFT_COUNT = 4,
    TREE_SHIFT_STEP = 5, // percentage points
};

typedef struct ShiftedCase {
    int shift;          // percentage points
    int best;           // the move with the best worst case; NO_NODE if the opponent begins
    double *worst_case; // for each child of the root, in order
} ShiftedCase;

typedef struct Sensitivity {
    ShiftedCase cases[TREE_SHIFT_COUNT];
    int rival;             // the first move that a shift can make better than the best, or NO_NODE
    double smallest_shift; // that it takes, in percentage points
} Sensitivity;

// Sets each node's value, choice and reach. The tree must have its probabilities settled and a
// value at each leaf. Of equal moves the first is chosen.
void tree_solve(Tree *tree);

// The tree must be solved. Call sensitivity_free() either way.
bool tree_sensitivity(const Tree *tree, Sensitivity *sensitivity, Error *error);
void sensitivity_free(Sensitivity *sensitivity);

#endif
