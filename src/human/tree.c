#include "human/tree.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    FIRST_CAPACITY = 64,
    PLACE_MOVES = 6,       // a longer path is named by its end
    PLACE_LABEL_SIZE = 40, // so that a message has room for its cause
};

void tree_free(Tree *tree) {
    free(tree->nodes);
    free(tree->order);
    free(tree->positions);
    buffer_free(&tree->labels);
    *tree = (Tree){0};
}

static bool make_room(Tree *tree, Error *error) {
    if (tree->count == TREE_MAX_NODES) {
        return error_set(error, "limit_exceeded", "a tree may have at most %d nodes",
                         TREE_MAX_NODES);
    }
    if (tree->count == tree->capacity) {
        const int capacity = tree->capacity > 0 ? 2 * tree->capacity : FIRST_CAPACITY;
        TreeNode *nodes = realloc(tree->nodes, (size_t)capacity * sizeof *nodes);
        if (!nodes) {
            return error_out_of_memory(error);
        }
        tree->nodes = nodes;
        tree->capacity = capacity;
    }
    return true;
}

int tree_add(Tree *tree, int parent, const char *label, Error *error) {
    if (strlen(label) > TREE_MAX_LABEL) {
        error_set(error, "limit_exceeded", "the name of a move may have at most %d bytes",
                  TREE_MAX_LABEL);
        return NO_NODE;
    }
    if (!make_room(tree, error)) {
        return NO_NODE;
    }
    const int node = tree->count++;
    tree->nodes[node] = (TreeNode){
        .probability = NAN,
        .score = NAN,
        .value = NAN,
        .move = MOVE_NONE,
        .parent = NO_NODE,
        .first_child = NO_NODE,
        .last_child = NO_NODE,
        .next_sibling = NO_NODE,
        .choice = NO_NODE,
    };
    tree_set_label(tree, node, label);
    if (tree->labels.failed) {
        error_out_of_memory(error);
        return NO_NODE;
    }
    if (parent != NO_NODE) {
        tree_attach(tree, parent, node);
    }
    return node;
}

void tree_attach(Tree *tree, int parent, int child) {
    TreeNode *above = &tree->nodes[parent];
    if (above->last_child == NO_NODE) {
        above->first_child = child;
    } else {
        tree->nodes[above->last_child].next_sibling = child;
    }
    above->last_child = child;
    above->child_count++;
    tree->nodes[child].parent = parent;
}

const char *tree_label(const Tree *tree, int node) {
    return tree->labels.failed ? "" : tree->labels.data + tree->nodes[node].label;
}

void tree_set_label(Tree *tree, int node, const char *label) {
    tree->nodes[node].label = tree->labels.length;
    buffer_append(&tree->labels, label, strlen(label) + 1);
}

static void append_short_label(const Tree *tree, int node, Buffer *text) {
    char label[PLACE_LABEL_SIZE];
    utf8_copy_printable(label, sizeof label, tree_label(tree, node),
                        strlen(tree_label(tree, node)));
    buffer_append_text(text, label);
}

void tree_append_place(const Tree *tree, int node, Buffer *text) {
    if (node == tree->root) {
        buffer_append_text(text, "the root");
        return;
    }
    int path[PLACE_MOVES];
    int length = 0;
    for (; node != NO_NODE && node != tree->root && length < PLACE_MOVES; length++) {
        path[length] = node;
        node = tree->nodes[node].parent;
    }
    buffer_append_text(text, node == NO_NODE || node == tree->root ? "'" : "'... > ");
    while (length > 0) {
        append_short_label(tree, path[--length], text);
        buffer_append_text(text, length > 0 ? " > " : "'");
    }
}

bool tree_refuse(const Tree *tree, int node, Error *error, const char *code, const char *format,
                 ...) {
    char cause[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    Buffer place = {0};
    tree_append_place(tree, node, &place);
    error_set(error, code, "at %s: %s", buffer_text(&place), cause);
    buffer_free(&place);
    if (error) {
        const char *label = tree_label(tree, node);
        error->line = tree->nodes[node].line;
        utf8_copy_printable(error->token, sizeof error->token, label, strlen(label));
    }
    return false;
}

// The node that follows in depth-first order, or NO_NODE.
static int next_in_order(const Tree *tree, int node) {
    if (tree->nodes[node].first_child != NO_NODE) {
        return tree->nodes[node].first_child;
    }
    while (node != NO_NODE && tree->nodes[node].next_sibling == NO_NODE) {
        node = tree->nodes[node].parent;
    }
    return node == NO_NODE ? NO_NODE : tree->nodes[node].next_sibling;
}

static void place_below_parent(Tree *tree, int index) {
    TreeNode *node = &tree->nodes[index];
    const TreeNode *parent = node->parent == NO_NODE ? NULL : &tree->nodes[node->parent];
    node->depth = parent ? parent->depth + 1 : 0;
    if (node->turn == TURN_UNSTATED) {
        node->turn = parent && parent->turn == TURN_OURS ? TURN_THEIRS : TURN_OURS;
    }
    tree->depth = node->depth > tree->depth ? node->depth : tree->depth;
}

bool tree_arrange(Tree *tree, Error *error) {
    if (tree->count == 0) {
        return error_set(error, "bad_tree", "the tree has no moves");
    }
    free(tree->order);
    tree->order = calloc((size_t)tree->count, sizeof *tree->order);
    if (!tree->order) {
        return error_out_of_memory(error);
    }
    for (int node = 0; node < tree->count; node++) {
        tree->nodes[node].depth = -1;
    }
    int placed = 0;
    for (int node = tree->root; node != NO_NODE; node = next_in_order(tree, node)) {
        place_below_parent(tree, node);
        tree->order[placed++] = node;
    }
    for (int node = 0; node < tree->count; node++) {
        if (tree->nodes[node].depth < 0) {
            return tree_refuse(tree, node, error, "bad_tree",
                               "its parents go round in a circle and never reach the root");
        }
    }
    return tree->count > 1 || error_set(error, "bad_tree", "the tree has no moves");
}

static bool check_children(const Tree *tree, int node, json_t *seen, Error *error) {
    FOR_EACH_CHILD(child, tree, node) {
        const char *label = tree_label(tree, child);
        if (label[0] == '\0') {
            tree_refuse(tree, node, error, "bad_tree", "a move from here has no name");
            error->line = tree->nodes[child].line;
            return false;
        }
        if (json_object_get(seen, label)) {
            return tree_refuse(tree, child, error, "bad_tree", "this move is listed twice");
        }
        if (json_object_set_new_nocheck(seen, label, json_true()) != 0) {
            return error_out_of_memory(error);
        }
    }
    return true;
}

static const char *leaf_word(const Tree *tree) {
    return tree->goal == TREE_MINIMIZE ? "rank" : "value";
}

bool tree_check_shape(const Tree *tree, Error *error) {
    bool sound = true;
    for (int i = 0; sound && i < tree->count; i++) {
        const int node = tree->order[i];
        if (tree->nodes[node].child_count == 0) {
            continue;
        }
        if (tree->nodes[node].must_be_leaf) {
            return tree_refuse(tree, node, error, "bad_tree",
                               "it has both a %s and further moves; only a leaf has a %s",
                               leaf_word(tree), leaf_word(tree));
        }
        json_t *seen = json_object();
        sound = check_children(tree, node, seen, error);
        json_decref(seen);
    }
    return sound;
}

bool tree_check_leaves(const Tree *tree, Error *error) {
    for (int i = 0; i < tree->count; i++) {
        const int node = tree->order[i];
        if (tree->nodes[node].child_count == 0 && isnan(tree->nodes[node].value)) {
            return tree_refuse(tree, node, error, "bad_tree", "this leaf has no %s",
                               leaf_word(tree));
        }
    }
    return true;
}
