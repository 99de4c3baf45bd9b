// Styles, full-depth threads and the tree search, on one thread and on several.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/clock.h"
#include "chess/movegen.h"
#include "search/deepening.h"
#include "search/evaluation.h"
#include "search/playout.h"
#include "search/roles.h"
#include "support/lines.h"
#include "support/positions.h"

static const char *const MIDDLEGAME =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
static const char *const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
// 1.Ra6 leaves Black in zugzwang: 1...bxa6 2.b7 mate.
static const char *const MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

typedef struct Crew {
    int threads;
    Approach approach;
} Crew;

static const Crew CREWS[] = {
    {1, {.deep = {.tree_mode = TREE_SINGLE}}},
    {1, {.deep = {.tree_mode = TREE_MULTI, .tree_strategy = 20, .tree_min_visits = 5}}},
    {1, {.deep = {.full_depth_threads = 1}}},
    {1, {.style = {.tal = true, .capablanca = true, .petrosian = true}}},
    {1, {.style = {.tal = true}, .deep = {.tree_mode = TREE_SINGLE}}},
    {2, {.style = {.is_automatic = true}, .deep = {.full_depth_threads = 1}}},
    {3, {.deep = {.tree_mode = TREE_SINGLE, .full_depth_threads = 1}}},
    {4, {.deep = {.tree_mode = TREE_MULTI, .tree_strategy = 100, .full_depth_threads = 1}}},
};

static EngineOptions options_of(const Crew *crew) {
    EngineOptions options = engine_default_options();
    options.threads = crew->threads;
    options.hash_mb = 1;
    options.approach = crew->approach;
    return options;
}

static Engine *create_engine(const Crew *crew) {
    const EngineOptions options = options_of(crew);
    Engine *engine = engine_create(&options, NULL);
    assert_non_null(engine);
    return engine;
}

static SearchReport search(Engine *engine, const Game *game, SearchLimits limits) {
    return engine_search(engine, &(SearchRequest){.game = game, .limits = limits});
}

static void every_crew_of_threads_gives_legal_ordered_and_complete_lines(void **state) {
    (void)state;
    for (size_t c = 0; c < ARRAY_LENGTH(CREWS); c++) {
        Engine *engine = create_engine(&CREWS[c]);
        Random random = {5 + c};
        for (int i = 0; i < 16; i++) {
            const Game game = random_game(&random, 20 + 11 * i, i % 4 == 0);
            MoveList legal;
            movegen_legal(&game.position, &legal);
            const SearchLimits limits = {.nodes = 5000, .line_count = 1 + i % 3};
            const SearchReport report = search(engine, &game, limits);
            assert_int_equal(report.line_count, int_min(limits.line_count, legal.count));
            check_report(&game, &report);
        }
        engine_destroy(engine);
    }
}

static void every_crew_proves_a_mate_and_the_lack_of_a_defence(void **state) {
    (void)state;
    const Game winner = game_from_moves(MORPHY, "");
    const Game loser = game_from_moves(MORPHY, "Ra6");
    for (size_t c = 0; c < ARRAY_LENGTH(CREWS); c++) {
        Engine *engine = create_engine(&CREWS[c]);
        SearchReport report = search(engine, &loser, (SearchLimits){.depth = 6});
        assert_int_equal(score_rank(report.lines[0].score), score_rank((Score){SCORE_MATE, -1}));
        check_report(&loser, &report);
        report = search(engine, &winner, (SearchLimits){.mate_in = 2});
        assert_int_equal(score_rank(report.lines[0].score), score_rank((Score){SCORE_MATE, 2}));
        check_report(&winner, &report);
        engine_destroy(engine);
    }
}

static void one_thread_meets_a_node_limit_and_repeats(void **state) {
    (void)state;
    const Game game = game_from_moves(MIDDLEGAME, "");
    for (size_t c = 0; CREWS[c].threads == 1; c++) {
        Engine *engine = create_engine(&CREWS[c]);
        const SearchLine first = search(engine, &game, (SearchLimits){.nodes = 20000}).lines[0];
        engine_clear(engine);
        const SearchReport again = search(engine, &game, (SearchLimits){.nodes = 20000});
        assert_int_equal(again.nodes, 20000);
        assert_int_equal(again.lines[0].score.amount, first.score.amount);
        assert_int_equal(again.lines[0].line.length, first.line.length);
        assert_memory_equal(again.lines[0].line.moves, first.line.moves,
                            (size_t)first.line.length * sizeof(Move));
        engine_destroy(engine);
    }
}

static void stop_soon(void *signals) {
    clock_sleep_ms(10);
    atomic_store(&((SearchSignals *)signals)->stop, true);
}

static void another_thread_can_stop_every_crew(void **state) {
    (void)state;
    const Game game = game_from_moves(MIDDLEGAME, "");
    for (size_t c = 0; c < ARRAY_LENGTH(CREWS); c++) {
        Engine *engine = create_engine(&CREWS[c]);
        SearchSignals signals = {0};
        Thread stopper;
        assert_true(thread_start(&stopper, stop_soon, &signals));
        const SearchRequest request = {.game = &game, .limits.infinite = true, .signals = &signals};
        const SearchReport report = engine_search(engine, &request);
        thread_join(&stopper);
        assert_int_equal(report.line_count, 1);
        check_report(&game, &report);
        engine_destroy(engine);
    }
}

static void the_tree_respects_a_hint(void **state) {
    (void)state;
    const Game game = game_from_moves(MIDDLEGAME, "");
    RootHints hints = {0};
    const Move idle = move_from_text(&game.position, "Rb1");
    root_hints_entry(&hints, idle)->bonus = 3000;
    Engine *engine = create_engine(&CREWS[0]);
    const SearchReport report =
        search(engine, &game, (SearchLimits){.nodes = 9000, .hints = &hints});
    assert_int_equal(report.lines[0].line.moves[0], idle);
    assert_true(report.lines[0].score.amount < 100);
    engine_destroy(engine);
}

// One worker with the classical evaluation, ready to search.
typedef struct Rig {
    Game game;
    SearchRequest request;
    Table table;
    Search search;
    Worker *worker;
    Findings findings;
} Rig;

static Rig *rig_create(const char *fen, SearchLimits limits, DeepOptions deep, MctsTree *tree) {
    Rig *rig = test_calloc(1, sizeof *rig);
    rig->game = game_from_moves(fen, "");
    rig->request = (SearchRequest){.game = &rig->game, .limits = limits};
    assert_true(table_init(&rig->table, 1));
    rig->search.request = &rig->request;
    rig->search.table = &rig->table;
    rig->search.thread_count = deep.full_depth_threads + 1;
    rig->search.deep = deep;
    rig->search.tree = tree;
    rig->worker = worker_create(NULL, NULL);
    roles_begin(&rig->search);
    worker_prepare(rig->worker, &rig->search, true);
    role_assign(rig->worker, 0);
    return rig;
}

static void rig_destroy(Rig *rig) {
    roles_end(&rig->search);
    worker_destroy(rig->worker);
    table_free(&rig->table);
    test_free(rig);
}

static void a_full_tree_stays_within_its_memory_and_goes_on(void **state) {
    (void)state;
    enum {
        TREE_BYTES = 64 << 10,
        LEAST_NODE_BYTES = sizeof(Line)
    };
    MctsTree *tree = mcts_create(TREE_BYTES);
    const DeepOptions deep = {.tree_mode = TREE_MULTI, .tree_strategy = 100};
    Rig *rig = rig_create(MIDDLEGAME, (SearchLimits){0}, deep, tree);
    while (!mcts_status(tree).is_full) {
        assert_true(playout_run(rig->worker, NULL));
    }
    const int depth_when_full = mcts_status(tree).depth;
    while (rig->worker->nodes < 400000) {
        assert_true(playout_run(rig->worker, NULL));
    }
    assert_true(mcts_status(tree).node_count <= TREE_BYTES / LEAST_NODE_BYTES);
    assert_true(mcts_status(tree).depth > depth_when_full);
    rig_destroy(rig);
    mcts_destroy(tree);
}

static void grow_tree(Rig *rig) {
    while (rig->worker->nodes < 30000) {
        assert_true(playout_run(rig->worker, NULL));
    }
}

typedef struct TreeShape {
    size_t node_count;
    uint64_t work_on_worst_move;
} TreeShape;

static TreeShape grown_shape(const char *fen, int strategy, int min_visits) {
    MctsTree *tree = mcts_create(1 << 20);
    const DeepOptions deep = {0, TREE_MULTI, strategy, min_visits};
    Rig *rig = rig_create(fen, (SearchLimits){0}, deep, tree);
    grow_tree(rig);
    RootMoves *roots = &rig->worker->roots;
    mcts_rank_moves(tree, roots);
    const TreeShape shape = {mcts_status(tree).node_count, roots->moves[roots->count - 1].nodes};
    rig_destroy(rig);
    mcts_destroy(tree);
    return shape;
}

static void the_strategy_decides_how_far_the_tree_grows(void **state) {
    (void)state;
    enum {
        ROOT_AND_ITS_MOVES = 21
    };
    assert_int_equal(grown_shape(START, 0, 0).node_count, ROOT_AND_ITS_MOVES);
    const size_t usual = grown_shape(START, TREE_DEFAULT_STRATEGY, 0).node_count;
    assert_true(usual > ROOT_AND_ITS_MOVES);
    assert_true(grown_shape(START, TREE_MAX_STRATEGY, 0).node_count > usual);
}

static void more_min_visits_give_bad_moves_a_longer_trial(void **state) {
    (void)state;
    const TreeShape hasty = grown_shape(MIDDLEGAME, TREE_DEFAULT_STRATEGY, 0);
    const TreeShape patient = grown_shape(MIDDLEGAME, TREE_DEFAULT_STRATEGY, TREE_MAX_MIN_VISITS);
    assert_true(patient.work_on_worst_move > 2 * hasty.work_on_worst_move);
}

// The best line of a main thread that searches two plies, beside a tree that is grown or empty.
static SearchLine search_beside_tree(const char *fen, bool is_grown) {
    MctsTree *tree = mcts_create(1 << 20);
    const DeepOptions deep = {0, TREE_MULTI, TREE_DEFAULT_STRATEGY, TREE_DEFAULT_MIN_VISITS};
    Rig *rig = rig_create(fen, (SearchLimits){.depth = 2}, deep, tree);
    rig->search.thread_count = 2; // so that the main thread leaves the tree alone
    if (is_grown) {
        grow_tree(rig);
        table_clear(&rig->table);
        memset(&rig->worker->history, 0, sizeof rig->worker->history);
    }
    role_play_main(rig->worker, &rig->findings);
    const SearchLine line = rig->findings.lines[0];
    rig_destroy(rig);
    mcts_destroy(tree);
    return line;
}

// Which of these two plies miss and the tree finds changes with the search's numbers.
static void what_the_tree_finds_becomes_the_main_threads_move(void **state) {
    (void)state;
    static const char *const TACTICS[][2] = {
        {"r3nrk1/2p2p1p/p1p1b1p1/2NpPq2/3R4/P1N1Q3/1PP2PPP/4R1K1 w - - 0 1", "g4"},
        {"1R6/1brk2p1/4p2p/p1P1Pp2/P7/6P1/1P4P1/2R3K1 w - - 0 1", "Rxb7"},
        {"3r2k1/1p1b1pp1/pq5p/8/3NR3/2PQ3P/PP3PP1/6K1 b - - 0 1", "Bf5"},
        {"1k1r2r1/ppq5/1bp4p/3pQ3/8/2P2N2/PP4P1/R4R1K b - - 0 1", "Qxe5"},
        {"3rr1k1/ppqbRppp/2p5/8/3Q1n2/2P3N1/PPB2PPP/3R2K1 w - - 0 1", "Qxd7"},
    };
    int gained = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(TACTICS); i++) {
        const char *const fen = TACTICS[i][0];
        const Position position = position_from_fen(fen);
        const Move key = move_from_text(&position, TACTICS[i][1]);
        const SearchLine advised = search_beside_tree(fen, true);
        // A proved mate would be adopted without the main thread's test.
        gained += search_beside_tree(fen, false).line.moves[0] != key &&
                  advised.line.moves[0] == key && advised.score.kind == SCORE_CENTIPAWNS;
    }
    assert_true(gained > 0);
}

static Advice advice_from(const char *fen, const char *const *moves, Value value) {
    Advice advice = {.value = value, .depth = 1};
    for (Position position = position_from_fen(fen); *moves != NULL; moves++) {
        const Move move = move_from_text(&position, *moves);
        advice.line.moves[advice.line.length++] = move;
        position_play(&position, move, &position);
    }
    return advice;
}

static SearchLine search_with_advice(const char *fen, const Advice *advice) {
    const DeepOptions deep = {.full_depth_threads = 1};
    Rig *rig = rig_create(fen, (SearchLimits){.depth = 2}, deep, NULL);
    advice_post(&rig->search.advice_board, advice);
    role_play_main(rig->worker, &rig->findings);
    const SearchLine line = rig->findings.lines[0];
    rig_destroy(rig);
    return line;
}

static void sound_advice_is_taken_and_false_advice_is_not(void **state) {
    (void)state;
    const char *const fen = "5r1k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1";
    const Value promise = VALUE_EVALUATION_LIMIT;
    const Advice wishful = advice_from(fen, (const char *[]){"Qd8", "Rxd8", NULL}, promise);
    const Advice sound = advice_from(fen, (const char *[]){"Qg8", "Rxg8", "Nf7", NULL}, promise);
    Rig *rig = rig_create(fen, (SearchLimits){.depth = 2}, (DeepOptions){0}, NULL);
    role_play_main(rig->worker, &rig->findings);
    const RootMove *leader = &rig->worker->roots.moves[0];
    const Move own_choice = leader->pv.moves[0];
    assert_int_not_equal(own_choice, sound.line.moves[0]);

    advice_weigh(rig->worker, &wishful, 1);
    assert_int_equal(leader->pv.moves[0], own_choice);
    advice_weigh(rig->worker, &sound, 1);
    assert_int_equal(leader->pv.moves[0], sound.line.moves[0]);
    assert_int_equal(leader->value, value_mate_in(3));
    rig_destroy(rig);
}

static void a_proved_mate_is_played_though_pruning_hides_it(void **state) {
    (void)state;
    const char *const fen = "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1";
    assert_int_equal(search_with_advice(fen, &(Advice){0}).score.kind, SCORE_CENTIPAWNS);
    const Advice proof =
        advice_from(fen, (const char *[]){"Qg6", "fxg6", "Nxg6", NULL}, value_mate_in(3));
    const SearchLine advised = search_with_advice(fen, &proof);
    assert_int_equal(score_rank(advised.score), score_rank((Score){SCORE_MATE, 2}));
    const Game game = game_from_moves(fen, "");
    check_line(&game, &advised);
}

static void views_of_the_table_do_not_see_each_other(void **state) {
    (void)state;
    Table plain;
    assert_true(table_init(&plain, 1));
    const Position root = position_from_fen(MIDDLEGAME);
    const Style tal = style_choose(&(StyleOptions){.tal = true}, &root, ZONE_CAPABLANCA);
    Table styled = plain;
    styled.view = style_bias_id(&tal);
    table_store(&styled, root.key, 0, (TableEntry){1234, 90, 21, 9, BOUND_EXACT, true});
    assert_int_equal(table_probe(&plain, root.key, 0).value, VALUE_NONE);
    table_store(&plain, root.key, 0, (TableEntry){1234, 10, 21, 9, BOUND_EXACT, true});
    assert_int_equal(table_probe(&styled, root.key, 0).value, 90);
    table_free(&plain);
}

static void styles_that_share_a_view_share_their_bias(void **state) {
    (void)state;
    enum {
        VIEW_COUNT = 1 << 15,
        SWITCH_COUNT = 7
    };
    Style *by_view = test_calloc(VIEW_COUNT, sizeof *by_view);
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        const Position root = random_game(&random, 5 * i, false).position;
        for (int bits = 1; bits < 1 << SWITCH_COUNT; bits++) {
            const StyleOptions options = {
                .capablanca = bits & 1,
                .tal_degrees = {bits & 2, bits & 4, bits & 8},
                .petrosian_degrees = {bits & 16, bits & 32, bits & 64},
            };
            const Style style = style_choose(&options, &root, ZONE_CAPABLANCA);
            const uint16_t view = style_bias_id(&style);
            assert_in_range(view, 1, VIEW_COUNT - 1);
            if (by_view[view].is_forced) {
                assert_int_equal(style_bias(&by_view[view], &root), style_bias(&style, &root));
            }
            by_view[view] = style;
        }
    }
    test_free(by_view);
}

static void under_a_forced_style_only_a_known_draw_is_worth_zero(void **state) {
    (void)state;
    const char *const drawn = "8/8/8/4k3/8/8/4P3/4K3 b - - 0 1";
    for (const char *const *fen = (const char *[]){drawn, START, NULL}; *fen != NULL; fen++) {
        Rig *rig = rig_create(*fen, (SearchLimits){0}, (DeepOptions){0}, NULL);
        Worker *worker = rig->worker;
        const Frame *root = worker_root(worker);
        worker->style =
            style_choose(&(StyleOptions){.petrosian = true}, &root->position, ZONE_CAPABLANCA);
        history_record_error(&worker->history, root, 10, 200);
        assert_int_not_equal(worker_correct(worker, root, VALUE_DRAW), VALUE_DRAW);
        for (Value evaluation = -300; evaluation <= 300; evaluation++) {
            assert_int_equal(worker_correct_in_style(worker, root, evaluation) == VALUE_DRAW,
                             *fen == drawn && evaluation == VALUE_DRAW);
        }
        rig_destroy(rig);
    }
}

static void the_automatic_style_follows_the_zone_and_prunes_less_in_chaos(void **state) {
    (void)state;
    const StyleOptions automatic = {.is_automatic = true};
    Position calm;
    position_init_start(&calm);
    const Position sharp =
        position_from_fen("r1b2rk1/pp3ppp/8/q2bN2Q/1n6/3B4/PPP2PPP/1K1R3R w - - 0 1");
    const Style attack = style_choose(&automatic, &calm, ZONE_HIGH_TAL);
    const Style defence = style_choose(&automatic, &calm, ZONE_HIGH_PETROSIAN);
    const Style level = style_choose(&automatic, &calm, ZONE_CAPABLANCA);
    const Style chaos = style_choose(&automatic, &sharp, ZONE_CAPABLANCA);
    assert_true(attack.reduction[WHITE][true] < 0 && attack.reduction[BLACK][true] == 0);
    assert_true(defence.reduction[BLACK][true] < 0 && defence.reduction[WHITE][true] == 0);
    assert_string_equal(style_name(&level), "Capablanca");
    assert_string_equal(style_name(&chaos), "Tal-Capablanca-Petrosian");
    assert_true(chaos.reduction[WHITE][false] < 0 && chaos.futility_margin > level.futility_margin);
    assert_int_equal(style_bias_id(&chaos), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_crew_of_threads_gives_legal_ordered_and_complete_lines),
        cmocka_unit_test(every_crew_proves_a_mate_and_the_lack_of_a_defence),
        cmocka_unit_test(one_thread_meets_a_node_limit_and_repeats),
        cmocka_unit_test(another_thread_can_stop_every_crew),
        cmocka_unit_test(the_tree_respects_a_hint),
        cmocka_unit_test(a_full_tree_stays_within_its_memory_and_goes_on),
        cmocka_unit_test(the_strategy_decides_how_far_the_tree_grows),
        cmocka_unit_test(more_min_visits_give_bad_moves_a_longer_trial),
        cmocka_unit_test(what_the_tree_finds_becomes_the_main_threads_move),
        cmocka_unit_test(sound_advice_is_taken_and_false_advice_is_not),
        cmocka_unit_test(a_proved_mate_is_played_though_pruning_hides_it),
        cmocka_unit_test(views_of_the_table_do_not_see_each_other),
        cmocka_unit_test(styles_that_share_a_view_share_their_bias),
        cmocka_unit_test(under_a_forced_style_only_a_known_draw_is_worth_zero),
        cmocka_unit_test(the_automatic_style_follows_the_zone_and_prunes_less_in_chaos),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
