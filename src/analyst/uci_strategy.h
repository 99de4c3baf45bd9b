// Answers any request with any UCI engine, making up for what the engine lacks with more searches.
#ifndef KIBITZ_ANALYST_UCI_STRATEGY_H
#define KIBITZ_ANALYST_UCI_STRATEGY_H

#include "analyst/analyst.h"
#include "analyst/uci_client.h"

// A running engine, and what has been learned about it.
typedef struct UciEngine {
    UciClient *client;
    int timeout_ms;
    int line_setting; // its MultiPV now; 0 if that is not known
    bool ignores_nodes;
    bool ignores_searchmoves;
} UciEngine;

// The request has been checked as backend.h describes.
bool uci_strategy_analyse(UciEngine *engine, const AnalysisRequest *request, Analysis *analysis,
                          Error *error);

#endif
