#include "render/review_json.h"

#include <math.h>

#include "chess/fen.h"
#include "chess/uci_move.h"
#include "render/explanation_json.h"
#include "render/json.h"
#include "render/json_build.h"
#include "render/narrative_json.h"
#include "render/preparation.h"
#include "render/review_words.h"

static json_t *tenths_json(double value) {
    return value < 0 ? json_null() : json_real(round(value * 10) / 10);
}

// Plies count from 1 in JSON.
static json_t *ply_json(int ply) {
    return ply < 0 ? json_null() : json_integer(ply + 1);
}

static json_t *array_json(const Review *review, int count, json_t *(*item)(const Review *, int)) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        array = render_json_append(array, item(review, i));
    }
    return array;
}

static json_t *line_json(const ReviewedMove *move, const AnalysisLine *line) {
    AnalysisLine shown = *line;
    shown.line.length = int_min(shown.line.length, REVIEW_SHOWN_PLIES);
    return render_line_json(&shown, &move->position);
}

static json_t *surveyed_move_json(const Review *review, int ply) {
    const ReviewedMove *move = &review->moves[ply];
    const Position *root = &move->position;
    return json_pack("{so si ss ss ss ss ss so so}", "ply", ply_json(ply), "number",
                     root->fullmove_number, "side", render_json_side(root->side_to_move), "fen",
                     fen_format(root).text, "san", san_format(root, move->move).text, "move",
                     uci_move_format(move->move, position_needs_chess960(root)).text, "phase",
                     phase_name(move->phase), "score", render_json_score(move->score),
                     "white_percent", tenths_json(move->white_percent));
}

static json_t *popularity_json(const Popularity *popularity) {
    if (popularity->rating == 0) {
        return json_null();
    }
    return json_pack("{si so so}", "rating", popularity->rating, "best_percent",
                     tenths_json(100 * popularity->best_chance), "played_percent",
                     tenths_json(100 * popularity->played_chance));
}

json_t *render_reviewed_move_json(const Review *review, int ply) {
    const ReviewedMove *move = &review->moves[ply];
    const Position *root = &move->position;
    const Move best = move->best.line.moves[0];
    Buffer text = {0};
    reviewed_move_append_text(move, &text);
    json_t *verdict = json_pack(
        "{ss ss? so ss ss so so so so so so}", "label", reviewed_move_label_name(move),
        "distinction", distinction_name(move->distinction), "loss", tenths_json(move->loss), "best",
        uci_move_format(best, position_needs_chess960(root)).text, "best_san",
        san_format(root, best).text, "best_line", line_json(move, &move->best), "line",
        line_json(move, &move->played), "clock_ms",
        move->clock_ms < 0 ? json_null() : json_integer(move->clock_ms), "text",
        render_json_take_text(&text), "claims",
        render_claims_json(move->claims, move->claim_count, root), "human",
        popularity_json(&move->popularity));
    return render_json_join(surveyed_move_json(review, ply), verdict);
}

static json_t *outline_json(const Review *review, GameSource source) {
    Buffer line = {0};
    render_pgn_json_game(&line, review->game, source);
    json_t *game = json_loads(buffer_text(&line), 0, NULL);
    buffer_free(&line);
    const bool left_book = review->book_plies > 0 && review->book_plies < review->move_count;
    const int *starts = review->phase_starts;
    return render_json_join(
        game,
        json_pack(
            "{ss so so so so s{so so so}}", "start_fen", fen_format(&review->game->start).text,
            "start_score", render_json_score(review->start_score), "start_white_percent",
            tenths_json(review->start_percent), "opening", render_opening_json(review->opening),
            "left_book", ply_json(left_book ? review->book_plies : -1), "phases", "opening",
            ply_json(starts[PHASE_OPENING]), "middlegame", ply_json(starts[PHASE_MIDDLEGAME]),
            "endgame", ply_json(starts[PHASE_ENDGAME])));
}

json_t *render_review_survey_json(const Review *review, GameSource source) {
    return render_json_set(outline_json(review, source), "moves",
                           array_json(review, review->move_count, surveyed_move_json));
}

static json_t *player_json(const PlayerSummary *player) {
    json_t *counts = json_pack("{si}", "book", player->book_count);
    for (MoveLabel label = LABEL_FORCED; label <= LABEL_BLUNDER; label++) {
        counts = render_json_set(counts, move_label_name(label),
                                 json_integer(player->label_counts[label]));
    }
    for (Distinction kind = DISTINCTION_MISSED_WIN; kind < DISTINCTION_COUNT; kind++) {
        counts = render_json_set(counts, distinction_name(kind),
                                 json_integer(player->distinction_counts[kind]));
    }
    const double *phases = player->phase_accuracy;
    return json_pack("{si si so s{so so so}}", "moves", player->move_count, "average_loss",
                     player->average_loss, "counts", counts, "phase_accuracy", "opening",
                     tenths_json(phases[PHASE_OPENING]), "middlegame",
                     tenths_json(phases[PHASE_MIDDLEGAME]), "endgame",
                     tenths_json(phases[PHASE_ENDGAME]));
}

static json_t *turning_point_json(const Review *review, int index) {
    return ply_json(review->turning_points[index]);
}

json_t *render_review_json(const Review *review, GameSource source) {
    const PlayerSummary *white = &review->players[WHITE];
    const PlayerSummary *black = &review->players[BLACK];

    json_t *verdicts =
        json_pack("{s{so so} s{so so} so so ss ss sI so}", "accuracy", "white",
                  tenths_json(white->accuracy), "black", tenths_json(black->accuracy), "players",
                  "white", player_json(white), "black", player_json(black), "turning_points",
                  array_json(review, review->turning_point_count, turning_point_json), "story",
                  render_narrative_json(review, review->story, review->story_count), "level",
                  level_profile(review->level)->name, "thresholds",
                  THRESHOLDS_NAMES[review->thresholds], "nodes", (json_int_t)review->nodes, "moves",
                  array_json(review, review->move_count, render_reviewed_move_json));

    return render_json_join(render_json_join(outline_json(review, source), verdicts),
                            render_preparation_json(review));
}
