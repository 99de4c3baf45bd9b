#include "search/ending_nodes.h"

#include "search/alpha_beta.h"

enum {
    STORED_DEPTH_BONUS = 6, // a look-up is worth more than a search, and costs a lock
};

static Value value_of(const TableRuling *ruling, int ply) {
    if (ruling_has_mate(ruling)) {
        return ruling->outcome * value_mate_in(ply + ruling->mate_plies);
    }
    return ruling->outcome * (VALUE_TABLE_WIN - ply);
}

// NOLINTNEXTLINE(misc-no-recursion): the search is recursive
Value settle_by_tables(const Node *node) {
    Worker *worker = node->worker;
    Frame *frame = node->frame;
    const Oracle *oracle = worker->search->request->oracle;
    TableRuling ruling;
    if (!oracle->glance(oracle, &frame->position, node->depth, &ruling)) {
        return VALUE_NONE;
    }
    atomic_fetch_add_explicit(&worker->search->table_hits, 1, memory_order_relaxed);
    const Value value = value_of(&ruling, frame->ply);

    // A win of unknown length is only a bound, which a mate would beat.
    Bound bound = BOUND_EXACT;
    if (ruling.outcome != OUTCOME_DRAW && !ruling_has_mate(&ruling)) {
        bound = ruling.outcome == OUTCOME_WIN ? BOUND_LOWER : BOUND_UPPER;
    }
    if (bound == BOUND_EXACT ||
        (bound == BOUND_LOWER ? value >= node->beta : value <= node->alpha)) {
        const int depth = int_min(node->depth + STORED_DEPTH_BONUS, ENGINE_MAX_DEPTH);
        const TableEntry entry = {MOVE_NONE, value, VALUE_NONE, depth, bound, false};
        table_store(&worker->table, frame->position.key, frame->ply, entry);
        return value;
    }
    if (node->kind != NODE_PV) {
        return VALUE_NONE;
    }
    // The principal variation goes on only if there is such a mate within reach.
    const Value alpha = bound == BOUND_LOWER ? value : value - 1;
    const Value found = alpha_beta(worker, frame, alpha, alpha + 1, node->depth, NODE_ALL);
    return ruling.outcome * (found - value) > 0 ? VALUE_NONE : value;
}
