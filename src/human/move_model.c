#include "human/move_model.h"

#include "base/memory.h"
#include "human/second_look.h"
#include "human/weights_file.h"

struct MoveModel {
    ScorerWeights weights;
    Activity activity;
    TurnInputs inputs;
    Situation situation;
    Network network;
    Accumulators *accumulators;
    Engine *engine; // for the second look
};

MoveModel *move_model_open(const char *path, Error *error) {
    MoveModel *model = memory_map(sizeof *model);
    if (model == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    model->engine = second_look_create_engine(error);
    if (model->engine != NULL && scorer_weights_read(path, &model->weights, error) &&
        network_open_embedded(&model->network, error)) {
        model->accumulators = accumulators_create(&model->network, kernel_at(0));
        if (model->accumulators != NULL) {
            return model;
        }
        error_out_of_memory(error);
    }
    move_model_close(model);
    return NULL;
}

void move_model_close(MoveModel *model) {
    if (model != NULL) {
        engine_destroy(model->engine);
        accumulators_destroy(model->accumulators);
        network_close(&model->network);
        memory_unmap(model, sizeof *model);
    }
}

static int compare_likeliest_first(const void *left, const void *right) {
    const PredictedMove *a = left;
    const PredictedMove *b = right;
    if (a->probability != b->probability) {
        return a->probability > b->probability ? -1 : 1;
    }
    return a->move - b->move;
}

// Orders the moves and sums their risks. A forced move is no error.
static void conclude(Prediction *prediction) {
    qsort(prediction->moves, (size_t)prediction->count, sizeof *prediction->moves,
          compare_likeliest_first);
    prediction->error_chance = 0;
    for (int i = 0; prediction->count > 1 && i < prediction->count; i++) {
        prediction->error_chance += prediction->moves[i].probability * prediction->moves[i].risk;
    }
}

void move_model_glance(MoveModel *model, const Game *game, int rating, Prediction *prediction) {
    situation_init(&model->situation, model->accumulators, game, rating);
    turn_inputs_fill(&model->situation, NULL, &model->inputs);
    scorer_run(&model->weights, &model->inputs, &model->activity);
    prediction->rating = model->situation.rating;
    prediction->count = model->inputs.count;
    for (int i = 0; i < prediction->count; i++) {
        const MoveActivity *scored = &model->activity.moves[i];
        prediction->moves[i] = (PredictedMove){model->situation.lookahead.moves[i].move,
                                               scored->probability, scored->risk};
    }
    conclude(prediction);
}

void move_model_predict(MoveModel *model, const Game *game, int rating, Prediction *prediction) {
    move_model_glance(model, game, rating, prediction);
    if (prediction->count > 1) {
        second_look_correct(model->engine, game, prediction);
        conclude(prediction);
    }
}

double prediction_probability(const Prediction *prediction, Move move) {
    for (int i = 0; i < prediction->count; i++) {
        if (prediction->moves[i].move == move) {
            return prediction->moves[i].probability;
        }
    }
    return 0;
}

Move prediction_sample(const Prediction *prediction, Random *random) {
    double remaining = random_unit(random);
    for (int i = 0; i < prediction->count; i++) {
        remaining -= prediction->moves[i].probability;
        if (remaining < 0) {
            return prediction->moves[i].move;
        }
    }
    return prediction->count > 0 ? prediction->moves[0].move : MOVE_NONE;
}
