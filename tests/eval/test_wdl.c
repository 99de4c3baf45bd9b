#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "eval/wdl.h"
#include "support/positions.h"

// These hold whatever the fitted coefficients are.
static void check_position(const Position *position) {
    assert_in_range(wdl_from_score(position, (Score){SCORE_CENTIPAWNS, 100}).win, 499, 501);
    Wdl previous = {.loss = 1000};
    for (Value value = -VALUE_EVALUATION_LIMIT; value <= VALUE_EVALUATION_LIMIT; value += 20) {
        const Score score = {SCORE_CENTIPAWNS, wdl_centipawns(position, value)};
        const Wdl wdl = wdl_from_score(position, score);
        assert_int_equal(wdl_centipawns(position, -value), -score.amount);
        assert_int_equal(wdl_from_score(position, score_flip(score)).loss, wdl.win);
        assert_int_equal(wdl.win + wdl.draw + wdl.loss, 1000);
        assert_true(wdl.draw >= 0 && wdl.win >= previous.win && wdl.loss <= previous.loss);
        previous = wdl;
    }
    assert_int_equal(previous.win, 1000);
}

static void chances_are_sound_for_any_material(void **state) {
    (void)state;
    Random random = {3};
    for (int plies = 0; plies < 400; plies += 20) {
        const Game game = random_game(&random, plies, false);
        check_position(&game.position);
    }
}

static void mates_are_certain(void **state) {
    (void)state;
    const Position position = position_from_fen(FEN_START);
    assert_int_equal(wdl_from_score(&position, (Score){SCORE_MATE, 9}).win, 1000);
    assert_int_equal(wdl_from_score(&position, (Score){SCORE_MATE, -9}).loss, 1000);
    assert_int_equal(wdl_from_score(&position, (Score){SCORE_MATE, 0}).loss, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_are_sound_for_any_material),
        cmocka_unit_test(mates_are_certain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
