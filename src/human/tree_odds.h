// The probabilities of the opponent's replies in an arranged tree: checking, deriving and editing.
#ifndef KIBITZ_HUMAN_TREE_ODDS_H
#define KIBITZ_HUMAN_TREE_ODDS_H

#include "human/tree.h"

enum {
    TREE_SUM_TOLERANCE = 3, // percentage points: what rounding a handful of replies can explain
};

typedef struct OddsRule {
    double scale;     // A in exp(A * score)
    bool from_scores; // even where probabilities are given
} OddsRule;

// Leaves every reply with a probability, and those of one node with a sum of 1. Numbers without a
// percent sign are fractions, or percentages if that is how they add up. A sum that is slightly
// off is mended, with a line in `notes`; any other is refused.
bool tree_settle_odds(Tree *tree, OddsRule rule, Buffer *notes, Error *error);

// Gives the replies at `node`, which all have scores, the probabilities of the paper's softmax.
void tree_apply_softmax(Tree *tree, int node, double scale);

// Sets one reply's probability in a settled tree. Its siblings share the rest as they did before.
bool tree_set_probability(Tree *tree, int reply, double probability, Error *error);

#endif
