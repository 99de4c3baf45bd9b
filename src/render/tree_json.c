#include <stdlib.h>

#include "chess/fen.h"
#include "chess/uci_move.h"
#include "render/json.h"
#include "render/json_build.h"
#include "render/tree.h"

json_t *render_tree_move_json(const Tree *tree, int node) {
    if (node == NO_NODE) {
        return json_null();
    }
    const Move move = tree->nodes[node].move;
    return move == MOVE_NONE
               ? render_json_text(tree_label(tree, node))
               : json_string(uci_move_format(move, position_needs_chess960(&tree->start)).text);
}

static bool put(json_t *object, const char *key, json_t *value) {
    return json_object_set_new(object, key, value) == 0;
}

static json_t *finished(json_t *value, bool is_whole) {
    if (!is_whole) {
        json_decref(value);
    }
    return is_whole ? value : NULL;
}

static bool put_names(json_t *object, const Tree *tree, int index) {
    const bool is_root = index == tree->root;
    if (!tree->is_chess) {
        return is_root || put(object, "move", render_tree_move_json(tree, index));
    }
    if (!is_root && tree->nodes[index].move == MOVE_NONE) {
        return put(object, "label", json_string(tree_label(tree, index)));
    }
    return (is_root || (put(object, "move", render_tree_move_json(tree, index)) &&
                        put(object, "san", json_string(tree_label(tree, index))))) &&
           put(object, "fen", json_string(fen_format(&tree->positions[index]).text));
}

static json_t *node_json(const Tree *tree, int index) {
    const TreeNode *node = &tree->nodes[index];
    const bool is_reply = tree_is_reply(tree, index);
    const bool is_chosen = node->parent != NO_NODE && tree->nodes[node->parent].choice == index;
    json_t *object = json_pack("{si}", "id", index);
    return finished(
        object,
        put_names(object, tree, index) &&
            (!is_reply || put(object, "probability", json_real(node->probability))) &&
            (!is_reply || isnan(node->score) || put(object, "score", json_real(node->score))) &&
            put(object, "value", json_real(node->value)) &&
            (!node->has_evaluation ||
             put(object, "evaluation", render_json_score(node->evaluation))) &&
            (node->games == 0 || put(object, "games", json_integer(node->games))) &&
            (!is_chosen || put(object, "chosen", json_true())) &&
            (node->child_count == 0 ||
             put(object, "turn", json_string(node->turn == TURN_OURS ? "ours" : "theirs"))));
}

static json_t *nested_json(const Tree *tree) {
    json_t *lists[TREE_MAX_NESTED_DEPTH + 1] = {0}; // the children of the open node at each depth
    json_t *root = NULL;
    bool is_whole = true;
    for (int i = 0; is_whole && i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[tree->order[i]];
        json_t *object = node_json(tree, tree->order[i]);
        if (node->depth == 0) {
            root = object;
        } else {
            is_whole = json_array_append_new(lists[node->depth - 1], object) == 0;
        }
        if (is_whole && node->child_count > 0) {
            lists[node->depth] = json_array();
            is_whole = put(object, "children", lists[node->depth]);
        }
    }
    return finished(root, is_whole);
}

static json_t *listed_json(const Tree *tree) {
    json_t *list = json_array();
    bool is_whole = true;
    for (int i = 0; is_whole && i < tree->count; i++) {
        const int parent = tree->nodes[tree->order[i]].parent;
        json_t *object = node_json(tree, tree->order[i]);
        is_whole = json_array_append_new(list, object) == 0 &&
                   (parent == NO_NODE || put(object, "parent", json_integer(parent)));
    }
    return finished(list, is_whole);
}

json_t *render_tree_json(const Tree *tree) {
    json_t *object = json_pack("{si ss}", "version", TREE_FORMAT_VERSION, "goal",
                               tree->goal == TREE_MAXIMIZE ? "maximize" : "minimize");
    return finished(
        object,
        (!tree->is_chess || put(object, "fen", json_string(fen_format(&tree->start).text))) &&
            (tree->rating == 0 || put(object, "rating", json_integer(tree->rating))) &&
            (tree->depth <= TREE_MAX_NESTED_DEPTH ? put(object, "root", nested_json(tree))
                                                  : put(object, "nodes", listed_json(tree))));
}

// From each first move to its number in `values`, or to its own value if that is NULL.
static json_t *values_json(const Tree *tree, const double *values) {
    json_t *object = json_object();
    bool is_whole = true;
    int count = 0;
    FOR_EACH_CHILD(child, tree, tree->root) {
        json_t *name = render_tree_move_json(tree, child);
        const double value = values ? values[count++] : tree->nodes[child].value;
        is_whole = is_whole && put(object, json_string_value(name), json_real(value));
        json_decref(name);
    }
    return finished(object, is_whole);
}

static json_t *strategy_json(const Tree *tree) {
    json_t *steps = json_array();
    for (int i = 0; i < tree->count; i++) {
        const int index = tree->order[i];
        const TreeNode *node = &tree->nodes[index];
        if (node->is_in_strategy && node->choice != NO_NODE) {
            json_t *step =
                json_pack("{si si so so sf sf}", "node", index, "depth", node->depth, "after",
                          render_tree_move_json(tree, index == tree->root ? NO_NODE : index),
                          "move", render_tree_move_json(tree, node->choice), "reach", node->reach,
                          "value", node->value);
            steps = render_json_append(steps, step);
        }
    }
    return steps;
}

static json_t *cases_json(const Tree *tree, const Sensitivity *sensitivity) {
    json_t *cases = json_array();
    for (int i = 0; i < TREE_SHIFT_COUNT; i++) {
        const ShiftedCase *shifted = &sensitivity->cases[i];
        json_t *object = json_pack("{si so so}", "shift", shifted->shift, "best",
                                   render_tree_move_json(tree, shifted->best), "worst_case",
                                   values_json(tree, shifted->worst_case));
        cases = render_json_append(cases, object);
    }
    return cases;
}

bool render_solution_fields(json_t *result, const Tree *tree, const Sensitivity *sensitivity) {
    return put(result, "strategy", strategy_json(tree)) &&
           put(result, "sensitivity", cases_json(tree, sensitivity)) &&
           put(result, "smallest_shift",
               sensitivity->rival == NO_NODE
                   ? json_null()
                   : json_pack("{sf so}", "shift", sensitivity->smallest_shift, "best",
                               render_tree_move_json(tree, sensitivity->rival))) &&
           put(result, "tree", render_tree_json(tree));
}

json_t *render_solution_json(const Tree *tree, const Sensitivity *sensitivity) {
    const TreeNode *root = &tree->nodes[tree->root];
    json_t *result = render_json_result();
    return finished(result, put(result, "best", render_tree_move_json(tree, root->choice)) &&
                                put(result, "value", json_real(root->value)) &&
                                put(result, "expected", values_json(tree, NULL)) &&
                                render_solution_fields(result, tree, sensitivity));
}
