#include "search/benchmark.h"

#include <assert.h>

#include "base/clock.h"
#include "chess/fen.h"

static const char *const POSITIONS[] = {
    // Just out of ten different openings
    "r1bq1rk1/2p1bppp/p1np1n2/1p6/3PP3/1B3N2/PP3PPP/RNBQ1RK1 w - - 1 10",
    "rnbqk2r/4ppbp/p2p1np1/8/Pp1NP3/4BP2/NPPQ2PP/R3KB1R b KQkq - 1 10",
    "r1bq1rk1/1pp2pb1/n2p1npp/p2Pp3/2P1P3/2N1BN1P/PP2BPP1/R2QK2R w KQ - 2 10",
    "rnbqk2r/p3bppp/1p6/2pP4/8/2PB1N2/P4PPP/R1BQK2R b KQkq - 0 10",
    "r1b1k1r1/pp1nnppp/4p3/q1PpP3/6Q1/P1P2N2/2P2PPP/R1B1KB1R w KQq - 3 10",
    "rnb1k1nr/pp3ppp/8/3p4/1q2p3/1NNP2P1/PP2PP1P/R2QKB1R b KQkq - 1 10",
    "r2qk1nr/pp1n1pp1/4p2p/2bpP3/8/2NQBN2/PPP2PPP/R3K2R w KQkq - 0 10",
    "rn2kbnr/pp3p2/2ppb2p/6p1/4Pp1P/1BN5/PPPPN1P1/R1B1K2R b kq - 0 10",
    "r1bq1rk1/ppp1b1pp/3pp3/3Pnp2/Q1P1n3/3N2P1/PP2PPBP/RNB1K2R w KQ - 1 10",
    "rn1q1rk1/p3ppbp/b2p1np1/2pP4/P1B1P3/5N2/1PQ2PPP/RNB1R1K1 b - - 0 10",
    // The middlegames that followed in engine play
    "r4rk1/2pq2pp/p4b2/3p2B1/R1nP4/2P2N1P/2Q2PPK/4R3 b - - 0 21",
    "3q1rk1/3bpp2/3p1npQ/pP5p/3NP1PP/2P2P2/8/1K1R3R b - - 0 21",
    "2r5/r2b1pbk/N5pp/4p3/p1p1P1P1/P4N1P/1PR2P2/K2R4 w - - 0 35",
    "r1b1q1k1/p4pp1/1p5p/2pP4/2Pb4/7P/P1B2PP1/1RBQ2K1 w - - 0 19",
    "r1b1k1r1/5ppp/1p2p3/4n3/2p5/P1P1B3/2PN1PPP/R3K2R w KQq - 0 17",
    "r2r2k1/1p3p1p/qQ3pb1/6n1/p3p3/6PB/PP1R1P1P/3R2K1 w - - 0 28",
    "5rk1/QP1q1pp1/4p2p/2npP3/2rN4/2P5/P4PPP/2R2RK1 b - - 0 26",
    "2k2r2/p2rn3/P1ppn3/4B2p/4NppP/3P4/2PKN1P1/1R3R2 b - - 0 24",
    "r1b1r1k1/pp2b1pp/2P5/4p3/4N3/4B1P1/PP2PP1P/R4RK1 b - - 0 18",
    "4r1k1/p4p2/q2prnpp/2p1N3/P1N5/1PQ4P/5PP1/3RR1K1 b - - 0 25",
    // Their endings
    "4r3/4Pkp1/8/2Rp1q1p/8/2P4P/4QPP1/6K1 b - - 0 34",
    "5rk1/8/1P4p1/p2pp2p/7P/5q2/2QR4/1K6 b - - 0 32",
    "8/3N2k1/4bbp1/4p2p/4P3/Pp3P2/1P4R1/K7 w - - 0 52",
    "8/5pk1/1p1q2p1/P1pPr3/5Q1P/3R4/5PK1/8 w - - 0 43",
    "4k1r1/2R4p/1B3p2/2P1p1p1/8/8/2b2PPP/6K1 w - - 0 30",
    "8/5pkp/r4p2/1p6/8/3RpPP1/bR4KP/8 w - - 0 38",
    "8/3k2p1/4p3/4P2p/1npN3K/2r4P/PR4P1/8 b - - 1 43",
    "5r2/p1k5/Pn6/1p4P1/3KN2p/3P2p1/2P5/6R1 w - - 0 40",
    "4r1k1/6pp/3B4/4p3/P7/3b2P1/1P3P1P/2R3K1 b - - 0 27",
    "6k1/p4p2/6pp/2p1r3/P7/1PR4P/5PP1/6K1 b - - 0 31",
    // Bare endings, promotion, en passant, Chess960, a mate and the fifty-move rule
    "8/5k2/3p4/1p1P1p2/1P3P1p/4K2P/8/8 w - - 0 45",
    "8/8/4k3/8/2r5/4KP2/R7/8 b - - 4 60",
    "8/1P3k2/8/3n4/8/5B2/p4K2/8 w - - 0 58",
    "r1bqk2r/pp2n1pp/2n1p3/2ppPp2/3P2Q1/P1P5/2P2PPP/R1B1KBNR w KQkq f6 0 9",
    "1rkbbnqr/ppp2ppp/2n5/3pp3/4P3/2NP4/PPP2PPP/1RKBBNQR w HBhb - 0 4",
    "r4r1k/6pp/7N/3Q4/8/8/q4PPP/6K1 w - - 0 30",
    "8/8/3k4/3r4/8/2BK4/8/5R2 w - - 90 110",
};

size_t benchmark_position_count(void) {
    return ARRAY_LENGTH(POSITIONS);
}

void benchmark_position(size_t index, Position *position) {
    const bool legal = fen_parse(POSITIONS[index], position, NULL, NULL);
    assert(legal);
    (void)legal;
}

BenchmarkResult benchmark_run(Engine *engine, int depth) {
    engine_clear(engine);
    BenchmarkResult result = {0};
    for (size_t i = 0; i < benchmark_position_count(); i++) {
        Position position;
        benchmark_position(i, &position);
        Game game;
        game_init(&game, &position);
        const SearchRequest request = {.game = &game, .limits = {.depth = depth}};

        const int64_t start_us = clock_now_us();
        result.nodes += engine_search(engine, &request).nodes;
        result.elapsed_us += clock_now_us() - start_us;
    }
    if (result.elapsed_us > 0) {
        result.nodes_per_second =
            (uint64_t)((double)result.nodes * 1e6 / (double)result.elapsed_us);
    }
    return result;
}
