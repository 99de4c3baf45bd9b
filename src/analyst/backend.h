// What each form of the Analyst supplies. Private to this folder.
#ifndef KIBITZ_ANALYST_BACKEND_H
#define KIBITZ_ANALYST_BACKEND_H

#include "analyst/analyst.h"

// Each form embeds this as its first member.
struct Analyst {
    const char *name;
    void (*close)(Analyst *analyst);
    void (*reset)(Analyst *analyst);
    // The request has been checked: it has a limit, `root_moves` is NULL or a proper subset of the
    // legal moves, and `line_count` is from 1 to the number of moves to choose from.
    bool (*analyse)(Analyst *analyst, const AnalysisRequest *request, Analysis *analysis,
                    Error *error);
    bool asks_tables; // by itself
    // These two are analyst.c's.
    Tablebases *tablebases;
    bool awaits_tables;
};

Analyst *builtin_analyst_open(const AnalystSettings *settings, Error *error);
Analyst *outside_analyst_open(const AnalystSettings *settings, Error *error);

#endif
