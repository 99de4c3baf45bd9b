#include "search/playout.h"

#include "base/clock.h"
#include "chess/movegen.h"
#include "search/alpha_beta.h"

enum {
    FIRST_WINDOW = 30,
    WINDOW_GROWTH = 3,
    GUESS_WINDOW = 300, // moves further than this from the leaf's value need not be told apart
};

static Value search_exactly(Worker *worker, Frame *frame, Value guess, int depth) {
    Value alpha = int_max(guess - FIRST_WINDOW, -VALUE_INFINITE);
    Value beta = int_min(guess + FIRST_WINDOW, VALUE_INFINITE);
    for (int width = FIRST_WINDOW * WINDOW_GROWTH;; width *= WINDOW_GROWTH) {
        const Value value = alpha_beta(worker, frame, alpha, beta, depth, NODE_PV);
        if (worker->is_stopped || (value > alpha && value < beta)) {
            return value;
        }
        width = int_min(width, 2 * VALUE_INFINITE);
        if (value <= alpha) {
            alpha = int_max(value - width, -VALUE_INFINITE);
        } else {
            beta = int_min(value + width, VALUE_INFINITE);
        }
    }
}

static void search_leaf(Worker *worker, Frame *frame, Visit *visit) {
    MoveList legal;
    movegen_legal(&frame->position, &legal);
    if (legal.count == 0 || worker_is_draw(worker, frame)) {
        const bool is_mated = legal.count == 0 && frame->position.checkers != 0;
        visit->value = is_mated ? value_mated_in(frame->ply) : VALUE_DRAW;
        visit->bias = 0;
        visit->line.length = 0;
        visit->is_final = true;
        return;
    }
    visit->value = search_exactly(worker, frame, visit->guess, visit->depth);
    visit->bias = style_line_bias(&worker->style, &frame->position, &frame->pv);
    visit->line = frame->pv;
    visit->is_final = frame->ply + visit->depth >= ENGINE_MAX_DEPTH;
}

static void guess_moves(Worker *worker, Frame *frame, Visit *visit) {
    MoveList *moves = &visit->moves;
    if (frame->ply > 0) {
        movegen_legal(&frame->position, moves);
    } else {
        moves->count = worker->roots.count;
        for (int i = 0; i < moves->count; i++) {
            moves->moves[i] = worker->roots.moves[i].pv.moves[0];
        }
    }
    const Value reach = frame->ply > 0 ? GUESS_WINDOW : VALUE_INFINITE;
    const Value alpha = visit->guess - reach;
    const Value beta = visit->guess + reach;
    for (int i = 0; i < moves->count && !worker->is_stopped; i++) {
        worker_play_unsearched(worker, frame, moves->moves[i]);
        visit->guesses[i] = -alpha_beta(worker, frame + 1, -beta, -alpha, 0, NODE_PV);
        worker_take_back(worker, frame);
    }
}

static void carry_out(Worker *worker, Visit *visit) {
    const uint64_t nodes_before = worker->nodes;
    const int root_depth = worker->root_depth;
    Frame *root = worker_root(worker);
    Frame *frame = root;

    // The root's depth bounds extensions. At 1 the main worker cannot be stopped, which is wanted
    // only until its own tree has a move to play.
    const int depth = visit->path.length + (visit->kind == VISIT_SEARCH ? visit->depth : 1);
    worker->root_depth = int_max(depth, worker->role == ROLE_TREE ? 1 : 2);
    for (; frame->ply < visit->path.length && !worker->is_stopped; frame++) {
        worker_play_unsearched(worker, frame, visit->path.moves[frame->ply]);
    }
    if (visit->kind == VISIT_SEARCH) {
        search_leaf(worker, frame, visit);
    } else {
        guess_moves(worker, frame, visit);
    }
    while (frame > root) {
        worker_take_back(worker, --frame);
    }
    worker->root_depth = root_depth;
    visit->nodes = worker->nodes - nodes_before;
}

bool playout_run(Worker *worker, const Line *guide) {
    MctsTree *tree = worker->search->tree;
    Visit visit;
    mcts_begin_visit(tree, guide, &visit);
    if (visit.kind == VISIT_FINISHED) {
        return false;
    }
    if (visit.kind == VISIT_BLOCKED) {
        clock_sleep_ms(1);
        worker_poll(worker);
    } else {
        carry_out(worker, &visit);
        mcts_end_visit(tree, &visit, !worker->is_stopped);
    }
    return !worker->is_stopped;
}
