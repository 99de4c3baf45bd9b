#include "human/tree_links.h"

bool tree_links_add(TreeLinks *links, const Tree *tree, int node, const char *id,
                    const char *parent_id, Error *error) {
    if (!links->node_of_id) {
        *links = (TreeLinks){json_object(), json_array()};
    }
    const bool is_taken = json_object_get(links->node_of_id, id) != NULL;
    if (id[0] == '\0' || is_taken) {
        error_set(error, "bad_tree",
                  is_taken ? "two nodes have the id '%.40s'" : "'%.40s' has no id",
                  is_taken ? id : tree_label(tree, node));
        error->line = tree->nodes[node].line;
        return false;
    }
    return (json_object_set_new_nocheck(links->node_of_id, id, json_integer(node)) == 0 &&
            json_array_append_new(links->parent_ids, json_string_nocheck(parent_id)) == 0) ||
           error_out_of_memory(error);
}

static const char *parent_id_of(const TreeLinks *links, int node) {
    return json_string_value(json_array_get(links->parent_ids, (size_t)node));
}

bool tree_links_join(const TreeLinks *links, Tree *tree, Error *error) {
    const int count = tree->count;
    int top_count = 0;
    for (int node = 0; node < count; node++) {
        if (parent_id_of(links, node)[0] == '\0') {
            tree->root = node;
            top_count++;
        }
    }
    if (top_count != 1) {
        tree->root = tree_add(tree, NO_NODE, "", error);
    }
    for (int node = 0; node < count && tree->root != NO_NODE; node++) {
        const char *parent_id = parent_id_of(links, node);
        const json_t *parent = json_object_get(links->node_of_id, parent_id);
        if (parent_id[0] != '\0' && !parent) {
            return tree_refuse(tree, node, error, "bad_tree",
                               "its parent '%.40s' is not the id of any node", parent_id);
        }
        if (node != tree->root) {
            tree_attach(tree, parent ? (int)json_integer_value(parent) : tree->root, node);
        }
    }
    return tree->root != NO_NODE;
}

void tree_links_free(TreeLinks *links) {
    json_decref(links->node_of_id);
    json_decref(links->parent_ids);
    *links = (TreeLinks){0};
}
