// What analyst.h promises, checked on each engine in turn.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <string.h>

#include "analyst/analyst.h"
#include "base/process.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "support/positions.h"

#define MATE_IN_TWO "7k/8/5K2/8/8/8/8/R7 w - - 0 1"

static void check_line(const Position *start, const AnalysisLine *line) {
    Position position = *start;
    assert_true(line->line.length > 0);
    for (int i = 0; i < line->line.length; i++) {
        assert_true(move_is_legal(&position, line->line.moves[i]));
        position_play(&position, line->line.moves[i], &position);
    }
    assert_int_equal(line->wdl.win + line->wdl.draw + line->wdl.loss, 1000);
}

// Every answer is checked for what holds of all answers.
static Analysis analyse(Analyst *analyst, const AnalysisRequest *request) {
    Analysis analysis;
    Error error;
    if (!analyst_analyse(analyst, request, &analysis, &error)) {
        fail_msg("%s", error.message);
    }
    MoveList choices;
    movegen_legal(&request->game->position, &choices);
    choices = request->root_moves != NULL ? *request->root_moves : choices;
    assert_int_equal(analysis.line_count, int_min(int_max(request->line_count, 1), choices.count));
    for (int i = 0; i < analysis.line_count; i++) {
        const AnalysisLine *line = &analysis.lines[i];
        check_line(&request->game->position, line);
        assert_true(move_list_contains(&choices, line->line.moves[0]));
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(analysis.lines[j].line.moves[0], line->line.moves[0]);
            assert_true(score_rank(analysis.lines[j].score) >= score_rank(line->score));
        }
    }
    return analysis;
}

static Analysis analyse_move(Analyst *analyst, const Game *game, const char *text) {
    const MoveList only = {1, {move_from_text(&game->position, text)}};
    return analyse(analyst,
                   &(AnalysisRequest){.game = game, .effort.depth = 8, .root_moves = &only});
}

static void random_positions_get_sound_lines(void **state) {
    Random random = {7};
    for (int i = 0; i < 24; i++) {
        const Game game = random_game(&random, (int)random_below(&random, 120), i % 2 == 1);
        MoveList moves;
        movegen_legal(&game.position, &moves);
        moves.count = (moves.count + 1) / 2;
        analyse(*state, &(AnalysisRequest){.game = &game,
                                           .effort.nodes = 3000,
                                           .line_count = 1 + i % 4,
                                           .root_moves = i % 3 == 0 ? &moves : NULL});
    }
}

static void mates_are_counted_from_the_root(void **state) {
    const Game game = game_from_moves(MATE_IN_TWO, "");
    const Score winning = analyse_move(*state, &game, "Kg6").lines[0].score;
    assert_int_equal(winning.kind, SCORE_MATE);
    assert_int_equal(winning.amount, 2);

    const Game fool = game_from_moves(FEN_START, "f3 e5");
    const AnalysisLine losing = analyse_move(*state, &fool, "g4").lines[0];
    assert_int_equal(losing.score.kind, SCORE_MATE);
    assert_int_equal(losing.score.amount, -1);
    assert_int_equal(losing.wdl.loss, 1000);

    const Game mated = game_from_moves(FEN_START, "f3 e5 g4 Qh4");
    analyse(*state, &(AnalysisRequest){.game = &mated, .effort.depth = 1});
}

static void a_repetition_saves_a_lost_game(void **state) {
    const Game game =
        game_from_moves("3q2k1/5ppp/8/8/8/8/5PPP/6NK b - - 0 1", "Qc8 Nf3 Qd8 Ng1 Qc8 Nf3 Qd8");
    const Analysis analysis = analyse(*state, &(AnalysisRequest){.game = &game, .effort.depth = 7});
    assert_int_equal(analysis.lines[0].line.moves[0], move_from_text(&game.position, "Ng1"));
    assert_true(abs(score_rank(analysis.lines[0].score)) < 30);
}

static void castling_works_in_both_variants(void **state) {
    const char *const fens[] = {"4rkr1/4p1p1/8/8/8/8/8/1K5R w K - 0 1",
                                "4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1"};
    for (size_t i = 0; i < ARRAY_LENGTH(fens); i++) {
        const Game game = game_from_moves(fens[i], "");
        const Analysis analysis =
            analyse(*state, &(AnalysisRequest){.game = &game, .effort.depth = 10, .line_count = 3});
        assert_int_equal(score_rank(analysis.lines[1].score), SCORE_RANK_MATE - 1); // with Rf1
        assert_true(move_kind(analysis.lines[0].line.moves[0]) == MOVE_CASTLING ||
                    move_kind(analysis.lines[1].line.moves[0]) == MOVE_CASTLING);
    }
}

static void node_limits_hold_and_repeat(void **state) {
    const Game game = game_from_moves(FEN_START, "e4 c5 Nf3 d6");
    const AnalysisRequest request = {.game = &game, .effort.nodes = 20000, .line_count = 2};
    analyst_reset(*state);
    const Analysis first = analyse(*state, &request);
    analyst_reset(*state);
    const Analysis second = analyse(*state, &request);
    assert_in_range(first.nodes, 8000, 80000);
    assert_int_equal(first.nodes, second.nodes);
    assert_int_equal(first.lines[0].line.moves[0], second.lines[0].line.moves[0]);
    assert_int_equal(first.lines[1].score.amount, second.lines[1].score.amount);
}

static void cancel_at_depth_four(void *context, const Analysis *analysis) {
    if (analysis->depth >= 4) {
        atomic_store((atomic_bool *)context, true);
    }
}

static void cancelling_ends_an_endless_search(void **state) {
    const Game game = game_from_moves(FEN_START, "");
    atomic_bool cancel = false;
    const AnalysisRequest request = {.game = &game,
                                     .effort.depth = 90,
                                     .line_count = 2,
                                     .cancel = &cancel,
                                     .on_progress = cancel_at_depth_four,
                                     .context = &cancel};
    const Analysis deepened = analyse(*state, &request);
    assert_in_range(deepened.depth, 4, 40);
    const Analysis cancelled_at_once = analyse(*state, &request);
    assert_in_range(cancelled_at_once.depth, 1, 40);
}

static void bad_requests_are_refused(void **state) {
    const Game game = game_from_moves(FEN_START, "");
    const MoveList illegal = {1, {move_make(E2, E5, MOVE_NORMAL)}};
    const AnalysisRequest requests[] = {
        {.game = &game},
        {.game = &game, .effort.depth = 1, .line_count = ANALYSIS_MAX_LINES + 1},
        {.game = &game, .effort.depth = 1, .root_moves = &illegal},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(requests); i++) {
        Analysis analysis;
        Error error;
        assert_false(analyst_analyse(*state, &requests[i], &analysis, &error));
        assert_string_equal(error.code, "bad_request");
    }
}

static Analyst *open_built_in(AnalystOption option, Error *error) {
    return analyst_open(&(AnalystSettings){.options = &option, .option_count = 1}, error);
}

static uint64_t nodes_with(AnalystOption option) {
    const Game game = game_from_moves(FEN_START, "d4 d5");
    Analyst *analyst = open_built_in(option, NULL);
    assert_non_null(analyst);
    const Analysis analysis =
        analyse(analyst, &(AnalysisRequest){.game = &game, .effort.depth = 7});
    analyst_close(analyst);
    return analysis.nodes;
}

static void the_built_in_engine_takes_options(void **state) {
    (void)state;
    assert_int_not_equal(nodes_with((AnalystOption){"use nnue", "False"}),
                         nodes_with((AnalystOption){"Use NNUE", "true"}));
    assert_true(nodes_with((AnalystOption){"Threads", "2"}) > 0);
    assert_true(nodes_with((AnalystOption){"HASH", "1"}) > 0);
}

static void the_built_in_engine_refuses_bad_options(void **state) {
    (void)state;
    const char *const cases[][3] = {{"Hash", "lots", "whole number"},
                                    {"Threads", "0", "from 1 to"},
                                    {"Use NNUE", "1", "true or false"},
                                    {"EvalFile", "no-such.nnue", "no-such.nnue"},
                                    {"Elo", "9", "no option 'Elo'"}};
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        Error error;
        assert_null(open_built_in((AnalystOption){cases[i][0], cases[i][1]}, &error));
        assert_non_null(strstr(error.message, cases[i][2]));
    }
}

static bool is_installed(const char *program) {
    Process *process = process_start((const char *[]){program, NULL}, NULL);
    const bool started = process != NULL;
    process_finish(process, 0);
    return started;
}

// Returns the number of failures.
static int test_engine(const char *path, const char *needed_program) {
    if (needed_program != NULL && !is_installed(needed_program)) {
        printf("Skipped %s: %s is not installed.\n", path, needed_program);
        return 0;
    }
    Error error;
    Analyst *analyst = analyst_open(&(AnalystSettings){.engine_path = path}, &error);
    if (analyst == NULL) {
        printf("%s\n", error.message);
        return 1;
    }
    printf("Testing %s.\n", path != NULL ? path : "the built-in engine");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(node_limits_hold_and_repeat, analyst),
        cmocka_unit_test_prestate(random_positions_get_sound_lines, analyst),
        cmocka_unit_test_prestate(mates_are_counted_from_the_root, analyst),
        cmocka_unit_test_prestate(a_repetition_saves_a_lost_game, analyst),
        cmocka_unit_test_prestate(castling_works_in_both_variants, analyst),
        cmocka_unit_test_prestate(cancelling_ends_an_endless_search, analyst),
        cmocka_unit_test_prestate(bad_requests_are_refused, analyst),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    analyst_close(analyst);
    return failures;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_engine_takes_options),
        cmocka_unit_test(the_built_in_engine_refuses_bad_options),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    failures += test_engine(NULL, NULL);
    failures += test_engine("stockfish", "stockfish");
    failures += test_engine("ethereal-chess", "ethereal-chess");
    failures += test_engine("tests/analyst/plain_engine.sh", "stockfish");
    return failures;
}
