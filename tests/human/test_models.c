#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "human/findability.h"
#include "human/outcome.h"
#include "support/positions.h"

static int open_model(void **state) {
    *state = move_model_open(NULL, NULL);
    return *state == NULL;
}

static int close_model(void **state) {
    move_model_close(*state);
    return 0;
}

static void expect_distribution(MoveModel *model, const Game *game, int rating) {
    Prediction prediction;
    move_model_predict(model, game, rating, &prediction);
    MoveList legal;
    movegen_legal(&game->position, &legal);
    assert_int_equal(prediction.count, legal.count);
    assert_true(prediction.error_chance >= 0 && prediction.error_chance < 1);
    double total = 0;
    double total_given_best = 0;
    for (int i = 0; i < legal.count; i++) {
        assert_true(prediction_probability(&prediction, legal.moves[i]) > 0);
        assert_true(i == 0 ||
                    prediction.moves[i].probability <= prediction.moves[i - 1].probability);
        total += prediction.moves[i].probability;
        total_given_best += findability(&prediction, legal.moves[0], legal.moves[i]);
    }
    assert_true(legal.count == 0 || (fabs(total - 1) < 1e-9 && fabs(total_given_best - 1) < 1e-9));
}

static void every_legal_move_gets_a_share(void **state) {
    Random random = {8};
    for (int i = 0; i < 300; i++) {
        const Game game = random_game(&random, (int)random_below(&random, 200), i % 3 == 0);
        expect_distribution(*state, &game, (int)random_below(&random, 3500));
    }
}

static void wild_positions_are_answered(void **state) {
    static const char *const FENS[] = {
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", // 218 moves
        "1k6/qqqqqqqq/q7/8/8/7Q/QQQQQQQQ/6K1 w - - 0 1",
        "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(FENS); i++) {
        const Game game = game_from_moves(FENS[i], "");
        expect_distribution(*state, &game, HUMAN_RATING_DEFAULT);
    }
}

static void earlier_predictions_leave_no_trace(void **state) {
    const Game game = game_from_moves(FEN_START, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6");
    MoveModel *fresh = move_model_open(NULL, NULL);
    Prediction first;
    Prediction again;
    move_model_predict(fresh, &game, 1700, &first);
    move_model_close(fresh);
    move_model_predict(*state, &game, 1700, &again);
    for (int i = 0; i < first.count; i++) {
        assert_int_equal(first.moves[i].move, again.moves[i].move);
        assert_true(first.moves[i].probability == again.moves[i].probability);
    }
}

static void samples_follow_the_probabilities(void **state) {
    enum {
        DRAWS = 20000
    };
    const Game game = game_from_moves(FEN_START, "e4");
    Prediction prediction;
    move_model_predict(*state, &game, HUMAN_RATING_DEFAULT, &prediction);
    for (int rank = 0; rank < 4; rank++) {
        Random random = {1};
        int drawn = 0;
        for (int i = 0; i < DRAWS; i++) {
            drawn += prediction_sample(&prediction, &random) == prediction.moves[rank].move;
        }
        assert_true(fabs((double)drawn / DRAWS - prediction.moves[rank].probability) < 0.015);
    }
}

// These hold for any sound fit.
static void expect_sound_outcomes(const Position *position, int rating) {
    double previous = human_expected_points(position, (Score){SCORE_MATE, -30}, rating, rating);
    for (int centipawns = -2000; centipawns <= 2000; centipawns += 25) {
        const Score score = {SCORE_CENTIPAWNS, centipawns};
        const Wdl wdl = human_outcome(position, score, rating, rating);
        assert_true(wdl.win > 0 && wdl.draw >= 0 && wdl.loss > 0);
        assert_int_equal(human_outcome(position, score_flip(score), rating, rating).loss, wdl.win);
        const double points = human_expected_points(position, score, rating, rating);
        assert_true(points >= previous);
        assert_true(human_expected_points(position, score, 2000, 1200) >
                    human_expected_points(position, score, 1200, 2000));
        previous = points;
    }
    assert_true(human_expected_points(position, (Score){SCORE_MATE, 1}, rating, rating) > previous);
    assert_true(previous > 0.7);
}

static void outcomes_rise_with_the_score_and_the_rating(void **state) {
    (void)state;
    const Position full = position_from_fen(FEN_START);
    const Position empty = position_from_fen("8/5k2/8/8/8/8/4PK2/8 w - - 0 1");
    for (int rating = HUMAN_RATING_MIN; rating <= HUMAN_RATING_MAX; rating += 600) {
        expect_sound_outcomes(&full, rating);
        expect_sound_outcomes(&empty, rating);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_move_gets_a_share),
        cmocka_unit_test(wild_positions_are_answered),
        cmocka_unit_test(earlier_predictions_leave_no_trace),
        cmocka_unit_test(samples_follow_the_probabilities),
        cmocka_unit_test(outcomes_rise_with_the_score_and_the_rating),
    };
    return cmocka_run_group_tests(tests, open_model, close_model);
}
