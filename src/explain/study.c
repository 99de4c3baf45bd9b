#include "explain/study.h"

#include <string.h>

#include "explain/endings/correction.h"
#include "explain/probe.h"
#include "explain/wording.h"

enum {
    WHOLE_EFFORT = 1000,
    MAIN_SEARCH_SHARE = WHOLE_EFFORT - PROBE_BUDGET,
    REPETITION_PLIES = 4,
    // With less, to repeat may be the point.
    PROGRESS_CP = 20,
};

Effort study_effort(const StudyRequest *request) {
    return effort_or(request->effort, (Effort){.nodes = STUDY_DEFAULT_NODES});
}

// A search may repeat the position once before it makes progress, since that costs it nothing. The
// move that makes progress is the one to explain, so its line goes first.
static void skip_repetition(Analysis *analysis, const Position *root) {
    AnalysisLine direct = analysis->lines[0];
    const Line cycle = line_slice(&direct.line, 0, REPETITION_PLIES);
    Position again;
    if (analysis->line_count == 0 || direct.line.length <= REPETITION_PLIES ||
        direct.score.kind != SCORE_CENTIPAWNS || direct.score.amount < PROGRESS_CP ||
        !line_replay(root, &cycle, &again) || again.key != root->key ||
        direct.line.moves[REPETITION_PLIES] == cycle.moves[0]) {
        return;
    }
    direct.line = line_slice(&direct.line, REPETITION_PLIES, direct.line.length);
    int dropped = 0;
    while (dropped < analysis->line_count - 1 &&
           analysis->lines[dropped].line.moves[0] != direct.line.moves[0]) {
        dropped++;
    }
    memmove(&analysis->lines[1], &analysis->lines[0], (size_t)dropped * sizeof direct);
    analysis->lines[0] = direct;
}

bool study_search(Analyst *analyst, const StudyRequest *request, Analysis *analysis, Error *error) {
    if (request->analysis) {
        *analysis = *request->analysis;
        correct_by_theory(analysis, request->game, NULL);
        return true;
    }
    const AnalysisRequest search = {
        .game = request->game,
        .effort = effort_share(study_effort(request), MAIN_SEARCH_SHARE),
        .line_count = request->line_count > 0 ? request->line_count : STUDY_DEFAULT_LINES,
        .cancel = request->cancel,
        .on_progress = request->on_progress,
        .context = request->context,
    };
    analyst_reset(analyst);
    if (!analyst_analyse(analyst, &search, analysis, error)) {
        return false;
    }
    skip_repetition(analysis, &request->game->position);
    correct_by_theory(analysis, request->game, NULL);
    return true;
}

static void replay_lines(Study *study) {
    const Line root = {0};
    study->line_count = study->analysis.line_count;
    for (int i = 0; i < study->line_count; i++) {
        variation_init(&study->lines[i], &root, study->position, &study->analysis.lines[i]);
    }
    if (study->line_count == 0) {
        const AnalysisLine result = final_score(study->status);
        variation_init(&study->lines[0], &root, study->position, &result);
    }
    study->best = &study->lines[0];
}

// Under a limit of depth or time, probes are sized by the nodes that the main search took.
static Effort effort_for_probes(const Study *study, const StudyRequest *request) {
    Effort effort = study_effort(request);
    if (effort.nodes == 0) {
        effort.nodes = study->analysis.nodes * WHOLE_EFFORT / MAIN_SEARCH_SHARE;
    }
    return effort;
}

static bool predict(Study *study, int rating, Error *error) {
    MoveModel *model = move_model_open(NULL, error);
    if (!model) {
        return false;
    }
    move_model_predict(model, &study->game, rating, &study->prediction);
    move_model_close(model);
    return true;
}

static Consultation tables_for(const Analyst *analyst, const StudyRequest *request) {
    if (request->tables) {
        return *request->tables;
    }
    return analyst ? analyst_consult(analyst, request->effort, request->cancel)
                   : tablebases_consult(NULL, FETCH_CACHED, NULL);
}

Study *study_open(Analyst *analyst, const StudyRequest *request, Error *error) {
    Study *study = calloc(1, sizeof *study);
    if (!study) {
        error_out_of_memory(error);
        return NULL;
    }
    study->game = *request->game;
    study->position = &study->game.position;
    study->status = game_status(&study->game);
    study->side = study->position->side_to_move;
    study->opponent = color_opponent(study->side);
    study->level = request->level;
    study->openings = request->openings ? request->openings : &BUILTIN_OPENINGS;
    if (study->status == GAME_ONGOING && !study_search(analyst, request, &study->analysis, error)) {
        study_close(study);
        return NULL;
    }
    if (request->rating > 0 && !predict(study, request->rating, error)) {
        study_close(study);
        return NULL;
    }
    replay_lines(study);
    study->tables = tables_for(analyst, request);
    classical_trace(study->position, &study->trace);
    study->prober = prober_create(analyst, effort_for_probes(study, request), request->cancel);
    if (!study->prober) {
        error_out_of_memory(error);
        study_close(study);
        return NULL;
    }
    return study;
}

void study_close(Study *study) {
    if (study) {
        prober_destroy(study->prober);
        free(study);
    }
}

bool study_word(Study *study, Claim *claim) {
    const bool worded =
        claim_check(claim, study->position) && wording_speak(claim, study->position, study->level);
    study->rejected_count += !worded;
    return worded;
}

bool study_add(Study *study, const Claim *claim) {
    Claim worded = *claim;
    if (!study_word(study, &worded)) {
        return false;
    }
    claim_list_add(&study->claims, &worded);
    return true;
}

int study_line_plies(const Study *study) {
    return level_profile(study->level)->line_plies;
}

int study_shortfall(const Study *study, const Variation *line) {
    return variation_centipawns(study->best, study->side) - variation_centipawns(line, study->side);
}

bool study_is_lost(const Study *study) {
    return variation_standing(study->best, study->side) == STANDING_LOST;
}

MoveRole study_advice_role(const Study *study) {
    return study_is_lost(study) ? ROLE_BEST_TRY : ROLE_ADVISED;
}

Color study_leader(const Study *study) {
    return variation_centipawns(study->best, WHITE) > 0 ? WHITE : BLACK;
}
