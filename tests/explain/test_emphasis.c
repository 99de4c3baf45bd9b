// Sentences that are true and would still mislead, and what is read first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "support/explaining.h"

// White threatens Nxc7+, and ...Bd6 threatens mate.
static const char FORK_ON_C7[] = "r1b1kb1r/1ppp1ppp/p7/3N4/3QP2q/8/PPP2PPP/R1B2RK1 b - - 2 10";

static int count_features(const Explanation *explanation) {
    int count = 0;
    for (int i = 0; i < explanation->spoken_count; i++) {
        count += explanation->claims.claims[i].kind >= CLAIM_PASSED_PAWN;
    }
    return count;
}

static void pawns_that_have_made_one_step_still_cover_the_king(void **state) {
    (void)state;
    static const char LINE[] = "Kh1 a6 Kg1";
    expect_claim(explain_by_line("q4rk1/p7/6pp/8/8/8/P4PPP/1Q3RK1 w - - 0 30", LINE, 150),
                 CLAIM_KING_SAFETY, NULL);
    expect_claim(explain_by_line("q4rk1/p7/8/6pp/8/8/P4PPP/1Q3RK1 w - - 0 30", LINE, 150),
                 CLAIM_KING_SAFETY, "Black's king on g8 has no pawn of its own left beside it.");
}

static void a_fork_is_not_said_to_win_the_pawn_that_it_takes(void **state) {
    (void)state;
    static const char FEN[] = "r3k3/p1p2ppp/8/3N4/8/8/P4PPP/4K2R w - - 3 20";
    expect_claim(explain_by_line(FEN, "Nxc7+ Kd7 h3 h6 h4 h5", 500), CLAIM_WINS_MATERIAL, NULL);
    expect_claim(explain_by_line(FEN, "Nxc7+ Kd7 Nxa8 h6 h4 h5", 900), CLAIM_WINS_MATERIAL,
                 "White wins a rook and a pawn with 20.Nxc7+ Kd7 21.Nxa8.");
    Explanation *explanation = explain_by_search(FORK_ON_C7, "");
    assert_int_equal(spoken_claim(explanation, CLAIM_THREAT)->details.material.men[ROOK], 1);
    explanation_free(explanation);
}

static void a_threat_of_mate_is_told_even_by_the_losing_side(void **state) {
    (void)state;
    expect_claim(explain_by_search(FORK_ON_C7, ""), CLAIM_CREATES_THREAT,
                 "Black's best try is 10...Bd6, which threatens mate with 11...Qxh2#.");
}

static void a_check_that_covers_the_mating_square_stops_the_mate(void **state) {
    (void)state;
    expect_claim(explain_with_probes("3k4/2p3pp/1p3p2/5b2/4q3/5Q2/PP3PPP/6K1 w - - 0 29",
                                     "Qd1+ Qd3 Qxd3+ Bxd3 f4 Bf5", -500),
                 CLAIM_STOPS_THREAT, "White's best try is 29.Qd1+, which guards e1.");
}

static void a_perpetual_check_is_expected_to_draw(void **state) {
    (void)state;
    expect_claim(explain_by_line("r4rk1/p2nRpp1/2p2n2/1p3NpP/q2P4/4Q3/1P1B1P2/2KR4 b - - 5 27",
                                 "Qa1+ Kc2 Qa4+ Kc1 Qa1+", 0),
                 CLAIM_EXPECTED_OUTCOME, "If both sides play so, the game is drawn.");
}

static void a_check_alone_is_no_reason(void **state) {
    (void)state;
    Explanation *explanation =
        explain_by_line("8/5p2/5kp1/7p/7P/6P1/r4PK1/1R6 w - - 4 40", "Rb6+ Kg7 Kf3", 0);
    assert_null(spoken_claim(explanation, CLAIM_KING_ATTACK));
    assert_non_null(spoken_claim(explanation, CLAIM_BEST_MOVE));
    explanation_free(explanation);
}

static void a_threat_comes_first_and_leaves_room_for_one_feature(void **state) {
    (void)state;
    Explanation *explanation = explain_by_search(FORK_ON_C7, "");
    assert_int_equal(explanation->claims.claims[0].kind, CLAIM_THREAT);
    assert_int_equal(count_features(explanation), 1);
    explanation_free(explanation);
}

static void a_quiet_position_gets_two_reasons_at_most(void **state) {
    (void)state;
    Explanation *explanation =
        explain_by_line("r1bqk1nr/p1p1n1bp/1p1p1pp1/3P4/3Q4/3B1N2/PPP2PPP/RNB1R1K1 w kq - 0 10",
                        "Nc3 a6 Bd2 h6", 300);
    assert_int_equal(count_features(explanation), 2);
    explanation_free(explanation);
}

static void the_assets_of_a_level_position_follow_a_move_with_a_reason(void **state) {
    (void)state;
    static const char FEN[] = "r2q1rk1/p1pn1ppp/1p1ppn2/8/2PPb3/1Q3NP1/PP1BPPBP/2RR2K1 b - - 3 12";
    Explanation *explanation = explain_by_line(FEN, "a6 h3 Re8 a3", 0);
    assert_int_equal(explanation->claims.claims[1].kind, CLAIM_BISHOP_PAIR);
    explanation_free(explanation);
    explanation = explain_by_line(FEN, "c5 h3 Re8 a3", 0);
    assert_int_equal(explanation->claims.claims[0].section, SECTION_PLAN);
    assert_non_null(spoken_claim(explanation, CLAIM_BISHOP_PAIR));
    explanation_free(explanation);
}

static void a_move_that_lets_a_rook_go_is_not_praised_for_saving_a_pawn(void **state) {
    (void)state;
    expect_claim(explain_by_line("7k/p4p1p/5p2/1Pp5/4P3/2q3r1/P3B1P1/R2K4 w - - 7 40",
                                 "Bf3 Qxa1+ Ke2 Qb2+ Ke1 Qxb5 e5 Rg8", -1300),
                 CLAIM_PROTECTS, NULL);
}

static void a_pawn_that_falls_at_once_is_not_defended(void **state) {
    (void)state;
    expect_claim(explain_by_line("r2qkb1r/p4ppp/2p2n2/4pN2/3PP3/3P1Q2/P4PPP/R1B2RK1 b kq - 0 15",
                                 "Nd7 dxe5 g6 Nd6+ Bxd6 exd6 Ne5 Qd1", -390),
                 CLAIM_PROTECTS, NULL);
}

static void a_file_that_the_best_move_contests_is_not_held(void **state) {
    (void)state;
    expect_claim(explain_by_line("r4rk1/pp2b1pp/4b3/5p2/4nB2/P4N2/1P2BPPP/2RR2K1 b - - 4 17",
                                 "Rac8 Nd4 Rxc1 Rxc1 Bd5 f3 Nc5 b4", -76),
                 CLAIM_OPEN_FILE, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pawns_that_have_made_one_step_still_cover_the_king),
        cmocka_unit_test(a_fork_is_not_said_to_win_the_pawn_that_it_takes),
        cmocka_unit_test(a_threat_of_mate_is_told_even_by_the_losing_side),
        cmocka_unit_test(a_check_that_covers_the_mating_square_stops_the_mate),
        cmocka_unit_test(a_perpetual_check_is_expected_to_draw),
        cmocka_unit_test(a_check_alone_is_no_reason),
        cmocka_unit_test(a_threat_comes_first_and_leaves_room_for_one_feature),
        cmocka_unit_test(a_quiet_position_gets_two_reasons_at_most),
        cmocka_unit_test(the_assets_of_a_level_position_follow_a_move_with_a_reason),
        cmocka_unit_test(a_move_that_lets_a_rook_go_is_not_praised_for_saving_a_pawn),
        cmocka_unit_test(a_pawn_that_falls_at_once_is_not_defended),
        cmocka_unit_test(a_file_that_the_best_move_contests_is_not_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
