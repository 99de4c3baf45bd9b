// Fits human/outcome.h's model to positions scored by the engine, and writes its weights.
#include <stdio.h>
#include <string.h>

#include "analyst/analyst.h"
#include "base/random.h"
#include "calibration.h"
#include "commands.h"
#include "games.h"
#include "human/outcome.h"
#include "regression.h"

#define PRIOR_STRENGTH 0.1
#define FIRST_DAMPING 10.0 // keeps the first steps short, while the weights are far off

enum {
    PLIES_PER_POSITION = 60, // positions of one game share its result, so few are worth taking
    MOST_POSITIONS = 1000000,
    WEIGHT_COUNT = OUTCOME_LEAD_TERMS + OUTCOME_MARGIN_TERMS,
    FITTING_ROUNDS = 60,
};

typedef struct Observation {
    OutcomeTerms terms;
    int result; // 1, 0 or -1, for the side to move
    int band;
    bool is_training;
} Observation;

typedef struct Survey {
    const Options *options;
    Analyst *analyst;
    Buffer observations;
} Survey;

static bool observe(Survey *survey, const RatedGame *rated, const Game *game, Error *error) {
    const AnalysisRequest request = {game, .effort = {.nodes = (uint64_t)survey->options->nodes}};
    Analysis analysis;
    if (!analyst_analyse(survey->analyst, &request, &analysis, error)) {
        return false;
    }
    const Color side = game->position.side_to_move;
    const PgnResult result = rated->pgn->result;
    const Observation observation = {
        .terms = outcome_terms(&game->position, analysis.lines[0].score, rated->ratings[side],
                               rated->ratings[color_opponent(side)]),
        .result = result == PGN_DRAW                              ? 0
                  : (result == PGN_WHITE_WINS) == (side == WHITE) ? 1
                                                                  : -1,
        .band = band_of(rated->ratings[side]),
        .is_training = part_is_training(rated->part),
    };
    buffer_append(&survey->observations, &observation, sizeof observation);
    return !survey->observations.failed || error_out_of_memory(error);
}

static bool observe_game(void *context, const RatedGame *rated, Error *error) {
    Survey *survey = context;
    const PgnGame *pgn = rated->pgn;
    const bool is_reported = rated->part == part_to_report(survey->options);
    if (rated->pace != PACE_NORMAL || pgn->result == PGN_UNFINISHED ||
        (!part_is_training(rated->part) && !is_reported) ||
        survey->observations.length >= MOST_POSITIONS * sizeof(Observation)) {
        return true;
    }
    // Games to report on are few, so more of their positions are taken.
    const uint64_t spacing = is_reported ? PLIES_PER_POSITION / 4 : PLIES_PER_POSITION;
    Random random = {~rated->digest};
    Game game;
    game_init(&game, &pgn->start);
    for (PgnNodeId id = pgn->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = pgn->nodes[id].next) {
        if (random_below(&random, spacing) == 0 && !observe(survey, rated, &game, error)) {
            return false;
        }
        game_play(&game, pgn->nodes[id].move);
    }
    return true;
}

// The gradient of the logarithm of the chance of what happened.
static void slopes_of(const Observation *seen, const OutcomeTerms *weights, double *slopes) {
    const OutcomeChances chances = outcome_chances(&seen->terms, weights);
    const double win_spread = chances.win * (1 - chances.win);
    const double loss_spread = chances.loss * (1 - chances.loss);
    const double draw = 1 - chances.win - chances.loss;
    double by_lead = (loss_spread - win_spread) / draw;
    double by_margin = (loss_spread + win_spread) / draw;
    if (seen->result != 0) {
        by_margin = (seen->result > 0 ? chances.win : chances.loss) - 1;
        by_lead = -seen->result * by_margin;
    }
    double log_margin = 0;
    for (int i = 0; i < OUTCOME_MARGIN_TERMS; i++) {
        log_margin += seen->terms.margin[i] * weights->margin[i];
    }
    for (int i = 0; i < OUTCOME_LEAD_TERMS; i++) {
        slopes[i] = by_lead * seen->terms.lead[i];
    }
    for (int i = 0; i < OUTCOME_MARGIN_TERMS; i++) {
        slopes[OUTCOME_LEAD_TERMS + i] = by_margin * exp(log_margin) * seen->terms.margin[i];
    }
}

// One of Newton's steps, with the gradients' outer products standing in for the curvature.
static void improve(const Observation *seen, size_t count, double damping, OutcomeTerms *weights) {
    NewtonStep step = {.count = WEIGHT_COUNT};
    for (size_t i = 0; i < count; i++) {
        if (seen[i].is_training) {
            double slopes[WEIGHT_COUNT];
            slopes_of(&seen[i], weights, slopes);
            newton_add(&step, slopes, 1, 1);
        }
    }
    double in_a_row[WEIGHT_COUNT];
    memcpy(in_a_row, weights->lead, sizeof weights->lead);
    memcpy(in_a_row + OUTCOME_LEAD_TERMS, weights->margin, sizeof weights->margin);
    newton_restrain(&step, in_a_row, PRIOR_STRENGTH);
    newton_apply(&step, 1 / (1 + damping), in_a_row);
    memcpy(weights->lead, in_a_row, sizeof weights->lead);
    memcpy(weights->margin, in_a_row + OUTCOME_LEAD_TERMS, sizeof weights->margin);
}

static void report(const Observation *seen, size_t count, const OutcomeTerms *weights) {
    puts("rating    positions  gap in points | drawn stated");
    for (int band = 0; band <= BAND_COUNT; band++) {
        Calibration points = {0};
        Calibration draws = {0};
        for (size_t i = 0; i < count; i++) {
            if (!seen[i].is_training && (band == BAND_COUNT || band == seen[i].band)) {
                const OutcomeChances chances = outcome_chances(&seen[i].terms, weights);
                calibration_add(&points, (1 + chances.win - chances.loss) / 2,
                                (1 + seen[i].result) / 2.0);
                calibration_add(&draws, 1 - chances.win - chances.loss, seen[i].result == 0);
            }
        }
        band_print(band);
        printf(" %9.0f %14.1f | %5.1f %6.1f\n", points.count, calibration_gap(&points),
               calibration_percent(&draws, draws.happened),
               calibration_percent(&draws, draws.stated));
    }
}

static bool fit_and_write(const Survey *survey, Error *error) {
    const Observation *seen = (const Observation *)survey->observations.data;
    const size_t count = survey->observations.length / sizeof *seen;
    OutcomeTerms weights = {.margin = {-1}};
    for (int round = 1; round <= FITTING_ROUNDS; round++) {
        improve(seen, count, FIRST_DAMPING / round, &weights);
    }
    report(seen, count, &weights);
    size_t fitted = 0;
    for (size_t i = 0; i < count; i++) {
        fitted += seen[i].is_training;
    }
    Buffer text = {0};
    buffer_printf(&text,
                  "// Written by `kibitz-human outcomes`, from %zu positions. Do not edit.\n"
                  "#ifndef KIBITZ_HUMAN_OUTCOME_WEIGHTS_H\n#define KIBITZ_HUMAN_OUTCOME_WEIGHTS_H\n"
                  "\n#include \"human/outcome.h\"\n\n"
                  "static const OutcomeTerms OUTCOME_WEIGHTS = {\n    .lead = ",
                  fitted);
    regression_append_weights(&text, weights.lead, OUTCOME_LEAD_TERMS);
    buffer_append_text(&text, ",\n    .margin = ");
    regression_append_weights(&text, weights.margin, OUTCOME_MARGIN_TERMS);
    buffer_append_text(&text, ",\n};\n\n#endif\n");
    return regression_write(&text, survey->options->output, error);
}

bool outcomes(const Options *options, Error *error) {
    if (options->output == NULL) {
        return error_set(error, "usage", "outcomes needs --output");
    }
    Survey survey = {.options = options, .analyst = analyst_open(&(AnalystSettings){0}, error)};
    const bool is_done = survey.analyst != NULL &&
                         games_visit(options, observe_game, &survey, error) &&
                         fit_and_write(&survey, error);
    analyst_close(survey.analyst);
    buffer_free(&survey.observations);
    return is_done;
}
