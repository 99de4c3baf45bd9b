// Lets the model and the sparring partner move in positions from real games, and has the engine
// judge their moves and the real player's alike. So it covers ratings that have no analysed games.
#include <stdio.h>

#include "base/random.h"
#include "calibration.h"
#include "commands.h"
#include "human/findability.h"
#include "human/rated_play.h"
#include "moments.h"
#include "regression.h"
#include "review/labels.h"

enum {
    POSITIONS_PER_BAND = 1000,
    FITTING_ROUNDS = 8,
};

typedef enum Player {
    PLAYER_REAL,
    PLAYER_DRAWN, // straight from the model's probabilities
    PLAYER_SPARRING,
    PLAYER_COUNT,
} Player;

typedef struct Tally {
    Calibration best_move;         // its findability
    Calibration errors;            // the model's error_chance
    double mistakes[PLAYER_COUNT]; // or worse
    double blunders[PLAYER_COUNT];
} Tally;

typedef struct Finding {
    FindabilityTerms terms;
    bool is_found;
} Finding;

typedef struct Sparring {
    const Options *options;
    MoveModel *model;
    Analyst *analyst; // the sparring partner's
    Analyst *judge;
    Random random;
    Buffer findings;
    Tally bands[BAND_COUNT + 1]; // the last holds all
} Sparring;

static bool search(const Sparring *sparring, const Game *game, const MoveList *moves,
                   AnalysisLine *line, Error *error) {
    const AnalysisRequest request = {game, .effort = {.nodes = (uint64_t)sparring->options->nodes},
                                     .root_moves = moves};
    Analysis analysis;
    if (!analyst_analyse(sparring->judge, &request, &analysis, error)) {
        return false;
    }
    *line = analysis.lines[0];
    return true;
}

// A move that several players chose is searched once.
static bool judge(const Sparring *sparring, const Game *game, const AnalysisLine *best,
                  const Move *moves, MoveLabel *labels, Error *error) {
    for (Player player = 0; player < PLAYER_COUNT; player++) {
        Player first = 0;
        while (moves[first] != moves[player]) {
            first++;
        }
        if (first < player) {
            labels[player] = labels[first];
            continue;
        }
        AnalysisLine line = *best;
        const MoveList only = {.count = 1, .moves = {moves[player]}};
        if (moves[player] != best->line.moves[0] && !search(sparring, game, &only, &line, error)) {
            return false;
        }
        labels[player] = review_label_of(best->score, line.score, THRESHOLDS_CHANCES);
    }
    return true;
}

static bool compare(void *context, const Moment *moment, Error *error) {
    Sparring *sparring = context;
    const Game *game = moment->game;
    const int rating = moment->rating;
    const Move real = moment->played;
    Prediction prediction;
    move_model_predict(sparring->model, game, rating, &prediction);
    const RatedTurn turn = {game, rating, .seed = (uint64_t)sparring->options->seed};
    Move moves[PLAYER_COUNT] = {
        [PLAYER_REAL] = real, [PLAYER_DRAWN] = prediction_sample(&prediction, &sparring->random)};
    AnalysisLine best;
    MoveLabel labels[PLAYER_COUNT];
    if (!rated_play_choose(sparring->model, sparring->analyst, &turn, &moves[PLAYER_SPARRING],
                           error) ||
        !search(sparring, game, NULL, &best, error) ||
        !judge(sparring, game, &best, moves, labels, error)) {
        return false;
    }
    const Move first = best.line.moves[0];
    Tally *tallies[] = {&sparring->bands[band_of(rating)], &sparring->bands[BAND_COUNT]};
    for (size_t i = 0; i < ARRAY_LENGTH(tallies); i++) {
        calibration_add(&tallies[i]->best_move, findability(&prediction, first, first),
                        real == first);
        calibration_add(&tallies[i]->errors, prediction.error_chance,
                        labels[PLAYER_REAL] >= LABEL_MISTAKE);
        for (Player player = 0; player < PLAYER_COUNT; player++) {
            tallies[i]->mistakes[player] += labels[player] >= LABEL_MISTAKE;
            tallies[i]->blunders[player] += labels[player] == LABEL_BLUNDER;
        }
    }
    const Finding finding = {findability_terms(&prediction, first), real == first};
    if (prediction.count > 1) {
        buffer_append(&sparring->findings, &finding, sizeof finding);
    }
    return !sparring->findings.failed || error_out_of_memory(error);
}

static void print_fitted_findability(const Sparring *sparring) {
    const Finding *findings = (const Finding *)sparring->findings.data;
    FindabilityTerms weights = {0};
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        NewtonStep step = {.count = FINDABILITY_TERMS};
        for (size_t i = 0; i < sparring->findings.length / sizeof *findings; i++) {
            const double chance = findability_chance(&findings[i].terms, &weights);
            newton_add(&step, findings[i].terms.of, findings[i].is_found - chance,
                       chance * (1 - chance));
        }
        newton_restrain(&step, weights.of, 1);
        newton_apply(&step, 1, weights.of);
    }
    Buffer text = {0};
    regression_append_weights(&text, weights.of, FINDABILITY_TERMS);
    printf("The weights of findability that fit these moves best: %s\n", buffer_text(&text));
    buffer_free(&text);
}

static void print_rates(const Tally *tally, const double *counts) {
    fputs(" |", stdout);
    for (Player player = 0; player < PLAYER_COUNT; player++) {
        printf(" %6.1f", calibration_percent(&tally->errors, counts[player]));
    }
}

static void print_table(const Sparring *sparring) {
    puts("                    | mistake or worse     | blunder              | will err here      "
         "| the best move\n"
         "rating    positions |   real  drawn   spar |   real  drawn   spar |  erred stated  gap "
         "| played stated  gap");
    for (int band = 0; band <= BAND_COUNT; band++) {
        const Tally *tally = &sparring->bands[band];
        band_print(band);
        printf(" %9.0f", tally->errors.count);
        print_rates(tally, tally->mistakes);
        print_rates(tally, tally->blunders);
        calibration_print(&tally->errors);
        calibration_print(&tally->best_move);
        putchar('\n');
    }
}

bool spar(const Options *options, Error *error) {
    Sparring sparring = {.options = options,
                         .model = move_model_open(options->model, error),
                         .random = {(uint64_t)options->seed}};
    if (sparring.model != NULL) {
        sparring.analyst = analyst_open(&(AnalystSettings){.hash_mb = 1}, error);
    }
    if (sparring.analyst != NULL) {
        sparring.judge = analyst_open(&(AnalystSettings){.engine_path = options->engine}, error);
    }
    Sampling sampling = {.per_band = POSITIONS_PER_BAND, .spacing = 4};
    sampling.parts[part_to_report(options)] = true;
    const bool is_done =
        sparring.judge != NULL && moments_visit(options, &sampling, compare, &sparring, error);
    if (is_done) {
        print_table(&sparring);
        print_fitted_findability(&sparring);
    }
    buffer_free(&sparring.findings);
    analyst_close(sparring.judge);
    analyst_close(sparring.analyst);
    move_model_close(sparring.model);
    return is_done;
}
