#include "spsa/games.h"

#include <stdlib.h>

#include "base/random.h"
#include "chess/movegen.h"
#include "search/engine.h"

enum {
    PLAYER_COUNT = 2,
    HASH_MB = 2,
    OPENING_PLIES = 8,
    OPENING_NODES = 2000,
    MOST_OPENING_CP = 130,
    // A game ends early once both players have agreed on its result for so many plies.
    WON_CP = 400,
    WON_PLIES = 4,
    DRAWN_CP = 10,
    DRAWN_PLIES = 10,
    FIRST_DRAWN_MOVE = 35,
};

static SearchLine best_line(Engine *engine, const Game *game, uint64_t nodes) {
    const SearchRequest request = {.game = game, .limits = {.nodes = nodes}};
    return engine_search(engine, &request).lines[0];
}

// Random moves that leave neither side far ahead.
static void choose_opening(Engine *engine, uint64_t seed, Game *game) {
    Random random = {seed};
    Position start;
    position_init_start(&start);
    do {
        game_init(game, &start);
        for (int ply = 0; ply < OPENING_PLIES && game_status(game) == GAME_ONGOING; ply++) {
            MoveList legal;
            movegen_legal(&game->position, &legal);
            game_play(game, legal.moves[random_below(&random, (uint64_t)legal.count)]);
        }
    } while (game_status(game) != GAME_ONGOING ||
             abs(score_rank(best_line(engine, game, OPENING_NODES).score)) > MOST_OPENING_CP);
}

// 1 if the first player wins, -1 if it loses, and 0 for a draw. `mover` is the player to move.
static int play_game(const Pairing *pairing, Engine *engines[PLAYER_COUNT], Game game, int mover) {
    int won_plies[PLAYER_COUNT] = {0};
    int drawn_plies = 0;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        engine_clear(engines[player]);
    }
    for (; game_status(&game) == GAME_ONGOING && drawn_plies < DRAWN_PLIES; mover = 1 - mover) {
        numbers_apply(&pairing->players[mover]);
        const SearchLine best = best_line(engines[mover], &game, pairing->move_nodes);
        const int score = mover == 0 ? score_rank(best.score) : -score_rank(best.score);
        won_plies[0] = score >= WON_CP ? won_plies[0] + 1 : 0;
        won_plies[1] = score <= -WON_CP ? won_plies[1] + 1 : 0;
        if (won_plies[0] == WON_PLIES || won_plies[1] == WON_PLIES) {
            return score > 0 ? 1 : -1;
        }
        const bool is_late = game.position.fullmove_number >= FIRST_DRAWN_MOVE;
        drawn_plies = is_late && abs(score) <= DRAWN_CP ? drawn_plies + 1 : 0;
        game_play(&game, best.line.moves[0]);
    }
    if (game_status(&game) != GAME_CHECKMATE) {
        return 0;
    }
    return mover == 0 ? -1 : 1;
}

static Engine *create_player(const Offsets *offsets, Error *error) {
    EngineOptions options = engine_default_options();
    options.hash_mb = HASH_MB;
    numbers_apply(offsets);
    return engine_create(&options, error);
}

bool pairing_play(Pairing *pairing, Error *error) {
    Engine *engines[PLAYER_COUNT] = {create_player(&pairing->players[0], error),
                                     create_player(&pairing->players[1], error)};
    const bool is_ready = engines[0] != NULL && engines[1] != NULL;
    if (is_ready) {
        Game opening;
        numbers_apply(&pairing->players[0]);
        choose_opening(engines[0], pairing->seed, &opening);
        pairing->lead = play_game(pairing, engines, opening, 0);
        pairing->lead += play_game(pairing, engines, opening, 1);
    }
    engine_destroy(engines[0]);
    engine_destroy(engines[1]);
    return is_ready;
}
