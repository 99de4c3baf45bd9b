#include "search/worker.h"

#include <math.h>

#include "base/clock.h"
#include "base/memory.h"
#include "chess/movegen.h"
#include "eval/classical.h"
#include "search/parameters.h"

enum {
    POLL_INTERVAL_NODES = 1024,
};

Worker *worker_create(const Network *network, const Kernel *kernel) {
    Worker *worker = memory_map(sizeof *worker);
    if (worker == NULL) {
        return NULL;
    }
    if (network != NULL) {
        worker->accumulators = accumulators_create(network, kernel);
        if (worker->accumulators == NULL) {
            worker_destroy(worker);
            return NULL;
        }
    }
    worker->known_terms = ALL_GROUPS;
    for (int depth = 1; depth < REDUCTION_TABLE_SIZE; depth++) {
        for (int number = 1; number < REDUCTION_TABLE_SIZE; number++) {
            worker->reductions[depth][number] =
                (int16_t)(REDUCTION_BASE + REDUCTION_LOG_WEIGHT * log(depth) * log(number));
        }
    }
    for (int i = 0; i < (int)ARRAY_LENGTH(worker->frames); i++) {
        worker->frames[i].ply = i - FRAMES_BEFORE_ROOT;
        worker->frames[i].evaluation = VALUE_NONE;
        history_follow_move(&worker->history, &worker->frames[i], MOVE_NONE);
    }
    return worker;
}

void worker_destroy(Worker *worker) {
    if (worker != NULL) {
        accumulators_destroy(worker->accumulators);
        memory_unmap(worker, sizeof *worker);
    }
}

void worker_prepare(Worker *worker, Search *search, bool is_main) {
    const SearchRequest *request = search->request;
    worker->search = search;
    worker->table = *search->table;
    worker->is_main = is_main;
    worker->is_stopped = false;
    worker->table_men = search->table_men;
    worker->is_exhaustive = request->limits.mate_in > 0;
    worker->null_move_min_ply = 0;
    worker->nodes = 0;
    worker->published_nodes = 0;
    worker->next_poll = 0;

    Frame *root = worker_root(worker);
    // Every ply: quiescence reads killers deeper than the main search has cleared them.
    for (int ply = 0; ply <= MAX_PLY; ply++) {
        root[ply].killer = MOVE_NONE;
        root[ply].cutoff_count = 0;
    }
    trail_init(&worker->trail, root, request->game);
    frame_find_threats(root);
    root_moves_init(&worker->roots, &root->position, search->root_moves);
    for (int i = 0; i < worker->roots.count; i++) {
        RootMove *move = &worker->roots.moves[i];
        move->hint = root_hints_find(request->limits.hints, move->pv.moves[0]);
    }
    if (worker->accumulators != NULL) {
        accumulators_reset(worker->accumulators, &root->position);
    }
}

static bool limit_is_reached(const Search *search, uint64_t nodes) {
    const uint64_t node_limit = search->request->limits.nodes;
    const int64_t deadline = search->budget.deadline_ms;
    if (search_is_told_to_stop(search)) {
        return true;
    }
    if (search_is_pondering(search)) {
        return false;
    }
    return (node_limit > 0 && nodes >= node_limit) ||
           (deadline > 0 && clock_now_ms() - search->start_ms >= deadline);
}

void worker_poll(Worker *worker) {
    Search *search = worker->search;
    const uint64_t fresh = worker->nodes - worker->published_nodes;
    const uint64_t nodes = atomic_fetch_add(&search->nodes, fresh) + fresh;
    worker->published_nodes = worker->nodes;

    const uint64_t node_limit = search->request->limits.nodes;
    const bool limit_is_near = node_limit > nodes && node_limit - nodes < POLL_INTERVAL_NODES;
    worker->next_poll = worker->nodes + (limit_is_near ? node_limit - nodes : POLL_INTERVAL_NODES);

    if (worker->is_main ? worker->root_depth > 1 && limit_is_reached(search, nodes)
                        : atomic_load(&search->is_over)) {
        worker->is_stopped = true;
    }
}

void worker_play(Worker *worker, Frame *frame, Move move) {
    Frame *next = frame + 1;
    history_follow_move(&worker->history, frame, move);
    const bool moves_accumulators = move != MOVE_NULL && worker->accumulators != NULL;
    if (moves_accumulators) {
        accumulators_push(worker->accumulators, &frame->position, move);
    }
    position_play(&frame->position, move, &next->position);
    // Not every node needs what follows, but the time passes anyway while the table is fetched.
    if (moves_accumulators && next->position.checkers == 0) {
        accumulators_catch_up(worker->accumulators, &next->position);
    }
    history_prefetch_correction(&worker->history, &next->position);
    frame_find_threats(next);
    const bool is_reversible = move != MOVE_NULL && next->position.halfmove_clock > 0;
    next->reversible_plies = is_reversible ? frame->reversible_plies + 1 : 0;
    next->pv.length = 0;
    frame->reduction = 0;
    trail_record(&worker->trail, next);
    // A move or two may be tried while a stopped search unwinds.
    if (!worker->is_stopped && ++worker->nodes >= worker->next_poll) {
        worker_poll(worker);
    }
}

void worker_take_back(Worker *worker, const Frame *frame) {
    if (frame->move != MOVE_NULL && worker->accumulators != NULL) {
        accumulators_pop(worker->accumulators);
    }
}

bool worker_is_draw(const Worker *worker, const Frame *frame) {
    const Position *position = &frame->position;
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES) {
        MoveList legal;
        movegen_legal(position, &legal);
        return position->checkers == 0 || legal.count > 0;
    }
    return material_is_insufficient(position) || repetition_is_draw(&worker->trail, frame);
}
