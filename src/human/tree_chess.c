#include "human/tree_chess.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "chess/san.h"
#include "chess/typed_move.h"

static bool bind_node(Tree *tree, int index, Error *error) {
    TreeNode *node = &tree->nodes[index];
    const Position *before = &tree->positions[node->parent];
    if (tree_is_reply(tree, index) && strcasecmp(tree_label(tree, index), TREE_OTHERS) == 0) {
        tree->positions[index] = *before;
        tree_set_label(tree, index, TREE_OTHERS);
        return node->child_count == 0 ||
               tree_refuse(tree, index, error, "bad_tree", "no move can follow unnamed replies");
    }
    Error fault;
    node->move = typed_move_parse(before, tree_label(tree, index), &fault);
    if (node->move == MOVE_NONE) {
        return tree_refuse(tree, index, error, fault.code, "%s", fault.message);
    }
    position_play(before, node->move, &tree->positions[index]);
    tree_set_label(tree, index, san_format(before, node->move).text);
    return true;
}

bool tree_bind_moves(Tree *tree, Error *error) {
    free(tree->positions);
    tree->positions = calloc((size_t)tree->count, sizeof *tree->positions);
    if (!tree->positions) {
        return error_out_of_memory(error);
    }
    tree->is_chess = true;
    tree->positions[tree->root] = tree->start;
    for (int i = 0; i < tree->count; i++) {
        const int node = tree->order[i];
        if (tree->nodes[node].turn != (tree->nodes[node].depth % 2 ? TURN_THEIRS : TURN_OURS)) {
            return tree_refuse(tree, node, error, "bad_tree",
                               "in a chess tree we move first, and the players alternate");
        }
        if (node != tree->root && !bind_node(tree, node, error)) {
            return false;
        }
    }
    return !tree->labels.failed || error_out_of_memory(error);
}

Line tree_line(const Tree *tree, int node) {
    Line line = {0};
    for (; node != tree->root; node = tree->nodes[node].parent) {
        const int depth = tree->nodes[node].depth;
        if (depth <= MAX_LINE_LENGTH && tree->nodes[node].move != MOVE_NONE) {
            line.moves[depth - 1] = tree->nodes[node].move;
            line.length = line.length > depth ? line.length : depth;
        }
    }
    return line;
}

char tree_path_separator(const char *path) {
    return strchr(path, '>') ? '>' : ' ';
}

char *tree_path_next(char **path, char separator) {
    const char ends[] = {separator, '\0'};
    const char gaps[] = {separator, ' ', '\0'};
    char *name = *path + strspn(*path, gaps);
    size_t length = strcspn(name, ends);
    if (length == 0) {
        return NULL;
    }
    *path = name + length + (name[length] != '\0');
    while (name[length - 1] == ' ') {
        length--;
    }
    name[length] = '\0';
    return name;
}

int tree_find_child(const Tree *tree, int node, const char *name, Error *error) {
    Error ignored;
    const Move move =
        tree->positions ? typed_move_parse(&tree->positions[node], name, &ignored) : MOVE_NONE;
    FOR_EACH_CHILD(child, tree, node) {
        if (strcmp(tree_label(tree, child), name) == 0 ||
            (move != MOVE_NONE && tree->nodes[child].move == move)) {
            return child;
        }
    }
    tree_refuse(tree, node, error, "unknown_node", "the tree has no move '%.64s' from here", name);
    return NO_NODE;
}
