// kibitz-chances: a simulation of what `kibitz chances` gains over the engine's best move.
// docs/chances.md gives the method.
#include <stdio.h>
#include <string.h>

#include "chess/fen.h"
#include "chess/san.h"
#include "common/command_line.h"
#include "explain/endings/correction.h"
#include "games.h"
#include "human/chances.h"
#include "human/tree_solve.h"
#include "playouts.h"

enum {
    // A position is "level or worse", and not yet hopeless, if a quick search scores it so.
    SIFTING_NODES = 5000,
    LOWEST_CP = -400,
    HIGHEST_CP = 30,
    SMALL_HASH_MB = 2,
    MAX_NUMBER = 1000000000,
    MAX_PLAYOUT_REPLIES = 20,
};

static const char HELP[] =
    "usage: kibitz-chances GAMES.pgn --planner MODEL --opponent MODEL [FLAG VALUE]...\n"
    "Prints a row for each position, and then the mean gain: if a search makes our later\n"
    "moves, and unaided, if they are a sampled human's too.\n"
    "  --planner, --opponent  human models, trained on different games\n"
    "  --judge PATH           a UCI engine to score the playouts (default: kibitz)\n"
    "  --part NAME            test or validation (the default); only test games are in no fit\n"
    "  --positions N          one from each game (300)\n"
    "  --rating R             of both players (1500)\n"
    "  --nodes N              for chances (its default)\n"
    "  --playouts N           for each of the two moves (24)\n"
    "  --replies N            of the opponent, in each playout (3)\n"
    "  --player-nodes N       for our later moves (4000)\n"
    "  --judge-nodes N        for the last position (10000)\n"
    "  --seed N\n";

typedef struct Plan {
    Options games;
    const char *planner;
    const char *opponent;
    const char *judge;
    int64_t positions;
    int64_t rating;
    int64_t nodes;
    int64_t playouts;
    int64_t replies;
    int64_t player_nodes;
    int64_t judge_nodes;
    int64_t seed;
} Plan;

typedef struct Gains {
    double sum;
    double squared_sum;
} Gains;

typedef struct Simulation {
    Plan plan;
    ChancesRequest request;
    Playouts playouts;
    int count;
    int differing;
    Gains guided;  // with a search for our later moves
    Gains unaided; // with those drawn from the planner's model
    double promised;
    double risked;
} Simulation;

static bool set_flag(Plan *plan, const char *name, const char *value, Error *error) {
    const ToolFlag flags[] = {
        text_flag("--planner", &plan->planner),
        text_flag("--opponent", &plan->opponent),
        text_flag("--judge", &plan->judge),
        text_flag("--part", &plan->games.part),
        number_flag("--positions", &plan->positions, 1, MAX_NUMBER),
        number_flag("--rating", &plan->rating, 1, HUMAN_RATING_MAX),
        number_flag("--nodes", &plan->nodes, 1, MAX_NUMBER),
        number_flag("--playouts", &plan->playouts, 1, MAX_NUMBER),
        number_flag("--replies", &plan->replies, 1, MAX_PLAYOUT_REPLIES),
        number_flag("--player-nodes", &plan->player_nodes, 1, MAX_NUMBER),
        number_flag("--judge-nodes", &plan->judge_nodes, 1, MAX_NUMBER),
        number_flag("--seed", &plan->seed, 1, INT64_MAX),
    };
    return tool_set_flag(flags, ARRAY_LENGTH(flags), name, value, error);
}

static bool read_plan(int count, char **arguments, Plan *plan, Error *error) {
    *plan = (Plan){
        .games = {.command = "the simulation", .part = "validation", .file_count = 1},
        .positions = 300,
        .rating = HUMAN_RATING_DEFAULT,
        .nodes = CHANCES_DEFAULT_NODES,
        .playouts = 24,
        .replies = 3,
        .player_nodes = 4000,
        .judge_nodes = 10000,
        .seed = 1,
    };
    plan->games.files[0] = count > 1 ? arguments[1] : NULL;
    for (int i = 2; i < count; i += 2) {
        if (!set_flag(plan, arguments[i], arguments[i + 1], error)) {
            return false;
        }
    }
    if (strcmp(plan->games.part, PART_NAMES[part_to_report(&plan->games)]) != 0) {
        return error_set(error, "usage", "--part is test or validation");
    }
    return (plan->planner && plan->opponent) || error_set(error, "usage", "both models are needed");
}

// Any position past the opening, whatever became of the game.
static void pick_position(const PgnGame *pgn, Random *random, Game *game) {
    const uint64_t choices = (uint64_t)(pgn->plies - OPENING_PLIES);
    const int plies = OPENING_PLIES + (int)random_below(random, choices);
    game_init(game, &pgn->start);
    PgnNodeId node = PGN_ROOT;
    for (int ply = 0; ply < plies; ply++) {
        node = pgn->nodes[node].next;
        game_play(game, pgn->nodes[node].move);
    }
}

static bool sift(const Simulation *simulation, const Game *game, bool *is_taken, Error *error) {
    const AnalysisRequest request = {.game = game, .effort = {.nodes = SIFTING_NODES}};
    Analysis analysis;
    analyst_reset(simulation->playouts.player);
    const bool searched = analyst_analyse(simulation->playouts.player, &request, &analysis, error);
    const int score = score_rank(analysis.lines[0].score);
    *is_taken = game_status(game) == GAME_ONGOING && score >= LOWEST_CP && score <= HIGHEST_CP;
    return searched;
}

// Where the two moves are one, the gain is exactly 0 and needs no playouts.
static bool find_gain(const Playouts *playouts, const Game *game, Move tried, Move engines,
                      uint64_t seed, double *gain, Error *error) {
    double points = 0;
    double engine_points = 0;
    const bool played =
        tried == engines || (playouts_value(playouts, game, tried, seed, &points, error) &&
                             playouts_value(playouts, game, engines, seed, &engine_points, error));
    *gain = points - engine_points;
    return played;
}

static void add_gain(Gains *gains, double gain) {
    gains->sum += gain;
    gains->squared_sum += gain * gain;
}

static bool compare(Simulation *simulation, const Game *game, const Tree *tree,
                    const Chances *chances, uint64_t seed, Error *error) {
    const Move tried = tree->nodes[tree->nodes[tree->root].choice].move;
    const Move engines = chances->engine_best.line.moves[0];
    Playouts unaided_playouts = simulation->playouts;
    unaided_playouts.self = simulation->request.model;
    double gain;
    double unaided_gain;
    if (!find_gain(&simulation->playouts, game, tried, engines, seed, &gain, error) ||
        !find_gain(&unaided_playouts, game, tried, engines, seed, &unaided_gain, error)) {
        return false;
    }
    const double promised =
        tree->nodes[tree->root].value - tree->nodes[chances_find(chances, engines)->node].value;
    const double risked = chances->engine_objective - chances_find(chances, tried)->objective;
    simulation->count++;
    simulation->differing += tried != engines;
    add_gain(&simulation->guided, gain);
    add_gain(&simulation->unaided, unaided_gain);
    simulation->promised += promised;
    simulation->risked += risked;
    printf("%s\t%d\t%s\t%s\t%.4f\t%.4f\t%.4f\t%.4f\n", fen_format(&game->position).text,
           score_rank(chances->engine_best.score), san_format(&game->position, engines).text,
           san_format(&game->position, tried).text, risked, promised, gain, unaided_gain);
    return fflush(stdout) == 0 || error_set(error, "io_error", "cannot write the results");
}

static bool visit_game(void *context, const RatedGame *rated, Error *error) {
    Simulation *simulation = context;
    const Plan *plan = &simulation->plan;
    if (simulation->count == plan->positions || rated->part != part_to_report(&plan->games) ||
        rated->pace != PACE_NORMAL || rated->pgn->plies <= OPENING_PLIES) {
        return true;
    }
    Random random = {rated->digest + (uint64_t)plan->seed};
    Game game;
    pick_position(rated->pgn, &random, &game);
    bool is_taken = false;
    const bool sifted = sift(simulation, &game, &is_taken, error);
    if (!sifted || !is_taken) {
        return sifted;
    }
    ChancesRequest request = simulation->request;
    request.game = &game;
    Tree tree = {0};
    Chances chances;
    bool done = chances_grow(&request, &tree, &chances, error);
    if (done) {
        tree_solve(&tree);
        done = compare(simulation, &game, &tree, &chances, random_next(&random), error);
    }
    tree_free(&tree);
    return done;
}

static bool open_players(Simulation *simulation, Error *error) {
    const Plan *plan = &simulation->plan;
    const int rating = human_rating_clamp((int)plan->rating);
    ChancesRequest *request = &simulation->request;
    Playouts *playouts = &simulation->playouts;
    request->settings = chances_default_settings(rating);
    request->settings.effort.nodes = (uint64_t)plan->nodes;
    request->correct = correct_by_theory;
    *playouts = (Playouts){
        .rating = rating,
        .player_nodes = (uint64_t)plan->player_nodes,
        .judge_nodes = (uint64_t)plan->judge_nodes,
        .count = (int)plan->playouts,
        .replies = (int)plan->replies,
    };
    const AnalystSettings player = {.hash_mb = SMALL_HASH_MB};
    const AnalystSettings judge = {.engine_path = plan->judge, .hash_mb = SMALL_HASH_MB};
    request->model = move_model_open(plan->planner, error);
    playouts->opponent = request->model ? move_model_open(plan->opponent, error) : NULL;
    request->analyst = playouts->opponent ? analyst_open(&(AnalystSettings){0}, error) : NULL;
    playouts->player = request->analyst ? analyst_open(&player, error) : NULL;
    playouts->judge = playouts->player ? analyst_open(&judge, error) : NULL;
    return playouts->judge != NULL;
}

static void print_gains(const char *title, Gains gains, int count) {
    const double mean = gains.sum / count;
    const double variance = (gains.squared_sum - count * mean * mean) / (count - 1);
    printf("# %s: %+.4f, standard error %.4f\n", title, mean, sqrt(fmax(variance, 0) / count));
}

static bool print_summary(const Simulation *simulation, Error *error) {
    const int count = simulation->count;
    if (count < 2) {
        return error_set(error, "no_games", "the games gave %d positions, too few to judge", count);
    }
    printf(
        "# A simulation, judged by %s: %d positions, with another move than the engine's in %d\n",
        analyst_name(simulation->playouts.judge), count, simulation->differing);
    print_gains("Gain in expected points", simulation->guided, count);
    print_gains("The same, unaided", simulation->unaided, count);
    printf("# The trees promised %+.4f, and risked %.4f against best play\n",
           simulation->promised / count, simulation->risked / count);
    return true;
}

int main(int count, char **arguments) {
    Simulation simulation = {0};
    Error error;
    bool done =
        read_plan(count, arguments, &simulation.plan, &error) && open_players(&simulation, &error);
    if (done) {
        puts("fen\tscore\tengine\tchances\trisked\tpromised\tgain\tunaided");
        done = games_visit(&simulation.plan.games, visit_game, &simulation, &error) &&
               print_summary(&simulation, &error);
    }
    move_model_close(simulation.request.model);
    move_model_close(simulation.playouts.opponent);
    analyst_close(simulation.request.analyst);
    analyst_close(simulation.playouts.player);
    analyst_close(simulation.playouts.judge);
    return tool_finish("kibitz-chances", HELP, done ? NULL : &error);
}
