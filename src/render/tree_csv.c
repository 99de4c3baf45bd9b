// A chess tree for a spreadsheet: a row for each node. It holds only moves and numbers, so no cell
// can be taken for a formula.
#include "chess/fen.h"
#include "render/tree.h"

static void append_number(Buffer *csv, double number, bool is_shown) {
    buffer_append_char(csv, ',');
    if (is_shown) {
        buffer_printf(csv, "%.10g", number);
    }
}

bool render_tree_csv(Buffer *csv, const Tree *tree, Error *error) {
    if (!tree->is_chess || tree->depth > TREE_MAX_NESTED_DEPTH) {
        return error_set(error, "cannot_export",
                         "only a chess tree, with a FEN and at most %d plies, is exported as CSV",
                         TREE_MAX_NESTED_DEPTH);
    }
    buffer_printf(csv, "path,probability,score,%s,fen,rating,version\r\n",
                  tree->goal == TREE_MINIMIZE ? "rank" : "value");
    int path[TREE_MAX_NESTED_DEPTH + 1] = {0};
    for (int i = 1; i < tree->count; i++) {
        const TreeNode *node = &tree->nodes[tree->order[i]];
        const bool is_reply = tree_is_reply(tree, tree->order[i]);
        path[node->depth] = tree->order[i];
        for (int depth = 1; depth <= node->depth; depth++) {
            buffer_printf(csv, "%s%s", depth > 1 ? " " : "", tree_label(tree, path[depth]));
        }
        append_number(csv, node->probability, is_reply);
        append_number(csv, node->score, is_reply && !isnan(node->score));
        append_number(csv, node->value, node->child_count == 0);
        // Beside every first move, so that any of them can be deleted.
        const bool has_heading = node->depth == 1;
        buffer_printf(csv, ",%s", has_heading ? fen_format(&tree->start).text : "");
        append_number(csv, tree->rating, has_heading && tree->rating > 0);
        append_number(csv, TREE_FORMAT_VERSION, has_heading);
        buffer_append_text(csv, "\r\n");
    }
    return true;
}
