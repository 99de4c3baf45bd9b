#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "explain/probe.h"
#include "support/explaining.h"
#include "support/positions.h"

static void probes_are_cached_checked_and_budgeted(void **state) {
    (void)state;
    const Game game = game_from_moves(FEN_START, "e4 e5 Bc4 Nc6 Qh5");
    Error error;
    Analyst *analyst = analyst_open(&(AnalystSettings){.hash_mb = 2}, &error);
    Study *study =
        study_open(analyst, &(StudyRequest){.game = &game, .effort = {.nodes = 100000}}, &error);
    assert_non_null(study);

    const Variation *passed = probe_pass(study, NULL, PROBE_NORMAL);
    assert_int_equal(variation_mate_in(passed, WHITE), 1);
    assert_ptr_equal(probe_pass(study, NULL, PROBE_QUICK), passed);

    const Move blunder = move_from_text(study->position, "Nf6");
    assert_int_equal(variation_mate_in(probe_move(study, NULL, blunder, PROBE_QUICK), WHITE), 1);
    const Move best = study->best->line.moves[0];
    assert_ptr_equal(probe_move(study, NULL, best, PROBE_DEEP), study->best);
    assert_int_not_equal(probe_without(study, NULL, best, PROBE_QUICK)->line.moves[0], best);

    const Line mate = line_from_text(study->position, "Nf6 Qxf7#");
    const Variation *over = probe_after(study, &mate, PROBE_QUICK);
    assert_int_equal(over->line.length, 0);
    assert_int_equal(variation_standing(over, WHITE), STANDING_WINNING);
    assert_null(probe_pass(study, &mate, PROBE_QUICK));
    assert_null(probe_move(study, NULL, move_make(A8, A1, MOVE_NORMAL), PROBE_QUICK));

    int answered = 0;
    for (int file = FILE_A; file <= FILE_H; file++) {
        for (int rank = RANK_5; rank <= RANK_6; rank++) {
            const Line push = line_of_move(
                move_make(square_make(file, RANK_7), square_make(file, rank), MOVE_NORMAL));
            answered += probe_after(study, &push, PROBE_DEEP) != NULL;
        }
    }
    assert_in_range(answered, 1, PROBE_BUDGET / PROBE_DEEP);
    study_close(study);
    analyst_close(analyst);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probes_are_cached_checked_and_budgeted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
