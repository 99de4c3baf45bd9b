// One search thread: everything it owns, and the steps that alpha-beta and quiescence share.
#ifndef KIBITZ_SEARCH_WORKER_H
#define KIBITZ_SEARCH_WORKER_H

#include "base/thread.h"
#include "eval/accumulators.h"
#include "search/advice.h"
#include "search/endings.h"
#include "search/engine.h"
#include "search/history.h"
#include "search/repetition.h"
#include "search/root_moves.h"
#include "search/style.h"
#include "search/table.h"
#include "search/threats.h"
#include "search/time_budget.h"

enum {
    REDUCTION_TABLE_SIZE = 64,
};

// What the threads of one search share.
typedef struct Search {
    const SearchRequest *request;
    const Table *table;
    TimeBudget budget;
    int64_t start_ms;
    _Atomic uint64_t nodes; // as last published by each worker
    atomic_bool is_over;    // the main worker has finished, so the helpers should

    RootEnding ending;          // for the main worker alone, once the threads have started
    const MoveList *root_moves; // the request's, as the tables narrow them
    int table_men;              // nodes with more are not looked up
    _Atomic uint64_t table_hits;

    int thread_count;
    StyleOptions style;
    DeepOptions deep;
    struct MctsTree *tree; // NULL without a tree search
    AdviceBoard advice_board;
} Search;

typedef enum Role {
    ROLE_ALPHA_BETA,
    ROLE_FULL_DEPTH,
    ROLE_TREE,
} Role;

typedef struct Worker {
    Search *search;
    Table table;                // a copy of the shared table's handle, to save a load
    Accumulators *accumulators; // NULL for the classical evaluation
    TermGroups known_terms;     // of the classical evaluation
    bool is_main;               // the one that watches the limits and reports
    bool is_stopped;            // values returned since this was set mean nothing
    bool is_exhaustive;         // prove mates rather than guess: prune and reduce nothing
    int table_men;              // a copy of the search's
    int root_depth;
    int selective_depth;
    int null_move_min_ply; // no null move before this ply, while one is being verified
    uint64_t nodes;
    uint64_t published_nodes;
    uint64_t next_poll; // the node count at which to look at the limits again
    Thread thread;
    Role role;
    Style style;
    uint64_t advisory_nodes; // of `nodes`, those spent between depths on advice

    int16_t reductions[REDUCTION_TABLE_SIZE][REDUCTION_TABLE_SIZE]; // by depth and move number
    Trail trail;
    Frame frames[FRAMES_BEFORE_ROOT + MAX_PLY + 1 + FRAMES_AFTER_LAST];
    RootMoves roots;
    History history;
} Worker;

// `network` is NULL for the classical evaluation. NULL if memory runs out.
Worker *worker_create(const Network *network, const Kernel *kernel);
void worker_destroy(Worker *worker);

// Readies the worker for a search, keeping its history.
void worker_prepare(Worker *worker, Search *search, bool is_main);

// Publishes the worker's nodes, and sets `is_stopped` if the search should end.
void worker_poll(Worker *worker);

// Plays a legal or null move into the next frame, and takes it back.
void worker_play(Worker *worker, Frame *frame, Move move);
void worker_take_back(Worker *worker, const Frame *frame);

// Whether the game is drawn at a node other than the root. Stalemate is left to the move loop.
bool worker_is_draw(const Worker *worker, const Frame *frame);

static inline Frame *worker_root(Worker *worker) {
    return &worker->frames[FRAMES_BEFORE_ROOT];
}

static inline bool search_is_pondering(const Search *search) {
    const SearchSignals *signals = search->request->signals;
    return signals != NULL && atomic_load(&signals->pondering);
}

static inline bool search_is_told_to_stop(const Search *search) {
    const SearchSignals *signals = search->request->signals;
    return signals != NULL && atomic_load(&signals->stop);
}

// Makes the frame's line `move` followed by the next frame's line.
static inline void frame_extend_pv(Frame *frame, Move move) {
    const Line *rest = &frame[1].pv;
    frame->pv.moves[0] = move;
    for (int i = 0; i < rest->length; i++) {
        frame->pv.moves[i + 1] = rest->moves[i];
    }
    frame->pv.length = rest->length + 1;
}

// Plays a legal move from a frame that no search has prepared, to reach a position along a line.
static inline void worker_play_unsearched(Worker *worker, Frame *frame, Move move) {
    frame->evaluation = VALUE_NONE;
    worker_play(worker, frame, move);
}

#endif
