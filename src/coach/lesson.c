#include "coach/lesson.h"

#include <math.h>

#include "chess/fen.h"
#include "chess/san.h"
#include "chess/uci_move.h"
#include "coach/fault.h"
#include "coach/opening_family.h"
#include "coach/puzzle.h"
#include "explain/contrast/judgement.h"

enum {
    CLUB_RATING = 1200,
    EXPERT_RATING = 2000,
};

Level level_of_rating(int rating) {
    if (rating >= EXPERT_RATING) {
        return LEVEL_EXPERT;
    }
    return rating > 0 && rating < CLUB_RATING ? LEVEL_BEGINNER : LEVEL_CLUB;
}

// The review is worded for club players, so only other readers need it said again.
static bool append_reason(const LessonRequest *request, const Game *game, const ReviewedMove *move,
                          Buffer *text, Error *error) {
    if (request->level == request->review->level || game_status(game) != GAME_ONGOING) {
        reviewed_move_append_text(move, text);
        return true;
    }
    const Analysis known = {.lines = {move->best}, .line_count = 1};
    const JudgementRequest judgement = {
        .study = {.game = game,
                  .level = request->level,
                  .effort = request->effort,
                  .analysis = &known,
                  .cancel = request->cancel},
        .move = move->move,
        .played = &move->played,
        .label = &move->label,
    };
    analyst_reset(request->analyst);
    Explanation *explanation = judgement_create(request->analyst, &judgement, error);
    if (!explanation) {
        return false;
    }
    for (int i = 0; i < explanation->spoken_count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", explanation->claims.claims[i].text);
    }
    explanation_free(explanation);
    return true;
}

static bool add_mistake(const LessonRequest *request, const Game *game, int ply, json_t *mistakes,
                        Error *error) {
    const ReviewedMove *move = &request->review->moves[ply];
    const Position *root = &move->position;
    const Move best = move->best.line.moves[0];
    const bool chess960 = position_needs_chess960(root);
    Buffer text = {0};
    if (!append_reason(request, game, move, &text, error)) {
        buffer_free(&text);
        return false;
    }
    json_t *mistake = json_pack(
        "{si si ss ss sb ss ss ss ss ss ss ss si ss}", "ply", ply + 1, "number",
        (int)root->fullmove_number, "side", request->side == WHITE ? "white" : "black", "fen",
        fen_format(root).text, "chess960", (int)chess960, "move",
        uci_move_format(move->move, chess960).text, "san", san_format(root, move->move).text,
        "best", uci_move_format(best, chess960).text, "best_san", san_format(root, best).text,
        "label", move_label_name(move->label), "motif", fault_words(fault_of(move))->name, "phase",
        phase_name(move->phase), "loss", (int)lround(move->loss), "text", buffer_text(&text));
    buffer_free(&text);
    if (json_array_append_new(mistakes, mistake) != 0) {
        return error_out_of_memory(error);
    }
    return puzzle_add_solution(request, game, move, mistake, error);
}

static json_t *counts_json(const int counts[PART_COUNT]) {
    json_t *array = json_array();
    for (int part = 0; part < PART_COUNT; part++) {
        json_array_append_new(array, json_integer(counts[part]));
    }
    return array;
}

json_t *lesson_create(const LessonRequest *request, Error *error) {
    const Review *review = request->review;
    int moves[PART_COUNT + 1] = {0}; // the last takes moves without a clock
    int errors[PART_COUNT + 1] = {0};
    json_t *mistakes = json_array();
    PlayerClock clock = player_clock_start(review->game);
    Game game;
    game_init(&game, &review->game->start);
    for (int ply = 0; ply < review->move_count; game_play(&game, review->moves[ply++].move)) {
        const ReviewedMove *move = &review->moves[ply];
        if (reviewed_move_side(move) != request->side) {
            continue;
        }
        const Part part = player_clock_move(&clock, move->clock_ms);
        if (move->is_book || move->label == LABEL_FORCED || move->move == MOVE_NULL) {
            continue;
        }
        const bool is_error = move->label >= LABEL_MISTAKE;
        moves[move->phase]++;
        moves[part]++;
        errors[move->phase] += is_error;
        errors[part] += is_error;
        if (is_error && !add_mistake(request, &game, ply, mistakes, error)) {
            json_decref(mistakes);
            return NULL;
        }
    }
    const PlayerSummary *summary = &review->players[request->side];
    json_t *lesson = json_pack(
        "{sf so si so so so}", "accuracy", round(summary->accuracy * 10) / 10, "opening",
        opening_family(review->opening), "inaccuracies", summary->label_counts[LABEL_INACCURACY],
        "moves", counts_json(moves), "errors", counts_json(errors), "mistakes", mistakes);
    if (!lesson) {
        error_out_of_memory(error);
    }
    return lesson;
}
