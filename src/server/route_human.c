// /api/v1/predict and /api/v1/play: what a rated player would do, and one such player's move.
#include "api/human_jobs.h"
#include "render/prediction.h"
#include "server/fields.h"
#include "server/routes.h"

// The largest whole number that JavaScript holds exactly.
#define MAX_SEED ((INT64_C(1) << 53) - 1)

bool route_predict(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    const int rating = fields_rating(&fields, HUMAN_RATING_DEFAULT);
    MoveModel *model = fields_end(&fields) ? move_model_open(NULL, error) : NULL;
    if (model == NULL) {
        return false;
    }
    Prediction prediction;
    move_model_predict(model, &game, rating, &prediction);
    move_model_close(model);
    return exchange_send_json(exchange, render_prediction_json(&game, &prediction), error);
}

bool route_play(Exchange *exchange, Error *error) {
    Fields fields = fields_begin(exchange, error);
    Game game;
    fields_game(&fields, &game);
    RatedTurn turn = {.game = &game, .cancel = &exchange->cancel};
    turn.rating = fields_rating(&fields, HUMAN_RATING_DEFAULT);
    turn.seed = (uint64_t)fields_integer(&fields, "seed", 0, MAX_SEED, 0);
    Analyst *analyst = fields_end(&fields) ? exchange_take_engine(exchange, error) : NULL;
    MoveModel *model = analyst != NULL ? move_model_open(NULL, error) : NULL;
    if (model == NULL) {
        return false;
    }
    json_t *result = play_job_run(model, analyst, &turn, error);
    move_model_close(model);
    if (!exchange_still_wanted(exchange, error) || result == NULL) {
        json_decref(result);
        return false;
    }
    return exchange_send_json(exchange, result, error);
}
