#include "human/tree_solve.h"

#include <stdlib.h>

enum {
    BISECTION_STEPS = 24, // finer than SHIFT_PRECISION
};

static const double SHIFT_PRECISION = 1e-4; // percentage points
static const double TIE_TOLERANCE = 1e-12;

// Sums in another order differ in their last bits, which must not break a tie.
static bool exceeds(double gain, double other) {
    return gain - other > TIE_TOLERANCE * fmax(1, fmax(fabs(gain), fabs(other)));
}

static void back_up(Tree *tree, int index) {
    TreeNode *node = &tree->nodes[index];
    const double sense = tree_sense(tree);
    node->choice = NO_NODE;
    if (node->child_count == 0) {
        return;
    }
    node->value = 0;
    FOR_EACH_CHILD(child, tree, index) {
        const double value = tree->nodes[child].value;
        if (node->turn == TURN_THEIRS) {
            node->value += tree->nodes[child].probability * value;
        } else if (node->choice == NO_NODE || exceeds(sense * value, sense * node->value)) {
            node->choice = child;
            node->value = value;
        }
    }
}

static void follow_strategy(Tree *tree, int index) {
    TreeNode *node = &tree->nodes[index];
    if (node->parent == NO_NODE) {
        node->reach = 1;
        node->is_in_strategy = true;
        return;
    }
    const TreeNode *parent = &tree->nodes[node->parent];
    const bool is_reply = parent->turn == TURN_THEIRS;
    node->is_in_strategy = parent->is_in_strategy && (is_reply || parent->choice == index);
    node->reach = node->is_in_strategy ? parent->reach * (is_reply ? node->probability : 1) : 0;
}

void tree_solve(Tree *tree) {
    for (int i = tree->count - 1; i >= 0; i--) {
        back_up(tree, tree->order[i]);
    }
    for (int i = 0; i < tree->count; i++) {
        follow_strategy(tree, tree->order[i]);
    }
}

typedef struct Outcome {
    double gain;
    double probability;
} Outcome;

// Gains are values turned so that more is better.
typedef struct Shifter {
    const Tree *tree;
    double *gains;     // for each node
    Outcome *outcomes; // room for the replies of one node
} Shifter;

typedef enum Luck {
    LUCK_WORST = 1,
    LUCK_BEST = -1,
} Luck;

static int compare_outcomes(const void *first, const void *second) {
    const double a = ((const Outcome *)first)->gain;
    const double b = ((const Outcome *)second)->gain;
    return (a > b) - (a < b);
}

// Every reply gives up all that it may, and what is freed fills the most extreme ones first.
static double shifted_mean(const Shifter *shifter, int node, double shift, Luck luck) {
    const Tree *tree = shifter->tree;
    size_t count = 0;
    double freed = 0;
    FOR_EACH_CHILD(reply, tree, node) {
        const double probability = tree->nodes[reply].probability;
        shifter->outcomes[count++] = (Outcome){luck * shifter->gains[reply], probability};
        freed += fmin(probability, shift);
    }
    qsort(shifter->outcomes, count, sizeof *shifter->outcomes, compare_outcomes);
    double mean = 0;
    for (size_t i = 0; i < count; i++) {
        const Outcome outcome = shifter->outcomes[i];
        const double given_up = fmin(outcome.probability, shift);
        const double taken = fmin(freed, given_up + shift);
        freed -= taken;
        mean += (outcome.probability - given_up + taken) * outcome.gain;
    }
    return luck * mean;
}

static double shifted_gain(const Shifter *shifter, int index, double shift, Luck luck) {
    const Tree *tree = shifter->tree;
    const TreeNode *node = &tree->nodes[index];
    if (node->child_count == 0) {
        return tree_sense(tree) * node->value;
    }
    if (node->turn == TURN_THEIRS) {
        return shifted_mean(shifter, index, shift, luck);
    }
    double best = -INFINITY;
    FOR_EACH_CHILD(child, tree, index) {
        best = fmax(best, shifter->gains[child]);
    }
    return best;
}

// The move `unlucky` gets its worst case and the others their best; NO_NODE gives all their worst.
static void shift_tree(const Shifter *shifter, double shift, int unlucky) {
    const Tree *tree = shifter->tree;
    // Backwards, the subtrees of the root's children come last to first, each ending on its top.
    int end = tree->count;
    for (int top = tree->count - 1; top > 0; top--) {
        if (tree->nodes[tree->order[top]].depth != 1) {
            continue;
        }
        const Luck luck =
            unlucky == NO_NODE || unlucky == tree->order[top] ? LUCK_WORST : LUCK_BEST;
        for (int i = end - 1; i >= top; i--) {
            shifter->gains[tree->order[i]] = shifted_gain(shifter, tree->order[i], shift, luck);
        }
        end = top;
    }
}

// The root's child with the highest gain; `favourite` unless another exceeds it.
static int leader(const Shifter *shifter, int favourite) {
    int best = favourite;
    FOR_EACH_CHILD(move, shifter->tree, shifter->tree->root) {
        if (exceeds(shifter->gains[move], shifter->gains[best])) {
            best = move;
        }
    }
    return best;
}

static bool fill_case(const Shifter *shifter, int shift, ShiftedCase *result) {
    const Tree *tree = shifter->tree;
    const TreeNode *root = &tree->nodes[tree->root];
    result->shift = shift;
    result->worst_case = calloc((size_t)root->child_count, sizeof *result->worst_case);
    if (!result->worst_case) {
        return false;
    }
    shift_tree(shifter, shift / 100.0, NO_NODE);
    result->best = root->choice == NO_NODE ? NO_NODE : leader(shifter, root->choice);
    int count = 0;
    FOR_EACH_CHILD(move, tree, tree->root) {
        result->worst_case[count++] = tree_sense(tree) * shifter->gains[move];
    }
    return true;
}

static int rival_at(const Shifter *shifter, double shift, int best) {
    shift_tree(shifter, shift, best);
    const int ahead = leader(shifter, best);
    return ahead == best ? NO_NODE : ahead;
}

static void find_smallest_shift(const Shifter *shifter, int best, Sensitivity *sensitivity) {
    double holds = 0;
    double changes = 1;
    sensitivity->rival = rival_at(shifter, changes, best);
    if (sensitivity->rival == NO_NODE) {
        return;
    }
    for (int step = 0; step < BISECTION_STEPS; step++) {
        const double shift = (holds + changes) / 2;
        const int rival = rival_at(shifter, shift, best);
        if (rival == NO_NODE) {
            holds = shift;
        } else {
            changes = shift;
            sensitivity->rival = rival;
        }
    }
    sensitivity->smallest_shift = round(100 * changes / SHIFT_PRECISION) * SHIFT_PRECISION;
}

bool tree_sensitivity(const Tree *tree, Sensitivity *sensitivity, Error *error) {
    *sensitivity = (Sensitivity){.rival = NO_NODE};
    const Shifter shifter = {
        .tree = tree,
        .gains = calloc((size_t)tree->count, sizeof *shifter.gains),
        .outcomes = calloc((size_t)tree->count, sizeof *shifter.outcomes),
    };
    bool done = shifter.gains && shifter.outcomes;
    for (int i = 0; done && i < TREE_SHIFT_COUNT; i++) {
        done = fill_case(&shifter, (i + 1) * TREE_SHIFT_STEP, &sensitivity->cases[i]);
    }
    if (done && tree->nodes[tree->root].choice != NO_NODE) {
        find_smallest_shift(&shifter, tree->nodes[tree->root].choice, sensitivity);
    }
    free(shifter.gains);
    free(shifter.outcomes);
    return done || error_out_of_memory(error);
}

void sensitivity_free(Sensitivity *sensitivity) {
    for (int i = 0; i < TREE_SHIFT_COUNT; i++) {
        free(sensitivity->cases[i].worst_case);
        sensitivity->cases[i].worst_case = NULL;
    }
}
