#include "playouts.h"

#include <math.h>

#include "human/outcome.h"

// Playouts that have had the same moves so far, and so share their searches.
typedef struct Bundle {
    Game game;
    int count;
    int replies_left;
    Random random;
} Bundle;

typedef struct Tallier {
    const Playouts *playouts;
    Color us;
    double points; // summed over the playouts that have ended
} Tallier;

static bool search(Analyst *analyst, const Game *game, uint64_t nodes, AnalysisLine *best,
                   Error *error) {
    const AnalysisRequest request = {.game = game, .effort = {.nodes = nodes}};
    Analysis analysis;
    const bool searched = analyst_analyse(analyst, &request, &analysis, error);
    *best = analysis.lines[0];
    return searched;
}

static bool play_on(Tallier *tallier, Bundle *bundle, Error *error);

// Systematic sampling: evenly spaced draws from one random offset. It is as fair as independent
// draws, and varies far less.
static bool split_by_move(Tallier *tallier, Bundle *bundle, MoveModel *model, Error *error) {
    const bool is_reply = bundle->game.position.side_to_move != tallier->us;
    Prediction prediction;
    move_model_predict(model, &bundle->game, tallier->playouts->rating, &prediction);
    double end = random_unit(&bundle->random);
    int drawn = 0;
    for (int i = 0; i < prediction.count; i++) {
        end += bundle->count * prediction.moves[i].probability;
        const int count = int_min((int)floor(end), bundle->count) - drawn;
        Bundle part = {
            bundle->game, count, bundle->replies_left - is_reply, {random_next(&bundle->random)}};
        drawn += count;
        game_play(&part.game, prediction.moves[i].move);
        if (count > 0 && !play_on(tallier, &part, error)) {
            return false;
        }
    }
    return true;
}

static bool play_on(Tallier *tallier, Bundle *bundle, Error *error) {
    const Playouts *playouts = tallier->playouts;
    const Position *position = &bundle->game.position;
    const GameStatus status = game_status(&bundle->game);
    if (status != GAME_ONGOING) {
        const double result =
            status == GAME_CHECKMATE ? position->side_to_move != tallier->us : 0.5;
        tallier->points += bundle->count * result;
        return true;
    }
    if (position->side_to_move != tallier->us) {
        return split_by_move(tallier, bundle, playouts->opponent, error);
    }
    AnalysisLine best;
    if (bundle->replies_left == 0) {
        const bool judged =
            search(playouts->judge, &bundle->game, playouts->judge_nodes, &best, error);
        tallier->points +=
            bundle->count *
            human_expected_points(position, best.score, playouts->rating, playouts->rating);
        return judged;
    }
    if (playouts->self) {
        return split_by_move(tallier, bundle, playouts->self, error);
    }
    if (!search(playouts->player, &bundle->game, playouts->player_nodes, &best, error)) {
        return false;
    }
    game_play(&bundle->game, best.line.moves[0]);
    return play_on(tallier, bundle, error);
}

bool playouts_value(const Playouts *playouts, const Game *game, Move move, uint64_t seed,
                    double *points, Error *error) {
    Tallier tallier = {.playouts = playouts, .us = game->position.side_to_move};
    Bundle all = {*game, playouts->count, playouts->replies, {seed}};
    game_play(&all.game, move);
    analyst_reset(playouts->player);
    analyst_reset(playouts->judge);
    const bool played = play_on(&tallier, &all, error);
    *points = tallier.points / playouts->count;
    return played;
}
