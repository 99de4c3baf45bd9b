#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/thread.h"
#include "chess/movegen.h"
#include "chess/uci_move.h"
#include "search/engine.h"
#include "support/lines.h"
#include "support/positions.h"

static const char *const MIDDLEGAME =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

static Engine *create_engine(int threads) {
    EngineOptions options = engine_default_options();
    options.threads = threads;
    options.hash_mb = 4;
    Engine *engine = engine_create(&options, NULL);
    assert_non_null(engine);
    return engine;
}

static int set_up(void **state) {
    *state = create_engine(1);
    return 0;
}

static int tear_down(void **state) {
    engine_destroy(*state);
    return 0;
}

static SearchReport search_afresh(Engine *engine, const Game *game, SearchLimits limits) {
    engine_clear(engine);
    return engine_search(engine, &(SearchRequest){.game = game, .limits = limits});
}

static void lines_are_legal_ordered_and_complete(void **state) {
    Random random = {5};
    int mates = 0;
    for (int i = 0; i < 60; i++) {
        const Game game = random_game(&random, 20 + 3 * i, i % 4 == 0);
        MoveList legal;
        movegen_legal(&game.position, &legal);
        const SearchReport report =
            search_afresh(*state, &game, (SearchLimits){.nodes = 8000, .line_count = 1 + i % 3});
        assert_int_equal(report.line_count, int_min(1 + i % 3, legal.count));
        check_report(&game, &report);
        mates += report.line_count > 0 && report.lines[0].score.kind == SCORE_MATE;
    }
    assert_true(mates > 0);
}

static void a_node_limit_is_exact_and_repeats(void **state) {
    const Game game = game_from_moves(MIDDLEGAME, "");
    const SearchLimits limits = {.nodes = 30000};
    const SearchReport first = search_afresh(*state, &game, limits);
    const SearchLine line = first.lines[0];
    const Game other = game_from_moves(MIDDLEGAME, "Nxf7");
    search_afresh(*state, &other, limits);
    const SearchReport second = search_afresh(*state, &game, limits);
    assert_int_equal(first.nodes, limits.nodes);
    assert_int_equal(second.nodes, limits.nodes);
    assert_int_equal(second.lines[0].score.amount, line.score.amount);
    assert_int_equal(second.lines[0].line.length, line.line.length);
    assert_memory_equal(second.lines[0].line.moves, line.line.moves,
                        (size_t)line.line.length * sizeof(Move));
}

static void a_cleared_engine_searches_like_a_new_one(void **state) {
    Random random = {8};
    for (int i = 0; i < 40; i++) {
        const Game game = random_game(&random, 30 + i, false);
        const SearchLimits limits = {.depth = 3 + i % 6};
        Engine *fresh = create_engine(1);
        assert_int_equal(search_afresh(*state, &game, limits).nodes,
                         search_afresh(fresh, &game, limits).nodes);
        engine_destroy(fresh);
    }
}

static void go_mate_finds_quiet_keys_and_ends_without_one(void **state) {
    // Morphy's problem: only a rook sacrifice, by zugzwang, mates in two.
    const Game problem = game_from_moves("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "");
    SearchReport report = search_afresh(*state, &problem, (SearchLimits){.mate_in = 2});
    assert_string_equal(uci_move_format(report.lines[0].line.moves[0], false).text, "a1a6");
    assert_int_equal(report.lines[0].score.kind, SCORE_MATE);
    assert_int_equal(report.lines[0].score.amount, 2);
    check_report(&problem, &report);

    const Game level = game_from_moves(MIDDLEGAME, "");
    report = search_afresh(*state, &level, (SearchLimits){.mate_in = 2});
    assert_int_equal(report.lines[0].score.kind, SCORE_CENTIPAWNS);
}

static void go_mate_misses_nothing_whatever_was_searched_before(void **state) {
    static const struct {
        const char *fen;
        int moves;
    } PROBLEMS[] = {
        {"2N2B2/2N1r3/8/3nQ2R/1k6/8/2B5/R3K3 w Q - 0 1", 2},
        {"1r5k/4NP1b/7K/8/6R1/8/8/8 w - - 0 1", 3},
        {"2K4N/3PP1k1/5N2/6n1/8/8/8/8 w - - 0 1", 3},
        {"8/1B6/8/5p2/8/8/5Qrq/1K1R2bk w - - 0 1", 3},
        {"8/4p3/7R/n7/rp6/kp5Q/8/1K6 w - - 0 1", 3},
        {"1r4rk/4Nq2/7K/8/8/6R1/b5Q1/6R1 w - - 0 1", 4},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(PROBLEMS); i++) {
        const Game game = game_from_moves(PROBLEMS[i].fen, "");
        search_afresh(*state, &game, (SearchLimits){.nodes = 15000});
        const SearchRequest request = {.game = &game, .limits = {.mate_in = PROBLEMS[i].moves}};
        const SearchReport report = engine_search(*state, &request);
        assert_int_equal(report.lines[0].score.kind, SCORE_MATE);
        assert_int_equal(report.lines[0].score.amount, PROBLEMS[i].moves);
        check_report(&game, &report);
    }
}

static void a_search_that_is_cut_short_reports_no_false_mate(void **state) {
    // Most moves here get mated at once, but some do not.
    static const char *const PERILS[] = {
        "r3r3/1kpRnqpp/p4p2/Qp2P2P/1N6/4Pb2/PPP3P1/2K2R2 b - - 0 1",
        "1r6/p1p2n2/1pk2Pp1/6r1/8/2N5/PPP4K/3R1R2 w - - 0 1",
        "r4rk1/1q4pp/3b1p2/1Bp1p1n1/Pn1p4/1P2P1P1/1B1NQP1P/R2R2K1 w - - 0 1",
        "8/1P4P1/1P3k1K/1B6/8/8/8/4r3 w - - 0 1",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(PERILS); i++) {
        const Game game = game_from_moves(PERILS[i], "");
        for (uint64_t nodes = 31; nodes < 400; nodes += 8) {
            const SearchReport report =
                search_afresh(*state, &game, (SearchLimits){.nodes = nodes});
            assert_int_equal(report.lines[0].score.kind, SCORE_CENTIPAWNS);
        }
    }
}

static Score best_score(Engine *engine, const char *fen, const char *moves) {
    const Game game = game_from_moves(fen, moves);
    return search_afresh(engine, &game, (SearchLimits){.depth = 12}).lines[0].score;
}

static bool allows_mate_in_one(const Game *game, Move move) {
    Position next;
    position_play(&game->position, move, &next);
    MoveList replies;
    movegen_legal(&next, &replies);
    for (int i = 0; i < replies.count; i++) {
        Position last;
        position_play(&next, replies.moves[i], &last);
        if (last.checkers != 0 && perft(&last, 1) == 0) {
            return true;
        }
    }
    return false;
}

static void check_sees_mate_in_one(Engine *engine, const Game *game, int depth) {
    const SearchReport report =
        search_afresh(engine, game, (SearchLimits){.depth = depth, .line_count = 4});
    for (int i = 0; i < report.line_count; i++) {
        const SearchLine *line = &report.lines[i];
        const bool says_so = line->score.kind == SCORE_MATE && line->score.amount == -1;
        assert_int_equal(says_so, allows_mate_in_one(game, line->line.moves[0]));
    }
}

static void no_line_overlooks_a_mate_in_one(void **state) {
    // Bxc7 allows Nf3, a quiet double check on a guarded square.
    const Game trap =
        game_from_moves("r3k2r/1bqp1p2/pp2p3/2b3P1/2PnPBp1/2N5/PPB3P1/R2Q1RK1 w kq - 0 16", "");
    for (int depth = 2; depth <= 8; depth++) {
        check_sees_mate_in_one(*state, &trap, depth);
    }
    Random random = {21};
    for (int i = 0; i < 200; i++) {
        const Game game = random_game(&random, 20 + i % 60, false);
        check_sees_mate_in_one(*state, &game, 2 + i % 3);
    }
}

// `context` lists the moves whose lines in the last report were mates.
static void check_mates_are_kept(void *context, const SearchReport *report) {
    MoveList *mates = context;
    const MoveList earlier = *mates;
    mates->count = 0;
    for (int i = 0; i < report->line_count; i++) {
        const Move move = report->lines[i].line.moves[0];
        if (report->lines[i].score.kind == SCORE_MATE) {
            mates->moves[mates->count++] = move;
        } else {
            assert_false(move_list_contains(&earlier, move));
        }
    }
}

static void a_later_depth_keeps_a_proved_mate(void **state) {
    Random random = {8};
    int mate_count = 0;
    for (int i = 0; i < 100; i++) {
        const Game game =
            i == 0 ? game_from_moves("8/1p3p1p/p4P1k/P4P1p/6pP/6Pq/5P2/6K1 b - - 0 1", "")
                   : random_game(&random, 60 + i, false);
        MoveList mates = {0};
        const SearchRequest request = {.game = &game,
                                       .limits = {.nodes = 6000, .line_count = 3},
                                       .on_progress = check_mates_are_kept,
                                       .context = &mates};
        engine_clear(*state);
        const SearchReport report = engine_search(*state, &request);
        check_mates_are_kept(&mates, &report);
        check_report(&game, &report);
        mate_count += mates.count;
    }
    assert_true(mate_count > 0);
}

static void draws_are_seen(void **state) {
    // Perpetual check; the fifty moves run out; but mate on the hundredth ply still counts.
    assert_int_equal(best_score(*state, "6k1/6p1/8/7Q/8/8/qrr5/7K w - - 0 1", "").amount, 0);
    assert_int_equal(best_score(*state, "8/8/8/4k3/8/8/8/KQ6 w - - 97 90", "").amount, 0);
    assert_int_equal(best_score(*state, "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "").kind, SCORE_MATE);

    // A queen down, Black can claim a threefold repetition only if it has really stood twice.
    const char *const lost = "1n2k3/8/8/8/8/8/8/1N1QK3 w - - 0 1";
    assert_true(best_score(*state, lost, "Nc3 Nc6 Nb1").amount < -100);
    assert_int_equal(best_score(*state, lost, "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1").amount, 0);
}

static void only_the_given_root_moves_are_searched(void **state) {
    const Game game = game_from_moves(MIDDLEGAME, "");
    const MoveList wanted = {
        2, {move_from_text(&game.position, "Qxf6"), move_from_text(&game.position, "Qh5")}};
    const SearchReport report = search_afresh(
        *state, &game, (SearchLimits){.depth = 5, .line_count = 3, .root_moves = &wanted});
    assert_int_equal(report.line_count, 2);
    assert_true(move_list_contains(&wanted, report.lines[0].line.moves[0]));
    assert_true(move_list_contains(&wanted, report.lines[1].line.moves[0]));
}

static void a_refused_configuration_changes_nothing(void **state) {
    const Game game = game_from_moves(MIDDLEGAME, "");
    const Value before = engine_evaluate(*state, &game.position);
    EngineOptions options = engine_default_options();
    options.use_network = false;
    options.network_path = "LICENSE";
    Error error;
    assert_false(engine_configure(*state, &options, &error));
    assert_string_equal(error.code, "bad_network");
    assert_int_equal(engine_evaluate(*state, &game.position), before);
}

static void stop_at_depth_six(void *context, const SearchReport *report) {
    SearchSignals *signals = context;
    if (report->lines[0].depth >= 6) {
        atomic_store(&signals->stop, true);
    }
}

static void search_until_stopped(void *engine) {
    Game game;
    position_init_start(&game.position);
    game_init(&game, &game.position);
    SearchSignals signals = {0};
    const SearchRequest request = {.game = &game,
                                   .limits = {.infinite = true},
                                   .signals = &signals,
                                   .on_progress = stop_at_depth_six,
                                   .context = &signals};
    engine_search(engine, &request);
}

static void engines_with_threads_share_a_process(void **state) {
    (void)state;
    Engine *first = create_engine(3);
    Engine *second = create_engine(2);
    Thread thread;
    assert_true(thread_start(&thread, search_until_stopped, second));
    const Game game = game_from_moves(MIDDLEGAME, "");
    const SearchReport report =
        search_afresh(first, &game, (SearchLimits){.depth = 8, .line_count = 2});
    thread_join(&thread);
    assert_int_equal(report.line_count, 2);
    assert_int_equal(report.lines[0].depth, 8);
    check_report(&game, &report);
    engine_destroy(first);
    engine_destroy(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_legal_ordered_and_complete),
        cmocka_unit_test(a_node_limit_is_exact_and_repeats),
        cmocka_unit_test(a_cleared_engine_searches_like_a_new_one),
        cmocka_unit_test(go_mate_finds_quiet_keys_and_ends_without_one),
        cmocka_unit_test(go_mate_misses_nothing_whatever_was_searched_before),
        cmocka_unit_test(a_search_that_is_cut_short_reports_no_false_mate),
        cmocka_unit_test(no_line_overlooks_a_mate_in_one),
        cmocka_unit_test(a_later_depth_keeps_a_proved_mate),
        cmocka_unit_test(draws_are_seen),
        cmocka_unit_test(only_the_given_root_moves_are_searched),
        cmocka_unit_test(a_refused_configuration_changes_nothing),
        cmocka_unit_test(engines_with_threads_share_a_process),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
