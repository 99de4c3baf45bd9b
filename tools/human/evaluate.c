// Compares predictions with the moves that were played.
#include <string.h>

#include "calibration.h"
#include "commands.h"
#include "human/move_model.h"
#include "moments.h"

// Moves less likely than this are so many that they would hide any gap among the others.
#define PLAUSIBLE 0.05

enum {
    POSITIONS_PER_BAND = 5000,
};

typedef struct Tally {
    Calibration likeliest;
    Calibration plausible;
    Calibration errors;
    double surprise;
} Tally;

typedef struct Evaluation {
    MoveModel *model;
    bool has_history;
    Tally bands[BAND_COUNT + 1]; // the last holds all
    int64_t met[BAND_COUNT];
} Evaluation;

static void tally_moment(Tally *tally, const Moment *moment, const Prediction *prediction) {
    const PredictedMove *moves = prediction->moves;
    calibration_add(&tally->likeliest, moves[0].probability, moves[0].move == moment->played);
    tally->surprise -= log(prediction_probability(prediction, moment->played));
    for (int i = 0; i < prediction->count && moves[i].probability >= PLAUSIBLE; i++) {
        calibration_add(&tally->plausible, moves[i].probability, moves[i].move == moment->played);
    }
    if (moment->soundness != SOUNDNESS_UNKNOWN) {
        calibration_add(&tally->errors, prediction->error_chance,
                        moment->soundness == SOUNDNESS_ERROR);
    }
}

static bool evaluate_moment(void *context, const Moment *moment, Error *error) {
    (void)error;
    Evaluation *evaluation = context;
    Game bare;
    game_init(&bare, &moment->game->position);
    Prediction prediction;
    move_model_predict(evaluation->model, evaluation->has_history ? moment->game : &bare,
                       moment->rating, &prediction);
    tally_moment(&evaluation->bands[band_of(moment->rating)], moment, &prediction);
    tally_moment(&evaluation->bands[BAND_COUNT], moment, &prediction);
    return true;
}

static void print_table(const Evaluation *evaluation) {
    puts("                           | likeliest move     | p>=5% | will err here\n"
         "rating    positions   loss | played stated  gap |   gap |  erred stated  gap analysed");
    for (int band = 0; band <= BAND_COUNT; band++) {
        const Tally *tally = &evaluation->bands[band];
        band_print(band);
        printf(" %9.0f %6.4f", tally->likeliest.count,
               tally->surprise / fmax(tally->likeliest.count, 1));
        calibration_print(&tally->likeliest);
        printf(" | %5.1f", calibration_gap(&tally->plausible));
        calibration_print(&tally->errors);
        printf(" %8.0f\n", tally->errors.count);
    }
}

static void print_weighted_match(const Evaluation *evaluation) {
    double matched = 0;
    double met = 0;
    for (int band = 0; band < BAND_COUNT; band++) {
        const Calibration *likeliest = &evaluation->bands[band].likeliest;
        met += (double)evaluation->met[band];
        matched +=
            (double)evaluation->met[band] * calibration_percent(likeliest, likeliest->happened);
    }
    printf("With the bands weighted as in the games, the likeliest move is played in %.1f%%.\n",
           matched / fmax(met, 1));
}

bool evaluate(const Options *options, Error *error) {
    Evaluation evaluation = {.model = move_model_open(options->model, error),
                             .has_history = strcmp(options->given, "game") == 0};
    Sampling sampling = {.per_band = POSITIONS_PER_BAND, .spacing = 2, .met = evaluation.met};
    sampling.parts[part_to_report(options)] = true;
    const bool is_done = evaluation.model != NULL &&
                         moments_visit(options, &sampling, evaluate_moment, &evaluation, error);
    if (is_done) {
        print_table(&evaluation);
        print_weighted_match(&evaluation);
    }
    move_model_close(evaluation.model);
    return is_done;
}
