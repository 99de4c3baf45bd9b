// For the readers of trees: nodes that name their parents, in any order.
#ifndef KIBITZ_HUMAN_TREE_LINKS_H
#define KIBITZ_HUMAN_TREE_LINKS_H

#include <jansson.h>

#include "human/tree.h"

// `TreeLinks links = {0}` is ready for use.
typedef struct TreeLinks {
    json_t *node_of_id;
    json_t *parent_ids; // of each node in turn
} TreeLinks;

// For each node of the tree in turn. `parent_id` is "" at the top.
bool tree_links_add(TreeLinks *links, const Tree *tree, int node, const char *id,
                    const char *parent_id, Error *error);

// A single node at the top is the root; several are the root's moves.
bool tree_links_join(const TreeLinks *links, Tree *tree, Error *error);
void tree_links_free(TreeLinks *links);

#endif
