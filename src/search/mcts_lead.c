#include "search/mcts_lead.h"

#include "search/playout.h"

enum {
    // A round of visits takes the place of a depth. Each adds this fraction to the nodes so far.
    ROUND_GROWTH_DIVISOR = 2,
    LEAST_ROUND_NODES = 256,
    VISITS_PER_ADVISED_PLY = 3, // to open a position, to search it and to expand it
};

static bool depth_is_reached(const Worker *worker) {
    const int limit = worker->search->request->limits.depth;
    return limit > 0 && mcts_status(worker->search->tree).depth >= limit;
}

// Visits the line of a full-depth thread, if that promises more than the tree's own.
static void follow_advice(Worker *worker) {
    const Advice advice = advice_read(&worker->search->advice_board);
    if (advice.value <= worker->roots.moves[0].value) {
        return;
    }
    int visits = VISITS_PER_ADVISED_PLY * advice.line.length;
    while (visits > 0 && !depth_is_reached(worker) && playout_run(worker, &advice.line)) {
        visits--;
    }
}

// Returns whether another round may follow.
static bool run_round(Worker *worker) {
    const uint64_t until = worker->nodes + worker->nodes / ROUND_GROWTH_DIVISOR + LEAST_ROUND_NODES;
    follow_advice(worker);
    while (!worker->is_stopped && !depth_is_reached(worker) && playout_run(worker, NULL)) {
        if (worker->nodes >= until) {
            return true;
        }
    }
    return false;
}

static void take_findings(Worker *worker, Findings *findings) {
    MctsTree *tree = worker->search->tree;
    mcts_rank_moves(tree, &worker->roots);
    worker->root_depth = mcts_status(tree).depth;
    findings_take(findings, worker);
    worker_poll(worker);
}

void mcts_lead(Worker *worker, Findings *findings) {
    const Search *search = worker->search;
    const SearchRequest *request = search->request;
    const RootMove *best = &worker->roots.moves[0];
    Confidence confidence = {.is_forced = worker->roots.count == 1};

    while (!mcts_status(search->tree).has_every_move) {
        playout_run(worker, NULL);
    }
    take_findings(worker, findings);
    for (bool goes_on = true; goes_on;) {
        const RootMove previous = *best;
        goes_on = run_round(worker);
        take_findings(worker, findings);

        const bool is_stable = best->pv.moves[0] == previous.pv.moves[0];
        confidence.stable_depths = is_stable ? confidence.stable_depths + 1 : 0;
        confidence.best_move_share = (double)best->nodes / (double)worker->nodes;
        confidence.value_drop = previous.value - best->value;
        const SearchReport report = findings_report(findings, search);
        if (time_budget_is_spent(&search->budget, report.elapsed_ms, &confidence) &&
            !search_is_pondering(search)) {
            break;
        }
        // The engine reports the result, but only once it may return.
        const bool must_wait = request->limits.infinite || search_is_pondering(search);
        if (request->on_progress != NULL && (goes_on || must_wait)) {
            request->on_progress(request->context, &report);
        }
    }
}
