// Lets the sparring partner move in positions from real games, and has the engine judge its move
// and the real player's alike.
#include <stdio.h>

#include "base/random.h"
#include "calibration.h"
#include "commands.h"
#include "games.h"
#include "human/findability.h"
#include "human/rated_play.h"
#include "review/labels.h"

enum {
    DEFAULT_POSITIONS_PER_BAND = 1000,
    PLIES_PER_POSITION = 4,
};

typedef enum Player {
    PLAYER_REAL,
    PLAYER_SPARRING,
    PLAYER_COUNT,
} Player;

typedef struct Tally {
    Calibration best_move;         // its findability
    double mistakes[PLAYER_COUNT]; // or worse
    double blunders[PLAYER_COUNT];
} Tally;

typedef struct Sparring {
    const Options *options;
    MoveModel *model;
    Analyst *analyst;
    Tally bands[BAND_COUNT + 1]; // the last holds all
} Sparring;

static bool search(const Sparring *sparring, const Game *game, const MoveList *moves,
                   AnalysisLine *line, Error *error) {
    const AnalysisRequest request = {game, .effort = {.nodes = (uint64_t)sparring->options->nodes},
                                     .root_moves = moves};
    Analysis analysis;
    if (!analyst_analyse(sparring->analyst, &request, &analysis, error)) {
        return false;
    }
    *line = analysis.lines[0];
    return true;
}

static bool judge(const Sparring *sparring, const Game *game, const AnalysisLine *best, Move move,
                  MoveLabel *label, Error *error) {
    AnalysisLine line = *best;
    const MoveList only = {.count = 1, .moves = {move}};
    const bool is_searched =
        move == best->line.moves[0] || search(sparring, game, &only, &line, error);
    *label = review_label_of(best->score, line.score, THRESHOLDS_CHANCES);
    return is_searched;
}

static bool compare(Sparring *sparring, const Game *game, int rating, Move real, Error *error) {
    const RatedTurn turn = {game, rating, .seed = (uint64_t)sparring->options->seed};
    Move sampled = MOVE_NONE;
    AnalysisLine best;
    MoveLabel labels[PLAYER_COUNT];
    if (!rated_play_choose(sparring->model, sparring->analyst, &turn, &sampled, error) ||
        !search(sparring, game, NULL, &best, error) ||
        !judge(sparring, game, &best, real, &labels[PLAYER_REAL], error)) {
        return false;
    }
    labels[PLAYER_SPARRING] = labels[PLAYER_REAL];
    if (sampled != real &&
        !judge(sparring, game, &best, sampled, &labels[PLAYER_SPARRING], error)) {
        return false;
    }
    Prediction prediction;
    move_model_predict(sparring->model, game, rating, &prediction);
    const Move first = best.line.moves[0];
    Tally *tallies[] = {&sparring->bands[band_of(rating)], &sparring->bands[BAND_COUNT]};
    for (size_t i = 0; i < ARRAY_LENGTH(tallies); i++) {
        calibration_add(&tallies[i]->best_move, findability(&prediction, first, first),
                        real == first);
        for (Player player = 0; player < PLAYER_COUNT; player++) {
            tallies[i]->mistakes[player] += labels[player] >= LABEL_MISTAKE;
            tallies[i]->blunders[player] += labels[player] == LABEL_BLUNDER;
        }
    }
    return true;
}

static bool spar_in_game(void *context, const RatedGame *rated, Error *error) {
    Sparring *sparring = context;
    const Options *options = sparring->options;
    if (rated->pace != PACE_NORMAL || rated->part != part_to_report(options)) {
        return true;
    }
    const int64_t wanted = options->samples > 0 ? options->samples : DEFAULT_POSITIONS_PER_BAND;
    const PgnGame *pgn = rated->pgn;
    Random random = {~rated->digest};
    Game game;
    game_init(&game, &pgn->start);
    for (PgnNodeId id = pgn->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = pgn->nodes[id].next) {
        const int rating = rated->ratings[game.position.side_to_move];
        if (ply_number(&game.position) >= OPENING_PLIES &&
            random_below(&random, PLIES_PER_POSITION) == 0 &&
            sparring->bands[band_of(rating)].best_move.count < (double)wanted &&
            !compare(sparring, &game, rating, pgn->nodes[id].move, error)) {
            return false;
        }
        game_play(&game, pgn->nodes[id].move);
    }
    return true;
}

static void print_table(const Sparring *sparring) {
    puts("                    | mistake or worse | blunder       | the best move\n"
         "rating    positions |    real sparring | real sparring | played stated  gap");
    for (int band = 0; band <= BAND_COUNT; band++) {
        const Tally *tally = &sparring->bands[band];
        const Calibration *all = &tally->best_move;
        band_print(band);
        printf(" %9.0f | %7.1f %8.1f | %4.1f %8.1f | %6.1f %6.1f %4.1f\n", all->count,
               calibration_percent(all, tally->mistakes[PLAYER_REAL]),
               calibration_percent(all, tally->mistakes[PLAYER_SPARRING]),
               calibration_percent(all, tally->blunders[PLAYER_REAL]),
               calibration_percent(all, tally->blunders[PLAYER_SPARRING]),
               calibration_percent(all, all->happened), calibration_percent(all, all->stated),
               calibration_gap(all));
    }
}

bool spar(const Options *options, Error *error) {
    Sparring sparring = {.options = options, .model = move_model_open(options->model, error)};
    if (sparring.model != NULL) {
        sparring.analyst = analyst_open(&(AnalystSettings){.hash_mb = 1}, error);
    }
    const bool is_done =
        sparring.analyst != NULL && games_visit(options, spar_in_game, &sparring, error);
    if (is_done) {
        print_table(&sparring);
    }
    analyst_close(sparring.analyst);
    move_model_close(sparring.model);
    return is_done;
}
