// The engine: a table, an evaluation and search threads, in one object. Several engines can search
// in one process. One thread at a time may call an engine; others reach it through SearchSignals.
#ifndef KIBITZ_SEARCH_ENGINE_H
#define KIBITZ_SEARCH_ENGINE_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/error.h"
#include "chess/game.h"
#include "eval/score.h"
#include "eval/terms.h"
#include "knowledge/oracle.h"
#include "search/approach.h"
#include "search/root_hint.h"

enum {
    ENGINE_MAX_THREADS = 512,
    ENGINE_MAX_HASH_MB = 33554432,
    ENGINE_MAX_DEPTH = MAX_LINE_LENGTH - 2,
};

typedef struct Engine Engine;

typedef struct EngineOptions {
    int threads;
    int hash_mb;
    bool use_network;         // otherwise the classical evaluation
    const char *network_path; // NULL for the embedded network; read during the call only
    const char *kernel_name;  // "scalar", "avx2", "avx512" or "neon"; NULL for the fastest
    TermGroups unknown_terms; // what the classical evaluation leaves out
    Approach approach;
} EngineOptions;

// The clock of the side to move.
typedef struct SearchClock {
    bool running; // false if the game has no clock
    int64_t remaining_ms;
    int64_t increment_ms;
    int moves_to_go;     // 0 if the time must last for the rest of the game
    int64_t overhead_ms; // lost on every move between the engine and the clock
    int pace_percent;    // of the usual time for a move; 0 means 100
} SearchClock;

// The search ends at the first limit reached; 0 sets none. It always completes depth 1.
typedef struct SearchLimits {
    int depth;
    uint64_t nodes;
    int64_t move_time_ms;
    int mate_in; // stop on finding a mate in at most so many moves
    SearchClock clock;
    bool infinite;              // do not return before `stop`, even with nothing left to search
    int line_count;             // MultiPV; 0 means 1
    const MoveList *root_moves; // search only these; NULL, or none of them legal, means all
    const RootHints *hints;     // may be NULL
} SearchLimits;

// The caller owns these and may write them from any thread during a search.
typedef struct SearchSignals {
    atomic_bool stop;
    // While set, time does not run out and the search does not return. Clear it on a ponder hit.
    atomic_bool pondering;
} SearchSignals;

typedef struct SearchLine {
    Line line;           // legal, and never empty
    Score score;         // for the side to move
    Wdl wdl;             // for the side to move
    bool is_lower_bound; // the search ended just after finding this move better than expected
    int depth;
    int selective_depth;
} SearchLine;

typedef struct SearchReport {
    const SearchLine *lines; // best first
    int line_count;          // 0 only at checkmate or stalemate
    uint64_t nodes;
    int64_t elapsed_ms;
    int hash_permille;
    uint64_t table_hits; // positions that endgame tables answered
} SearchReport;

typedef struct SearchRequest {
    const Game *game;
    SearchLimits limits;
    SearchSignals *signals; // may be NULL
    const Oracle *oracle;   // endgame tables; may be NULL
    // Called on the searching thread after each depth, and last with the result. May be NULL.
    void (*on_progress)(void *context, const SearchReport *report);
    // Shown every position that the search evaluates, from any of its threads. May be NULL.
    void (*on_evaluation)(void *context, const Position *position);
    void *context;
} SearchRequest;

// One thread, 16 MB and the embedded network.
EngineOptions engine_default_options(void);

Engine *engine_create(const EngineOptions *options, Error *error);
void engine_destroy(Engine *engine);

// Applies new options, rebuilding only what changed. On failure the old ones stay in force.
bool engine_configure(Engine *engine, const EngineOptions *options, Error *error);

// Forgets all earlier searches. From here, one-thread searches limited by nodes or depth repeat
// exactly.
void engine_clear(Engine *engine);

// Searches on the calling thread, with helpers if there are more threads. The report's lines belong
// to the engine and last until it is next called.
SearchReport engine_search(Engine *engine, const SearchRequest *request);

// The evaluation without any search, for the side to move.
Value engine_evaluate(Engine *engine, const Position *position);

// The name of the vector kernel in use.
const char *engine_kernel_name(const Engine *engine);

#endif
