#include "explain/contrast/judgement.h"

#include "chess/movegen.h"
#include "explain/probe.h"

enum {
    COMPARISON_SHARE = 300, // thousandths of the effort
};

static const AnalysisLine *find_line(const Analysis *analysis, Move move) {
    for (int i = 0; i < analysis->line_count; i++) {
        if (analysis->lines[i].line.moves[0] == move) {
            return &analysis->lines[i];
        }
    }
    return NULL;
}

// Puts the line in its place by score, behind its equals. A full analysis loses its last line.
static void insert_line(Analysis *analysis, const AnalysisLine *line) {
    if (find_line(analysis, line->line.moves[0])) {
        return;
    }
    analysis->line_count = int_min(analysis->line_count + 1, ANALYSIS_MAX_LINES);
    int place = analysis->line_count - 1;
    for (; place > 0 && score_rank(analysis->lines[place - 1].score) < score_rank(line->score);
         place--) {
        analysis->lines[place] = analysis->lines[place - 1];
    }
    analysis->lines[place] = *line;
}

static bool has_all(const Analysis *analysis, const MoveList *moves) {
    for (int i = 0; i < moves->count; i++) {
        if (!find_line(analysis, moves->moves[i])) {
            return false;
        }
    }
    return true;
}

static bool compare_with_best(Analyst *analyst, const StudyRequest *request, const MoveList *moves,
                              Analysis *analysis, Error *error) {
    MoveList rivals = *moves;
    if (!move_list_contains(&rivals, analysis->lines[0].line.moves[0])) {
        rivals.moves[rivals.count++] = analysis->lines[0].line.moves[0];
    }
    const AnalysisRequest search = {
        .game = request->game,
        .effort = effort_share(study_effort(request), COMPARISON_SHARE),
        .line_count = rivals.count,
        .root_moves = &rivals,
        .cancel = request->cancel,
    };
    Analysis compared;
    if (!analyst) {
        return error_set(error, "no_engine", "the move has not been searched");
    }
    if (!analyst_analyse(analyst, &search, &compared, error)) {
        return false;
    }
    if (!has_all(&compared, &rivals)) {
        return error_set(error, "search_too_short", "the search ended before it reached the move");
    }
    // Scores from the first search must not outrank the moves that were weighed together.
    const int top = score_rank(compared.lines[0].score);
    for (int i = 1; i < analysis->line_count && compared.line_count < ANALYSIS_MAX_LINES; i++) {
        if (score_rank(analysis->lines[i].score) <= top) {
            insert_line(&compared, &analysis->lines[i]);
        }
    }
    compared.nodes += analysis->nodes;
    *analysis = compared;
    return true;
}

Script *judgement_open(Analyst *analyst, const StudyRequest *request, const MoveList *moves,
                       Error *error) {
    Analysis analysis;
    if (!study_search(analyst, request, &analysis, error) ||
        (!has_all(&analysis, moves) &&
         !compare_with_best(analyst, request, moves, &analysis, error))) {
        return NULL;
    }
    StudyRequest searched = *request;
    searched.analysis = &analysis;
    return script_open(analyst, &searched, error);
}

Judgement judgement_of(const Study *study, Move move) {
    const AnalysisLine *best = &study->analysis.lines[0];
    Judgement judgement = {.move = move, .played = *find_line(&study->analysis, move)};
    MoveList legal;
    movegen_legal(study->position, &legal);
    if (move == best->line.moves[0]) {
        judgement.label = legal.count == 1 ? LABEL_FORCED : LABEL_BEST;
    } else {
        judgement.label = move_label_of(best->score, judgement.played.score);
    }
    return judgement;
}

Explanation *judgement_create(Analyst *analyst, const JudgementRequest *request, Error *error) {
    const GameStatus status = game_status(request->study.game);
    if (status != GAME_ONGOING) {
        error_set(error, "game_over", "no move can be judged: the game is over (%s)",
                  game_status_name(status));
        return NULL;
    }
    StudyRequest study = request->study;
    Analysis known;
    if (study.analysis && request->played) {
        known = *study.analysis;
        insert_line(&known, request->played);
        study.analysis = &known;
    }
    const MoveList moves = {.count = 1, .moves = {request->move}};
    Script *script = judgement_open(analyst, &study, &moves, error);
    if (!script) {
        return NULL;
    }
    Judgement judgement = judgement_of(script->study, request->move);
    if (request->label) {
        judgement.label = *request->label;
    }
    judgement_tell(script, &judgement);
    Explanation *explanation = script_finish(script, error);
    if (explanation) {
        explanation->judgement = judgement;
    }
    return explanation;
}
