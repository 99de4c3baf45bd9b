#include "search/mcts.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "search/mcts_node.h"

enum {
    PERCENT = 100,
    // An expansion needs its moves, and one node for the move that its search liked best.
    EXPANSION_BYTES = MAX_MOVES * sizeof(MctsEdge) + sizeof(MctsNode),
    SINGLE_STRATEGY = 10,
    MAX_GUESS = VALUE_EVALUATION_LIMIT / 2,
};

struct MctsTree {
    Mutex mutex;
    char *memory;
    size_t size;
    size_t used;
    size_t promised; // to expansions under way
    size_t node_count;
    MctsNode *root;
    int strategy;
    int min_visits;
    int line_count;
    const RootHints *hints;
    int turn; // counts visits, so that each of the wanted lines has its turn
    int depth;
    Random random;
};

MctsTree *mcts_create(size_t bytes) {
    MctsTree *tree = calloc(1, sizeof *tree);
    char *memory = memory_map(bytes);
    if (tree == NULL || memory == NULL) {
        memory_unmap(memory, bytes);
        free(tree);
        return NULL;
    }
    mutex_init(&tree->mutex);
    tree->memory = memory;
    tree->size = bytes;
    return tree;
}

void mcts_destroy(MctsTree *tree) {
    if (tree != NULL) {
        mutex_destroy(&tree->mutex);
        memory_unmap(tree->memory, tree->size);
        free(tree);
    }
}

static bool has_room(const MctsTree *tree, size_t bytes) {
    return tree->used + tree->promised + bytes <= tree->size;
}

// Expansions stop at half of the memory. The rest is for opening the moves that they listed.
static bool may_grow(const MctsTree *tree) {
    return has_room(tree, tree->size / 2 + EXPANSION_BYTES);
}

static void *allocate(MctsTree *tree, size_t bytes) {
    void *block = tree->memory + tree->used;
    tree->used += bytes;
    return block;
}

static MctsNode *add_node(MctsTree *tree, MctsNode *parent) {
    MctsNode *node = allocate(tree, sizeof *node);
    *node = (MctsNode){.parent = parent, .value = VALUE_NONE};
    tree->node_count++;
    return node;
}

void mcts_reset(MctsTree *tree, const DeepOptions *options, const SearchLimits *limits) {
    const bool is_multi = options->tree_mode == TREE_MULTI;
    tree->used = 0;
    tree->promised = 0;
    tree->node_count = 0;
    tree->root = add_node(tree, NULL);
    tree->strategy = is_multi ? options->tree_strategy : SINGLE_STRATEGY;
    tree->min_visits = is_multi ? options->tree_min_visits : 0;
    tree->line_count = int_max(limits->line_count, 1);
    tree->hints = limits->hints;
    tree->turn = 0;
    tree->depth = 0;
    tree->random = (Random){0};
}

static bool has_every_move(const MctsTree *tree) {
    const MctsNode *root = tree->root;
    for (int i = 0; i < root->edge_count; i++) {
        if (!mcts_edge_is_open(&root->edges[i])) {
            return false;
        }
    }
    return root->edges != NULL;
}

static MctsEdge *find_edge(const MctsNode *node, Move move) {
    for (int i = 0; i < node->edge_count; i++) {
        if (node->edges[i].move == move) {
            return &node->edges[i];
        }
    }
    return NULL;
}

// Every move is opened first. Then the n-th line's turn is a choice without the n - 1 best moves.
static MctsEdge *select_at_root(MctsTree *tree) {
    const MctsNode *root = tree->root;
    for (int i = 0; i < root->edge_count; i++) {
        if (!mcts_edge_is_open(&root->edges[i]) && mcts_edge_is_available(&root->edges[i])) {
            return &root->edges[i];
        }
    }
    EdgeSet better = {0};
    tree->turn = (tree->turn + 1) % tree->line_count;
    for (int rank = 0; rank < int_min(tree->turn, root->edge_count - 1); rank++) {
        better.has[mcts_node_best(root, &better) - root->edges] = true;
    }
    MctsEdge *edge = mcts_node_select(root, &better, tree->min_visits);
    return edge != NULL ? edge : mcts_node_select(root, NULL, tree->min_visits);
}

// Without room for another node, only the moves that have one can be visited.
static MctsEdge *select_below_root(const MctsTree *tree, const MctsNode *node) {
    if (has_room(tree, sizeof(MctsNode))) {
        return mcts_node_select(node, NULL, tree->min_visits);
    }
    EdgeSet unopened = {0};
    for (int i = 0; i < node->edge_count; i++) {
        unopened.has[i] = node->edges[i].child == NULL;
    }
    return mcts_node_select(node, &unopened, tree->min_visits);
}

static MctsEdge *guided_edge(const MctsTree *tree, const MctsNode *node, const Line *guide,
                             int ply) {
    if (guide == NULL || ply >= guide->length || !has_room(tree, sizeof(MctsNode))) {
        return NULL;
    }
    MctsEdge *edge = find_edge(node, guide->moves[ply]);
    return edge != NULL && mcts_edge_is_available(edge) ? edge : NULL;
}

// Fills the visit's path, leaf and guess. The leaf is NULL if no visit is possible now. Returns
// whether the guide leads on beyond the leaf.
static bool descend(MctsTree *tree, const Line *guide, Visit *visit) {
    MctsNode *node = tree->root;
    Line *path = &visit->path;
    while (node->edges != NULL) {
        MctsEdge *edge = guided_edge(tree, node, guide, path->length);
        if (edge == NULL) {
            guide = NULL;
            edge = node == tree->root ? select_at_root(tree) : select_below_root(tree, node);
        }
        if (edge == NULL) {
            // If no thread is in the way, memory is: the node keeps the value that it has.
            node->is_settled |= node->visitors == 0;
            return false;
        }
        if (edge->child == NULL) {
            edge->child = add_node(tree, node);
            edge->child->hint =
                node == tree->root ? root_hints_find(tree->hints, edge->move) : NULL;
        }
        visit->guess = mcts_edge_is_open(edge) ? edge->child->value : -edge->guess;
        path->moves[path->length++] = edge->move;
        node = edge->child;
    }
    visit->leaf = node == tree->root && node->visitors > 0 ? NULL : node;
    return guide != NULL && path->length < guide->length;
}

static bool should_expand(MctsTree *tree, const Visit *visit, bool is_guided) {
    const MctsNode *leaf = visit->leaf;
    if (leaf == tree->root) {
        return true;
    }
    return leaf->depth > 0 && leaf->line.length > 0 && visit->path.length < MCTS_MAX_PLY &&
           may_grow(tree) &&
           (is_guided || (int)random_below(&tree->random, PERCENT) < tree->strategy);
}

void mcts_begin_visit(MctsTree *tree, const Line *guide, Visit *visit) {
    visit->path.length = 0;
    visit->leaf = NULL;
    visit->guess = VALUE_DRAW;
    mutex_lock(&tree->mutex);
    const bool is_guided = !tree->root->is_settled && descend(tree, guide, visit);
    MctsNode *leaf = visit->leaf;
    if (leaf == NULL) {
        visit->kind = tree->root->is_settled ? VISIT_FINISHED : VISIT_BLOCKED;
    } else if (should_expand(tree, visit, is_guided)) {
        visit->kind = VISIT_EXPAND;
        tree->promised += EXPANSION_BYTES;
    } else {
        // The first look at the root's moves cannot be interrupted, so it is the shortest.
        const bool is_first_look = leaf->parent == tree->root && leaf->value == VALUE_NONE;
        visit->kind = VISIT_SEARCH;
        visit->depth = is_first_look ? 0 : leaf->depth + 1;
    }
    for (MctsNode *node = leaf; node != NULL; node = node->parent) {
        node->visitors++;
    }
    mutex_unlock(&tree->mutex);
}

// What the leaf's own search found now belongs to the position after its best move.
static void hand_down(MctsTree *tree, MctsNode *node) {
    MctsEdge *edge = find_edge(node, node->line.moves[0]);
    MctsNode *child = add_node(tree, node);
    child->value = -node->value;
    child->bias = -node->bias;
    child->depth = node->depth - 1;
    child->visits = node->visits;
    child->work = node->work;
    child->line.length = node->line.length - 1;
    memcpy(child->line.moves, node->line.moves + 1, (size_t)child->line.length * sizeof(Move));
    edge->child = child;
    for (int i = 0; i < node->edge_count; i++) {
        edge->guess = (int16_t)int_max(edge->guess, node->edges[i].guess);
    }
}

static void record_expansion(MctsTree *tree, const Visit *visit) {
    MctsNode *node = visit->leaf;
    node->edge_count = visit->moves.count;
    node->edges = allocate(tree, (size_t)node->edge_count * sizeof(MctsEdge));
    for (int i = 0; i < node->edge_count; i++) {
        const Value guess = int_clamp(visit->guesses[i], -MAX_GUESS, MAX_GUESS);
        node->edges[i] = (MctsEdge){.move = visit->moves.moves[i], .guess = (int16_t)guess};
    }
    if (node != tree->root) {
        hand_down(tree, node);
    }
    mcts_node_set_priors(node);
}

static void record_search(MctsTree *tree, const Visit *visit) {
    MctsNode *leaf = visit->leaf;
    leaf->value = visit->value;
    leaf->bias = visit->bias;
    leaf->depth = visit->depth;
    leaf->line = visit->line;
    leaf->is_settled = visit->is_final || value_is_decisive(visit->value);
    tree->depth = int_max(tree->depth, visit->path.length + visit->depth);
}

void mcts_end_visit(MctsTree *tree, const Visit *visit, bool completed) {
    mutex_lock(&tree->mutex);
    if (visit->kind == VISIT_EXPAND) {
        tree->promised -= EXPANSION_BYTES;
    }
    if (completed && visit->kind == VISIT_EXPAND) {
        record_expansion(tree, visit);
    } else if (completed) {
        record_search(tree, visit);
    }
    for (MctsNode *node = visit->leaf; node != NULL; node = node->parent) {
        node->visitors--;
        if (completed) {
            node->visits++;
            node->work += visit->nodes;
        }
        if (node->edges != NULL) {
            mcts_node_back_up(node);
        }
    }
    mutex_unlock(&tree->mutex);
}

MctsStatus mcts_status(MctsTree *tree) {
    mutex_lock(&tree->mutex);
    const MctsStatus status = {
        .depth = tree->depth,
        .has_every_move = has_every_move(tree),
        .node_count = tree->node_count,
        .is_full = !may_grow(tree),
    };
    mutex_unlock(&tree->mutex);
    return status;
}

Advice mcts_advice(MctsTree *tree) {
    Advice advice = {0};
    mutex_lock(&tree->mutex);
    if (has_every_move(tree)) {
        const MctsEdge *best = mcts_node_best(tree->root, NULL);
        advice = (Advice){mcts_edge_line(best), mcts_edge_value(best), tree->depth};
    }
    mutex_unlock(&tree->mutex);
    return advice;
}

void mcts_rank_moves(MctsTree *tree, RootMoves *roots) {
    mutex_lock(&tree->mutex);
    const MctsNode *root = tree->root;
    EdgeSet ranked = {0};
    for (int rank = 0; rank < root->edge_count; rank++) {
        const MctsEdge *edge = mcts_node_best(root, &ranked);
        ranked.has[edge - root->edges] = true;
        roots->moves[rank] = (RootMove){
            .pv = mcts_edge_line(edge),
            .value = mcts_edge_value(edge),
            .mean_value = mcts_edge_value(edge),
            .selective_depth = tree->depth,
            .nodes = edge->child->work,
            .hint = edge->child->hint,
        };
    }
    mutex_unlock(&tree->mutex);
}
