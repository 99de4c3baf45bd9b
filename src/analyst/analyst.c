#include "analyst/analyst.h"

#include "analyst/backend.h"
#include "analyst/tables.h"
#include "chess/movegen.h"

Analyst *analyst_open(const AnalystSettings *settings, Error *error) {
    Analyst *analyst = settings->engine_path == NULL ? builtin_analyst_open(settings, error)
                                                     : outside_analyst_open(settings, error);
    if (analyst == NULL) {
        return NULL;
    }
    analyst->awaits_tables = settings->own_tables == OWN_TABLES_AWAITED;
    analyst->tablebases = tables_open(settings, error);
    if (analyst->tablebases == NULL) {
        analyst_close(analyst);
        return NULL;
    }
    return analyst;
}

void analyst_close(Analyst *analyst) {
    if (analyst != NULL) {
        tablebases_close(analyst->tablebases);
        analyst->close(analyst);
    }
}

const char *analyst_name(const Analyst *analyst) {
    return analyst->name;
}

Tablebases *analyst_tablebases(const Analyst *analyst) {
    return analyst->tablebases;
}

Consultation analyst_consult(const Analyst *analyst, Effort effort, const atomic_bool *cancel) {
    const bool waits = analyst->awaits_tables && effort.time_ms == 0;
    return tablebases_consult(analyst->tablebases, waits ? FETCH_WAIT : FETCH_SOON, cancel);
}

void analyst_reset(Analyst *analyst) {
    analyst->reset(analyst);
}

bool analyst_analyse(Analyst *analyst, const AnalysisRequest *request, Analysis *analysis,
                     Error *error) {
    *analysis = (Analysis){0};
    const Effort *effort = &request->effort;
    if (effort->depth < 0 || effort->time_ms < 0 ||
        (effort->nodes == 0 && effort->depth == 0 && effort->time_ms == 0)) {
        return error_set(error, "bad_request", "a search needs a limit on nodes, depth or time");
    }
    if (request->line_count < 0 || request->line_count > ANALYSIS_MAX_LINES) {
        return error_set(error, "bad_request", "a search gives at most %d lines, not %d",
                         ANALYSIS_MAX_LINES, request->line_count);
    }
    MoveList legal;
    movegen_legal(&request->game->position, &legal);
    if (legal.count == 0) {
        return true;
    }
    MoveList choices = {0};
    for (int i = 0; i < legal.count; i++) {
        if (request->root_moves == NULL ||
            move_list_contains(request->root_moves, legal.moves[i])) {
            choices.moves[choices.count++] = legal.moves[i];
        }
    }
    if (choices.count == 0) {
        return error_set(error, "bad_request", "none of the moves to search is legal");
    }
    AnalysisRequest checked = *request;
    checked.root_moves = choices.count < legal.count ? &choices : NULL;
    checked.line_count = int_clamp(request->line_count, 1, choices.count);
    return analyst->asks_tables ? analyst->analyse(analyst, &checked, analysis, error)
                                : tables_guide(analyst, &checked, analysis, error);
}
