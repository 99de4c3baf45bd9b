#include "review/reviewer.h"

#include "explain/lines.h"
#include "explain/probe.h"

// Where the new piece is taken at once, an engine promotes to anything, and a player to a queen.
static void promote_as_players_do(Line *line, const Position *root) {
    for (int ply = 1; ply + 1 < line->length; ply++) {
        const Move move = line->moves[ply];
        if (move_kind(move) != MOVE_PROMOTION || move_to(line->moves[ply + 1]) != move_to(move)) {
            continue;
        }
        Line queened = *line;
        queened.moves[ply] = move_make_promotion(move_from(move), move_to(move), QUEEN);
        Position end;
        if (line_replay(root, &queened, &end)) {
            *line = queened;
        }
    }
}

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
    for (int i = 0; i < analysis->line_count; i++) {
        promote_as_players_do(&analysis->lines[i].line, &game->position);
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
