#include "human/tree_odds.h"

enum {
    MAX_SUM_NOTES = 10,
};

static const double ROUNDING = 1e-6;

typedef struct Settler {
    Tree *tree;
    OddsRule rule;
    Buffer *notes;
    int mended_count;
} Settler;

void tree_apply_softmax(Tree *tree, int node, double scale) {
    double highest = -INFINITY;
    FOR_EACH_CHILD(reply, tree, node) {
        highest = fmax(highest, tree->nodes[reply].score);
    }
    double sum = 0;
    FOR_EACH_CHILD(reply, tree, node) {
        tree->nodes[reply].probability = exp(scale * (tree->nodes[reply].score - highest));
        sum += tree->nodes[reply].probability;
    }
    FOR_EACH_CHILD(reply, tree, node) {
        tree->nodes[reply].probability /= sum;
    }
}

static double fraction_of(const TreeNode *reply, bool bare_is_percent) {
    return bare_is_percent && !reply->is_percentage ? reply->probability / 100 : reply->probability;
}

static double sum_at(const Tree *tree, int node, bool bare_is_percent) {
    double sum = 0;
    FOR_EACH_CHILD(reply, tree, node) {
        sum += fraction_of(&tree->nodes[reply], bare_is_percent);
    }
    return sum;
}

static void note_mended_sum(Settler *settler, int node, double sum) {
    if (settler->notes && ++settler->mended_count <= MAX_SUM_NOTES) {
        buffer_append_text(settler->notes, "at ");
        tree_append_place(settler->tree, node, settler->notes);
        buffer_printf(settler->notes, " the probabilities sum to %.6g%%; normalised to 100%%\n",
                      100 * sum);
    }
}

static bool normalise(Settler *settler, int node, Error *error) {
    Tree *tree = settler->tree;
    FOR_EACH_CHILD(reply, tree, node) {
        if (tree->nodes[reply].probability < 0) {
            return tree_refuse(tree, reply, error, "bad_probability",
                               "a probability cannot be negative");
        }
    }
    // Nothing written in fractions comes to ten, and hardly anything in percentages to less.
    const bool bare_is_percent =
        sum_at(tree, node, false) >= 10 || fabs(sum_at(tree, node, true) - 1) < ROUNDING;
    const double sum = sum_at(tree, node, bare_is_percent);
    if (fabs(sum - 1) > TREE_SUM_TOLERANCE / 100.0 + ROUNDING) {
        return tree_refuse(tree, node, error, "bad_probability",
                           "the probabilities of the replies sum to %.6g%%, not 100%%", 100 * sum);
    }
    if (fabs(sum - 1) > ROUNDING) {
        note_mended_sum(settler, node, sum);
    }
    FOR_EACH_CHILD(reply, tree, node) {
        tree->nodes[reply].probability = fraction_of(&tree->nodes[reply], bare_is_percent) / sum;
    }
    return true;
}

static bool settle_replies(Settler *settler, int node, Error *error) {
    Tree *tree = settler->tree;
    int given_count = 0;
    int without_probability = NO_NODE;
    int without_score = NO_NODE;
    FOR_EACH_CHILD(reply, tree, node) {
        const bool is_given = !isnan(tree->nodes[reply].probability);
        given_count += is_given;
        if (!is_given && without_probability == NO_NODE) {
            without_probability = reply;
        }
        if (isnan(tree->nodes[reply].score) && without_score == NO_NODE) {
            without_score = reply;
        }
    }
    if (given_count > 0 && !settler->rule.from_scores) {
        return without_probability == NO_NODE
                   ? normalise(settler, node, error)
                   : tree_refuse(tree, without_probability, error, "bad_probability",
                                 "this reply has no probability, though others beside it have");
    }
    if (tree->nodes[node].child_count == 1) {
        tree->nodes[tree->nodes[node].first_child].probability = 1;
    } else if (without_score == NO_NODE) {
        tree_apply_softmax(tree, node, settler->rule.scale);
    } else {
        return tree_refuse(tree, without_score, error, "bad_probability", "this reply has %s",
                           given_count > 0 ? "no score" : "neither a probability nor a score");
    }
    return true;
}

// People write 100% beside a move of ours, which does no harm. Any other number means that they
// take the node for the opponent's.
static bool settle_our_moves(Tree *tree, int node, Error *error) {
    FOR_EACH_CHILD(child, tree, node) {
        TreeNode *move = &tree->nodes[child];
        if (!isnan(move->probability) && move->probability != 1 && fraction_of(move, true) != 1) {
            return tree_refuse(tree, child, error, "bad_probability",
                               "this move is ours to choose, so it has no probability; if it is "
                               "the opponent's, give the node before it the turn 'theirs'");
        }
        move->probability = NAN;
    }
    return true;
}

bool tree_settle_odds(Tree *tree, OddsRule rule, Buffer *notes, Error *error) {
    Settler settler = {.tree = tree, .rule = rule, .notes = notes};
    for (int i = 0; i < tree->count; i++) {
        const int node = tree->order[i];
        if (tree->nodes[node].child_count > 0 &&
            !(tree->nodes[node].turn == TURN_THEIRS ? settle_replies(&settler, node, error)
                                                    : settle_our_moves(tree, node, error))) {
            return false;
        }
    }
    if (settler.mended_count > MAX_SUM_NOTES) {
        buffer_printf(notes, "the probabilities were normalised at %d more nodes\n",
                      settler.mended_count - MAX_SUM_NOTES);
    }
    return true;
}

bool tree_set_probability(Tree *tree, int reply, double probability, Error *error) {
    if (!tree_is_reply(tree, reply)) {
        return tree_refuse(tree, reply, error, "bad_probability",
                           "only a reply of the opponent has a probability");
    }
    if (!(probability >= 0 && probability <= 1)) {
        return tree_refuse(tree, reply, error, "bad_probability",
                           "a probability lies between 0 and 1, or 0%% and 100%%");
    }
    const int parent = tree->nodes[reply].parent;
    const int sibling_count = tree->nodes[parent].child_count - 1;
    if (sibling_count == 0 && probability != 1) {
        return tree_refuse(tree, reply, error, "bad_probability",
                           "this is the only reply, so no other can take the rest");
    }
    tree->nodes[reply].probability = 0;
    const double others = sum_at(tree, parent, false);
    FOR_EACH_CHILD(sibling, tree, parent) {
        double *share = &tree->nodes[sibling].probability;
        if (sibling != reply) {
            *share = (1 - probability) * (others > 0 ? *share / others : 1.0 / sibling_count);
        }
    }
    tree->nodes[reply].probability = probability;
    return true;
}
