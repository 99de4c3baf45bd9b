// Looks ahead in every position of the training games, and keeps what was seen.
#include "cache.h"
#include "commands.h"

enum {
    POSITIONS_PER_REPORT = 100000,
};

typedef struct Extraction {
    Network network;
    Accumulators *accumulators;
    CacheFile files[TRAINING_PARTS];
    CacheBlock blocks[TRAINING_PARTS];
    int64_t games[TRAINING_PARTS];
    int64_t positions[TRAINING_PARTS];
    int64_t total;
} Extraction;

static bool keep(Extraction *extraction, Part part, const Sample *sample, Error *error) {
    extraction->positions[part]++;
    if (++extraction->total % POSITIONS_PER_REPORT == 0) {
        fprintf(stderr, "%lld positions\n", (long long)extraction->total);
    }
    CacheBlock *block = &extraction->blocks[part];
    return block_add(block, sample) ||
           (cache_write(&extraction->files[part], block, error) && block_add(block, sample));
}

static bool extract_game(void *context, const RatedGame *rated, Error *error) {
    Extraction *extraction = context;
    if (!part_is_training(rated->part)) {
        return true;
    }
    const PgnGame *pgn = rated->pgn;
    extraction->games[rated->part]++;
    Game game;
    game_init(&game, &pgn->start);
    for (PgnNodeId id = pgn->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = pgn->nodes[id].next) {
        const Color mover = game.position.side_to_move;
        Sample sample;
        situation_init(&sample.situation, extraction->accumulators, &game, rated->ratings[mover]);
        sample.situation.pace = rated->pace;
        sample.soundness = soundness_of(pgn, id, mover);
        sample.played = 0;
        while (sample.situation.lookahead.moves[sample.played].move != pgn->nodes[id].move) {
            sample.played++;
        }
        if (!keep(extraction, rated->part, &sample, error)) {
            return false;
        }
        game_play(&game, pgn->nodes[id].move);
    }
    return true;
}

static bool run_extraction(const Options *options, Extraction *extraction, Error *error) {
    if (!network_open_embedded(&extraction->network, error)) {
        return false;
    }
    extraction->accumulators = accumulators_create(&extraction->network, kernel_at(0));
    bool is_well = extraction->accumulators != NULL || error_out_of_memory(error);
    for (Part part = 0; is_well && part < TRAINING_PARTS; part++) {
        is_well = cache_open(&extraction->files[part], options->cache, part, "wb", error);
    }
    is_well = is_well && games_visit(options, extract_game, extraction, error);
    for (Part part = 0; is_well && part < TRAINING_PARTS; part++) {
        is_well = cache_write(&extraction->files[part], &extraction->blocks[part], error);
        printf("%s: %lld games, %lld positions\n", PART_NAMES[part],
               (long long)extraction->games[part], (long long)extraction->positions[part]);
    }
    return is_well;
}

bool extract(const Options *options, Error *error) {
    if (options->file_count == 0) { // before the cache is emptied
        return error_set(error, "usage", "extract needs files of games");
    }
    Extraction *extraction = calloc(1, sizeof *extraction);
    if (extraction == NULL) {
        return error_out_of_memory(error);
    }
    const bool is_done = run_extraction(options, extraction, error);
    for (Part part = 0; part < TRAINING_PARTS; part++) {
        cache_close(&extraction->files[part]);
    }
    accumulators_destroy(extraction->accumulators);
    network_close(&extraction->network);
    free(extraction);
    return is_done;
}
