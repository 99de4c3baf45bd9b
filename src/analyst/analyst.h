// The Analyst finds the best lines in a position. Everything above it works the same on the
// built-in engine and on an outside UCI program. One thread at a time may use an analyst.
#ifndef KIBITZ_ANALYST_ANALYST_H
#define KIBITZ_ANALYST_ANALYST_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/error.h"
#include "chess/game.h"
#include "eval/score.h"
#include "knowledge/tablebases.h"

enum {
    ANALYSIS_MAX_LINES = 8,
};

typedef struct Analyst Analyst;

// A UCI option. Names match without regard to case; one that the engine lacks is an error.
typedef struct AnalystOption {
    const char *name;
    const char *value;
} AnalystOption;

// Whether positions of up to four men are answered from our own tables, which are made on need.
typedef enum OwnTablesUse {
    OWN_TABLES_OFF,
    OWN_TABLES_AWAITED,    // the answers never depend on what was cached
    OWN_TABLES_BACKGROUND, // a search stands in for a table that is still being made
} OwnTablesUse;

// Read during analyst_open() only.
typedef struct AnalystSettings {
    const char *engine_path; // NULL for the built-in engine; a bare name is looked up
    int threads;             // 0 for the default, 1
    int hash_mb;             // 0 for the default, 16
    const AnalystOption *options;
    size_t option_count;
    int timeout_ms; // how long an outside engine may keep us waiting; 0 for the default, 5000
    OwnTablesUse own_tables;
    bool caches_tables; // in the user's XDG folder
    // Another analyst's tables, to share with all their options; NULL to open new ones.
    Tablebases *tablebases;
} AnalystSettings;

// The search ends at the first limit reached. 0 sets none, but one must be set.
typedef struct Effort {
    uint64_t nodes;
    int depth;
    int64_t time_ms;
} Effort;

// `fallback`, if `effort` sets no limit.
static inline Effort effort_or(Effort effort, Effort fallback) {
    return effort.nodes != 0 || effort.depth != 0 || effort.time_ms != 0 ? effort : fallback;
}

typedef struct AnalysisLine {
    Line line;   // legal, and never empty
    Score score; // for the side to move
    Wdl wdl;     // for the side to move
} AnalysisLine;

// A plain value.
typedef struct Analysis {
    AnalysisLine lines[ANALYSIS_MAX_LINES]; // best first, each with a different first move
    int line_count;                         // 0 only at checkmate or stalemate
    int depth;
    uint64_t nodes;
} Analysis;

typedef struct AnalysisRequest {
    const Game *game;
    Effort effort;
    int line_count;             // at most ANALYSIS_MAX_LINES; 0 means 1
    const MoveList *root_moves; // consider only these legal moves; NULL for all
    const atomic_bool *cancel;  // once set, the search ends soon with what it has; may be NULL
    // Called on the calling thread as the search deepens. May be NULL.
    void (*on_progress)(void *context, const Analysis *analysis);
    void *context;
} AnalysisRequest;

Analyst *analyst_open(const AnalystSettings *settings, Error *error);

// Accepts NULL.
void analyst_close(Analyst *analyst);

// The engine's name, as it gives it.
const char *analyst_name(const Analyst *analyst);

// The endgame tables behind its answers. They last as long as the analyst.
Tablebases *analyst_tablebases(const Analyst *analyst);

// Asks those tables as a search with this effort would: only one that is not timed waits for them.
// `cancel` may be NULL.
Consultation analyst_consult(const Analyst *analyst, Effort effort, const atomic_bool *cancel);

// Forgets earlier searches, so that the same requests give the same answers again.
void analyst_reset(Analyst *analyst);

// Always returns: an outside engine that dies, hangs or lies is restarted or reported.
bool analyst_analyse(Analyst *analyst, const AnalysisRequest *request, Analysis *analysis,
                     Error *error);

#endif
