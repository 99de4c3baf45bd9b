// Outside engines that misbehave, played by fake_engine.sh.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "analyst/analyst.h"
#include "base/file.h"
#include "chess/fen.h"
#include "support/positions.h"

#define FAKE_ENGINE "tests/analyst/fake_engine.sh"

enum {
    SHORT_TIMEOUT_MS = 300,
};

typedef struct Run {
    bool succeeded;
    Analysis analysis;
    Error error;
} Run;

static Run run_fake(const AnalystOption options[2], const AnalysisRequest *request,
                    int timeout_ms) {
    const AnalystSettings settings = {.engine_path = FAKE_ENGINE,
                                      .options = options,
                                      .option_count = 2,
                                      .timeout_ms = timeout_ms};
    Run run = {0};
    Analyst *analyst = analyst_open(&settings, &run.error);
    run.succeeded = analyst != NULL && analyst_analyse(analyst, request, &run.analysis, &run.error);
    analyst_close(analyst);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1); // no child is left, dead or alive
    return run;
}

static Run run_fault(const char *fault, const char *once, int timeout_ms) {
    const Game game = game_from_moves(FEN_START, "");
    const AnalystOption options[] = {{"fault", fault}, {"Once", once}};
    return run_fake(options, &(AnalysisRequest){.game = &game, .effort.nodes = 1000}, timeout_ms);
}

static void expect_error(Run run, const char *code, const char *words) {
    assert_false(run.succeeded);
    assert_int_equal(run.analysis.line_count, 0);
    assert_string_equal(run.error.code, code);
    if (strstr(run.error.message, words) == NULL) {
        fail_msg("'%s' lacks '%s'", run.error.message, words);
    }
}

static void expect_king_pawn(Run run, int length) {
    assert_string_equal(run.succeeded ? "" : run.error.message, "");
    const AnalysisLine *line = &run.analysis.lines[0];
    assert_int_equal(run.analysis.line_count, 1);
    assert_int_equal(line->line.moves[0], move_make(E2, E4, MOVE_NORMAL));
    assert_int_equal(line->line.length, length);
    assert_int_equal(line->score.kind, SCORE_CENTIPAWNS);
    assert_int_equal(line->score.amount, 20);
    assert_int_equal(line->wdl.win + line->wdl.draw + line->wdl.loss, 1000);
    assert_true(line->wdl.win > line->wdl.loss);
}

static void death_is_reported_with_its_cause(void **state) {
    (void)state;
    expect_error(run_fault("exits", "", 0), "engine_died",
                 "'Fake' exited with status 3 after saying: info string ERROR: no network");
    expect_error(run_fault("is-killed", "", 0), "engine_died", "signal 9");
}

static void every_kind_of_hang_ends(void **state) {
    (void)state;
    const char *const faults[] = {"hangs", "chatters", "floods", "never-ends-line"};
    for (size_t i = 0; i < ARRAY_LENGTH(faults); i++) {
        expect_error(run_fault(faults[i], "", SHORT_TIMEOUT_MS), "engine_hung", "engine '");
    }
}

static void an_engine_that_ignores_its_limits_is_stopped(void **state) {
    (void)state;
    const Game game = game_from_moves(FEN_START, "");
    const AnalystOption options[] = {{"Fault", "waits-for-stop"}, {"Once", ""}};
    expect_king_pawn(run_fake(options, &(AnalysisRequest){.game = &game, .effort.time_ms = 5}, 0),
                     2);
}

static void lies_are_refused(void **state) {
    (void)state;
    expect_error(run_fault("illegal-move", "", 0), "engine_illegal_move", "'e2e5'");
    expect_error(run_fault("illegal-line", "", 0), "engine_illegal_move", "'e7e5'");
    expect_error(run_fault("no-move", "", 0), "engine_illegal_move", "'(none)'");
    expect_error(run_fault("bounds-only", "", 0), "engine_no_score", "no exact score");
}

static void noise_is_passed_over(void **state) {
    (void)state;
    expect_king_pawn(run_fault("babbles", "", 0), 2);
    expect_king_pawn(run_fault("no-line", "", 0), 1);
}

static void one_fault_is_mended_by_a_restart(void **state) {
    (void)state;
    char marker[] = "/tmp/kibitz-test-XXXXXX";
    close(mkstemp(marker));
    const char *const faults[] = {"exits", "illegal-move"};
    for (size_t i = 0; i < ARRAY_LENGTH(faults); i++) {
        unlink(marker);
        expect_king_pawn(run_fault(faults[i], marker, 0), 2);
        assert_true(file_exists(marker));
    }
    unlink(marker);
}

static void the_moves_that_could_repeat_are_sent(void **state) {
    (void)state;
    char path[] = "/tmp/kibitz-test-XXXXXX";
    close(mkstemp(path));
    const Game game = game_from_moves(FEN_START, "Nf3 Nf6 Ng1 Ng8");
    const AnalystOption options[] = {{"Log", path}, {"style", "very wild"}};
    expect_king_pawn(run_fake(options, &(AnalysisRequest){.game = &game, .effort.depth = 1}, 0), 2);
    Buffer log = {0};
    assert_true(file_read(path, 1 << 16, &log, NULL));
    assert_non_null(strstr(log.data, "position fen " FEN_START " moves g1f3 g8f6 f3g1 f6g8\n"));
    buffer_free(&log);
    unlink(path);
}

static void what_the_engine_cannot_do_is_named(void **state) {
    (void)state;
    const Game game = game_from_moves("1r2k3/8/8/8/8/8/8/1R2K3 w Qq - 0 1", "");
    const AnalysisRequest request = {.game = &game, .effort.depth = 1};
    expect_error(run_fake((AnalystOption[]){{"Once", ""}, {"Once", ""}}, &request, 0),
                 "no_chess960", "does not play Chess960");
    expect_error(run_fake((AnalystOption[]){{"Once", ""}, {"Elo", "9"}}, &request, 0),
                 "unknown_option", "no option 'Elo'");
    expect_error(run_fake((AnalystOption[]){{"Once", ""}, {"Style", "Very"}}, &request, 0),
                 "bad_option", "no choice 'Very'");
    expect_error(run_fault("none\nquit", "", 0), "bad_option", "line break");
}

static void a_program_that_is_no_engine_is_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {{"no-such-engine", "cannot_run"},
                                    {"./LICENSE", "cannot_run"},
                                    {"true", "engine_died"},
                                    {"cat", "engine_hung"}};
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        const bool hangs = strcmp(cases[i][1], "engine_hung") == 0;
        const AnalystSettings settings = {.engine_path = cases[i][0],
                                          .timeout_ms = hangs ? SHORT_TIMEOUT_MS : 0};
        Error error;
        assert_null(analyst_open(&settings, &error));
        assert_string_equal(error.code, cases[i][1]);
        assert_non_null(strstr(error.message, cases[i][0]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(death_is_reported_with_its_cause),
        cmocka_unit_test(every_kind_of_hang_ends),
        cmocka_unit_test(an_engine_that_ignores_its_limits_is_stopped),
        cmocka_unit_test(lies_are_refused),
        cmocka_unit_test(noise_is_passed_over),
        cmocka_unit_test(one_fault_is_mended_by_a_restart),
        cmocka_unit_test(the_moves_that_could_repeat_are_sent),
        cmocka_unit_test(what_the_engine_cannot_do_is_named),
        cmocka_unit_test(a_program_that_is_no_engine_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
