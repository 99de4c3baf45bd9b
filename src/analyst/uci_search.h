// One "go" to an outside engine, watched until its "bestmove".
#ifndef KIBITZ_ANALYST_UCI_SEARCH_H
#define KIBITZ_ANALYST_UCI_SEARCH_H

#include "analyst/analyst.h"
#include "analyst/uci_client.h"

enum {
    UCI_SEARCH_MAX_DEPTH = 100, // within the stack of any engine
};

// An engine declares its options, but not which parts of "go" it obeys. That shows only here.
typedef enum UciSearchOutcome {
    UCI_SEARCH_DONE,
    UCI_SEARCH_CUT_SHORT,           // done, but only because we said "stop"
    UCI_SEARCH_IGNORED_NODES,       // the analysis is void
    UCI_SEARCH_IGNORED_SEARCHMOVES, // the analysis is void
    UCI_SEARCH_FAILED,              // `error` says why
} UciSearchOutcome;

// `request->line_count` is at least 1, and the engine's MultiPV is set to it. A search that is done
// has at least one line, and perhaps fewer than were asked for.
UciSearchOutcome uci_search(UciClient *client, const AnalysisRequest *request, int timeout_ms,
                            Analysis *analysis, Error *error);

#endif
