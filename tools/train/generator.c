#include "train/generator.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "chess/exchange.h"
#include "chess/movegen.h"
#include "common/calm.h"
#include "search/engine.h"

enum {
    MOST_OPENING_PLIES = 12,
    OPENING_CHOICES = 5, // a sound opening picks among so many best moves
    OPENING_DEPTH = 1,
    LOPSIDED_CENTIPAWNS = 450,
    SHUFFLING_HALFMOVES = 16,
    MOST_OPENING_TRADES = 12,
    CALM_STEP_TRIES = 6,
};

// Shares of games.
static const double CHESS960_SHARE = 0.08;
static const double WILD_OPENING_SHARE = 0.35;
static const double THINNED_BOARD_SHARE = 0.12;

// Chances at each move. Games that are decided or going nowhere teach little, but not nothing.
static const double RANDOM_MOVE_CHANCE = 0.01;
static const double LOPSIDED_END_CHANCE = 0.15;
static const double SHUFFLING_END_CHANCE = 0.1;

// Chances at each step of a wander.
static const double WANDERING_TRADE_CHANCE = 0.15;
static const double WANDERING_RECORD_CHANCE = 0.25;

struct Generator {
    Engine *engine;
    TeacherCache *teacher;
    Mix mix;
    Random random;
    Record *next;
    const Record *end;
};

Generator *generator_create(const Teacher *teacher, const Mix *mix, Error *error) {
    Generator *generator = calloc(1, sizeof *generator);
    if (generator == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    EngineOptions options = engine_default_options();
    options.hash_mb = 1;
    options.use_network = mix->player == NULL || strcmp(mix->player, "classical") != 0;
    options.network_path = options.use_network ? mix->player : NULL;
    generator->mix = *mix;
    generator->teacher = teacher_cache_create(teacher);
    generator->engine = engine_create(&options, error);
    if (generator->engine == NULL || (generator->teacher == NULL && !error_out_of_memory(error))) {
        generator_destroy(generator);
        return NULL;
    }
    return generator;
}

void generator_destroy(Generator *generator) {
    if (generator != NULL) {
        engine_destroy(generator->engine);
        teacher_cache_destroy(generator->teacher);
        free(generator);
    }
}

static bool happens(Generator *generator, double chance) {
    return random_unit(&generator->random) < chance;
}

static int pick_below(Generator *generator, int bound) {
    return (int)random_below(&generator->random, (uint64_t)bound);
}

// Quiescence settles the other positions, so the network need not.
static void keep_if_calm(Generator *generator, const Position *position) {
    if (generator->next < generator->end && position_is_calm(position)) {
        *generator->next++ = record_make(position, teacher_evaluate(generator->teacher, position));
    }
}

static Square pick_square(Generator *generator, Bitboard squares) {
    for (int skipped = pick_below(generator, bitboard_count(squares)); skipped > 0; skipped--) {
        (void)bitboard_pop(&squares);
    }
    return bitboard_first(squares);
}

// Lifts a random man off the board with an enemy of about its worth, as if they had been traded.
// That reaches endings, pawn structures and balances of material that games seldom do.
static void trade_at_random(Generator *generator, Position *position) {
    const Bitboard men = position_occupied(position) & ~position->by_type[KING];
    const Square first = men != 0 ? pick_square(generator, men) : NO_SQUARE;
    if (first == NO_SQUARE) {
        return;
    }
    const Piece piece = position->board[first];
    const Bitboard minors = position->by_type[KNIGHT] | position->by_type[BISHOP];
    const Bitboard peers =
        bitboard_has(minors, first) ? minors : position->by_type[piece_type(piece)];
    const Bitboard partners = peers & position->by_color[color_opponent(piece_color(piece))];
    if (partners == 0) {
        return;
    }
    const Square second = pick_square(generator, partners);
    Setup setup;
    position_to_setup(position, &setup);
    setup.board[first] = NO_PIECE;
    setup.board[second] = NO_PIECE;
    setup.castling_rooks &= ~(bitboard_of(first) | bitboard_of(second));

    Position traded;
    position_init(&traded, &setup);
    const Color us = traded.side_to_move;
    const Bitboard attackers = position_attackers(
        &traded, position_king(&traded, color_opponent(us)), position_occupied(&traded));
    if ((attackers & traded.by_color[us]) == 0) {
        *position = traded;
    }
}

// Plays a random move that leaves nothing to be won. False if a few tries find none.
static bool step_calmly(Generator *generator, Position *position) {
    MoveList legal;
    movegen_legal(position, &legal);
    for (int tries = 0; tries < CALM_STEP_TRIES && legal.count > 0; tries++) {
        const Move move = legal.moves[pick_below(generator, legal.count)];
        if (!exchange_at_least(position, move, 0)) {
            continue;
        }
        Position next;
        position_play(position, move, &next);
        if (position_is_calm(&next)) {
            *position = next;
            return true;
        }
    }
    return false;
}

// The positions of one game are so alike that they teach little more than a few dozen would.
// Wandering off from each sample is far cheaper than playing more games.
static void wander(Generator *generator, Position *position) {
    int steps_taken = 0;
    for (int stop = 0; stop <= generator->mix.wander; stop++) {
        if (!happens(generator, WANDERING_RECORD_CHANCE)) {
            continue;
        }
        for (; steps_taken < stop; steps_taken++) {
            if (happens(generator, WANDERING_TRADE_CHANCE) || !step_calmly(generator, position)) {
                trade_at_random(generator, position);
            }
        }
        keep_if_calm(generator, position);
    }
}

// The engine's table keeps evaluations, so a position that recurs in a game comes here only once.
static void sample_evaluation(void *context, const Position *position) {
    Generator *generator = context;
    if (pick_below(generator, generator->mix.thinning) == 0 && position_is_calm(position)) {
        Position sample = *position;
        wander(generator, &sample);
    }
}

static Move random_move(Generator *generator, const Position *position) {
    MoveList legal;
    movegen_legal(position, &legal);
    return legal.moves[pick_below(generator, legal.count)];
}

static Move sound_opening_move(Generator *generator, const Game *game) {
    const SearchRequest request = {
        .game = game, .limits = {.depth = OPENING_DEPTH, .line_count = OPENING_CHOICES}};
    const SearchReport report = engine_search(generator->engine, &request);
    // The smaller of two draws leans towards the better moves.
    const int first = pick_below(generator, report.line_count);
    return report.lines[int_min(first, pick_below(generator, report.line_count))].line.moves[0];
}

static void play_opening(Generator *generator, Game *game) {
    Position start;
    const bool is_chess960 = happens(generator, CHESS960_SHARE);
    position_init_chess960(&start, is_chess960 ? pick_below(generator, CHESS960_START_COUNT)
                                               : STANDARD_START_NUMBER);
    if (happens(generator, THINNED_BOARD_SHARE)) {
        for (int trades = pick_below(generator, MOST_OPENING_TRADES); trades >= 0; trades--) {
            trade_at_random(generator, &start);
        }
    }
    game_init(game, &start);

    const bool is_wild = happens(generator, WILD_OPENING_SHARE);
    const int plies = MOST_OPENING_PLIES / 2 + pick_below(generator, MOST_OPENING_PLIES / 2);
    for (int ply = 0; ply < plies && game_status(game) == GAME_ONGOING; ply++) {
        const bool is_random = is_wild && ply < MOST_OPENING_PLIES / 2;
        game_play(game, is_random ? random_move(generator, &game->position)
                                  : sound_opening_move(generator, game));
    }
}

static bool loses_interest(Generator *generator, const Position *position, Score score) {
    return score.kind == SCORE_MATE ||
           (abs(score.amount) > LOPSIDED_CENTIPAWNS && happens(generator, LOPSIDED_END_CHANCE)) ||
           (position->halfmove_clock > SHUFFLING_HALFMOVES &&
            happens(generator, SHUFFLING_END_CHANCE));
}

static void play_game(Generator *generator) {
    Game game;
    play_opening(generator, &game);
    const SearchRequest request = {
        .game = &game,
        .limits = {.nodes = (uint64_t)generator->mix.move_nodes},
        .on_evaluation = generator->mix.thinning > 0 ? sample_evaluation : NULL,
        .context = generator,
    };
    while (generator->next < generator->end && game_status(&game) == GAME_ONGOING) {
        keep_if_calm(generator, &game.position);
        const SearchLine *best = engine_search(generator->engine, &request).lines;
        if (loses_interest(generator, &game.position, best->score)) {
            return;
        }
        const bool strays = happens(generator, RANDOM_MOVE_CHANCE);
        game_play(&game, strays ? random_move(generator, &game.position) : best->line.moves[0]);
    }
}

void generator_fill(Generator *generator, uint64_t seed, Record *records, size_t count) {
    generator->random = (Random){seed};
    generator->next = records;
    generator->end = records + count;
    engine_clear(generator->engine);
    while (generator->next < generator->end) {
        play_game(generator);
    }
}
