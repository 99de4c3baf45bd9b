#include "review/reviewer.h"

#include "explain/probe.h"

bool reviewer_search(Reviewer *reviewer, Analyst *analyst, const Game *game, int share,
                     const MoveList *moves, bool each, Analysis *analysis, Error *error) {
    const AnalysisRequest request = {
        .game = game,
        .effort = effort_share(reviewer->effort, share),
        .line_count = each ? moves->count : 1,
        .root_moves = moves,
        .cancel = reviewer->crew.cancel,
    };
    if (!analyst_analyse(analyst, &request, analysis, error)) {
        return false;
    }
    atomic_fetch_add(&reviewer->nodes, analysis->nodes);
    return analysis->line_count > 0 ||
           error_set(error, "search_too_short", "the search ended before it found a move");
}

void reviewer_report(const Reviewer *reviewer, int done, int total) {
    const ReviewWatcher *watcher = reviewer->watcher;
    if (watcher->on_progress) {
        const double span = reviewer->step_end - reviewer->step_start;
        watcher->on_progress(watcher->context, reviewer->step_start + span * done / total);
    }
}
