#include "explain/tactics/puzzle_motifs.h"

#include "explain/detectors/detectors.h"
#include "explain/probe.h"
#include "explain/tactics/tactics.h"

enum {
    // Some puzzles only save the game, so a solution fails only if it ends below this.
    SOLVER_IS_LOST_CP = -250,
};

static bool is_lost(const AnalysisLine *solved) {
    return score_rank(solved->score) <= SOLVER_IS_LOST_CP;
}

// The solution, carried on by a search of its last position, and scored for the solver.
static bool search_end(Analyst *analyst, const Puzzle *puzzle, const StudyRequest *settings,
                       int thousandths, AnalysisLine *solved, Error *error) {
    const int plies = puzzle->solution.length;
    const Game game = game_after(&puzzle->game, &puzzle->solution);
    AnalysisLine end = final_score(game_status(&game));
    if (game_status(&game) == GAME_ONGOING) {
        const AnalysisRequest request = {.game = &game,
                                         .effort = effort_share(settings->effort, thousandths),
                                         .cancel = settings->cancel};
        Analysis analysis;
        if (!analyst_analyse(analyst, &request, &analysis, error)) {
            return false;
        }
        end = analysis.lines[0];
    }
    const bool solver_moves = plies % 2 == 0;
    solved->line = line_join(&puzzle->solution, &end.line);
    solved->score = solver_moves ? end.score : score_flip(end.score);
    solved->wdl = solver_moves ? end.wdl : wdl_flip(end.wdl);
    if (end.score.kind == SCORE_MATE) {
        const bool solver_mates = (end.score.amount > 0) == solver_moves;
        solved->score.amount += solver_mates ? (plies + 1) / 2 : -(plies / 2);
    }
    return true;
}

static void find_claims(Study *study, const Puzzle *puzzle) {
    const TacticsRequest request = {
        .variation = study->best,
        .side = study->side,
        .is_decisive = true,
        .plies = puzzle->solution.length,
    };
    Tactics tactics;
    tactics_find(study, &request, &tactics);
    for (int plies = 1; plies <= study->best->line.length; plies++) {
        for (int i = 0; i < tactics.count; i++) {
            if (tactic_key_plies(&tactics.claims[i]) == plies) {
                study_add(study, &tactics.claims[i]);
            }
        }
    }
    if (study->best->line.length == puzzle->solution.length) {
        detect_mate(study);
    }
}

bool puzzle_motifs_find(Analyst *analyst, const Puzzle *puzzle, const StudyRequest *settings,
                        PuzzleMotifs *motifs, Error *error) {
    StudyRequest request = *settings;
    Analysis analysis = {.line_count = 1};
    AnalysisLine *solved = &analysis.lines[0];
    if (request.effort.nodes == 0) {
        request.effort.nodes = PUZZLE_DEFAULT_NODES;
    }
    analyst_reset(analyst);
    // A solution is called wrong only after the longest search that the effort allows.
    if (!search_end(analyst, puzzle, &request, PROBE_QUICK, solved, error) ||
        (is_lost(solved) && !search_end(analyst, puzzle, &request, PROBE_BUDGET, solved, error))) {
        return false;
    }
    request.game = &puzzle->game;
    request.analysis = &analysis;
    Study *study = study_open(analyst, &request, error);
    if (!study) {
        return false;
    }
    motifs->confirmed = !is_lost(solved) && study->status == GAME_ONGOING;
    if (motifs->confirmed) {
        find_claims(study, puzzle);
    }
    motifs->themes.count = 0;
    motifs->claims.count = 0;
    for (int i = 0; i < study->claims.count; i++) {
        study->claims.claims[i].id = i + 1;
        claim_list_add(&motifs->claims, &study->claims.claims[i]);
        themes_add(&motifs->themes, &study->claims.claims[i], study->position);
    }
    const bool succeeded = prober_succeeded(study->prober, error);
    study_close(study);
    return succeeded;
}
