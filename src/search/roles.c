#include "search/roles.h"

#include "search/mcts_lead.h"
#include "search/playout.h"

enum {
    // Sets the entries of full-depth threads apart, so that they never trust a pruned result.
    FULL_DEPTH_VIEW = 1 << 15,
    LONE_THREAD_TREE_DIVISOR = 4, // the tree gets this fraction of the main worker's nodes
};

static int first_full_depth_thread(const Search *search) {
    return search->thread_count - search->deep.full_depth_threads;
}

void roles_begin(Search *search) {
    mutex_init(&search->advice_board.mutex);
    if (search->tree != NULL) {
        mcts_reset(search->tree, &search->deep, &search->request->limits);
    }
}

void roles_end(Search *search) {
    mutex_destroy(&search->advice_board.mutex);
}

void role_assign(Worker *worker, int number) {
    const Search *search = worker->search;
    const bool is_full_depth = number >= first_full_depth_thread(search);
    const bool grows_tree = number == 0 ? search->deep.tree_mode == TREE_SINGLE
                                        : search->deep.tree_mode == TREE_MULTI && !is_full_depth;
    worker->role = is_full_depth ? ROLE_FULL_DEPTH : ROLE_ALPHA_BETA;
    worker->role = grows_tree ? ROLE_TREE : worker->role;
    worker->is_exhaustive |= is_full_depth;
    worker->advisory_nodes = 0;
    worker->style = style_choose(&search->style, &worker_root(worker)->position, ZONE_CAPABLANCA);
    worker->table.view = style_bias_id(&worker->style) | (is_full_depth ? FULL_DEPTH_VIEW : 0);
}

void role_play_main(Worker *worker, Findings *findings) {
    if (worker->role == ROLE_TREE) {
        mcts_lead(worker, findings);
    } else {
        deepen_as_main(worker, findings);
    }
}

void role_play_helper(Worker *worker) {
    // A helper whose tree is finished goes on as an ordinary one.
    while (worker->role == ROLE_TREE && playout_run(worker, NULL)) {
    }
    deepen_as_helper(worker);
}

static void grow_tree_alone(Worker *worker) {
    const uint64_t own_nodes = worker->nodes - worker->advisory_nodes;
    const uint64_t until = own_nodes + own_nodes / (LONE_THREAD_TREE_DIVISOR - 1);
    while (worker->nodes < until && playout_run(worker, NULL)) {
    }
}

void role_take_advice(Worker *worker, int line_count) {
    Search *search = worker->search;
    const uint64_t nodes_before = worker->nodes;
    if (search->deep.tree_mode == TREE_MULTI) {
        if (first_full_depth_thread(search) <= 1) {
            grow_tree_alone(worker);
        }
        const Advice advice = mcts_advice(search->tree);
        advice_weigh(worker, &advice, line_count);
    }
    if (search->deep.full_depth_threads > 0 && worker->role != ROLE_FULL_DEPTH) {
        const Advice advice = advice_read(&search->advice_board);
        advice_weigh(worker, &advice, line_count);
    }
    worker->advisory_nodes += worker->nodes - nodes_before;
}

Advice role_best_advice(Search *search) {
    const Advice posted = advice_read(&search->advice_board);
    if (search->deep.tree_mode != TREE_MULTI) {
        return posted;
    }
    const Advice grown = mcts_advice(search->tree);
    return posted.line.length > 0 && (grown.line.length == 0 || posted.value >= grown.value)
               ? posted
               : grown;
}
