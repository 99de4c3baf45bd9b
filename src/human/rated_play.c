#include "human/rated_play.h"

#include "human/outcome.h"

enum {
    GLANCE_NODES = 3000,
    FINISHING_NODES = 150000,
    MOST_DRAWS = 4,
    WON_CENTIPAWNS = 300,
    HELPLESS_POINTS = 3, // all that the loser has left
    DRIFTING_PLIES = 20, // without a capture or a pawn move
};

// People see some errors that the model's brief look does not, so plain sampling errs a little too
// often. A drawn move that loses this many expected points is drawn again, with a chance that rises
// with the rating. `kibitz-human spar` compares the result with real games.
#define NOTICEABLE_LOSS 0.08
#define NOTICED_AT_LOWEST_RATING 0.05
#define NOTICED_AT_HIGHEST_RATING 0.45

// The best line, or with a `move` the best that begins with it.
static bool search(Analyst *analyst, const RatedTurn *turn, Move move, uint64_t nodes,
                   AnalysisLine *line, Error *error) {
    const MoveList only = {.count = 1, .moves = {move}};
    const AnalysisRequest request = {.game = turn->game,
                                     .effort = {.nodes = nodes},
                                     .root_moves = move == MOVE_NONE ? NULL : &only,
                                     .cancel = turn->cancel};
    Analysis analysis;
    if (!analyst_analyse(analyst, &request, &analysis, error)) {
        return false;
    }
    if (analysis.line_count == 0) {
        return error_set(error, "search_too_short", "the search ended before it found a move");
    }
    *line = analysis.lines[0];
    return true;
}

bool rated_play_needs_technique(const Game *game, Score best) {
    const Position *position = &game->position;
    const Color loser = color_opponent(position->side_to_move);
    const bool is_bare = !bitboard_has_several(position->by_color[loser]);
    return is_bare || (score_rank(best) >= WON_CENTIPAWNS &&
                       (position_material_points(position, loser) <= HELPLESS_POINTS ||
                        position->halfmove_clock >= DRIFTING_PLIES || game_occurrences(game) > 1));
}

bool rated_play_spoils_win(const Game *game, Score best, Move move) {
    if (score_rank(best) < WON_CENTIPAWNS) {
        return false;
    }
    Game after = *game;
    game_play(&after, move);
    const GameStatus status = game_status(&after);
    return status != GAME_ONGOING && status != GAME_CHECKMATE;
}

static double points_of(const Position *position, Score score) {
    return human_expected_points(position, score, HUMAN_RATING_DEFAULT, HUMAN_RATING_DEFAULT);
}

bool rated_play_choose(MoveModel *model, Analyst *analyst, const RatedTurn *turn, Move *move,
                       Error *error) {
    const Game *game = turn->game;
    const Position *position = &game->position;
    Prediction prediction;
    move_model_predict(model, game, turn->rating, &prediction);
    if (prediction.count == 0) {
        return error_set(error, "game_over", "there is no move to play: the game is over (%s)",
                         game_status_name(game_status(game)));
    }
    analyst_reset(analyst);
    AnalysisLine best = {0};
    if (!search(analyst, turn, MOVE_NONE, GLANCE_NODES, &best, error)) {
        return false;
    }
    if (rated_play_needs_technique(game, best.score)) {
        const bool found = search(analyst, turn, MOVE_NONE, FINISHING_NODES, &best, error);
        *move = best.line.moves[0];
        return found;
    }
    const double noticing =
        human_rating_blend(turn->rating, NOTICED_AT_LOWEST_RATING, NOTICED_AT_HIGHEST_RATING);
    Random seeder = {turn->seed};
    Random random = {random_next(&seeder) ^ (position->key + (uint64_t)position->fullmove_number)};
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        *move = prediction_sample(&prediction, &random);
        if (rated_play_spoils_win(game, best.score, *move)) {
            continue;
        }
        if (*move == best.line.moves[0] || random_unit(&random) >= noticing) {
            return true;
        }
        AnalysisLine drawn = {0};
        if (!search(analyst, turn, *move, GLANCE_NODES, &drawn, error)) {
            return false;
        }
        if (points_of(position, best.score) - points_of(position, drawn.score) < NOTICEABLE_LOSS) {
            return true;
        }
    }
    *move = best.line.moves[0];
    return true;
}
