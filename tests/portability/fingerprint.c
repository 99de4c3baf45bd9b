// Prints what must be the same on every processor and with every kernel: the nodes of a short
// benchmark, and a digest of the evaluations along seeded random games.
// Usage: fingerprint classical|KERNEL
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "chess/movegen.h"
#include "search/benchmark.h"

enum {
    SEARCH_DEPTH = 6,
    GAME_PLIES = 60,
};

static uint64_t digest_evaluations(Engine *engine) {
    Random random = {1};
    Random digest = {0};
    for (size_t i = 0; i < benchmark_position_count(); i++) {
        Position position;
        benchmark_position(i, &position);
        for (int ply = 0; ply < GAME_PLIES; ply++) {
            MoveList legal;
            movegen_legal(&position, &legal);
            if (legal.count == 0) {
                break;
            }
            const int64_t value = engine_evaluate(engine, &position);
            digest.state = random_next(&digest) ^ (uint64_t)value;
            const Move move = legal.moves[random_below(&random, (uint64_t)legal.count)];
            position_play(&position, move, &position);
        }
    }
    return digest.state;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: fingerprint classical|KERNEL\n", stderr);
        return 2;
    }
    EngineOptions options = engine_default_options();
    options.use_network = strcmp(argv[1], "classical") != 0;
    options.kernel_name = options.use_network ? argv[1] : NULL;
    Error error;
    Engine *engine = engine_create(&options, &error);
    if (engine == NULL) {
        fprintf(stderr, "fingerprint: %s\n", error.message);
        return 1;
    }
    const uint64_t nodes = benchmark_run(engine, SEARCH_DEPTH).nodes;
    printf("%" PRIu64 " nodes, evaluations %016" PRIx64 "\n", nodes, digest_evaluations(engine));
    engine_destroy(engine);
    return 0;
}
