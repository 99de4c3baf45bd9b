// Sharp positions: the whole gain of a combination, attacks, and defences that fail.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "support/explaining.h"
#include "support/positions.h"

static void expect_words(Explanation *explanation, ClaimKind kind, const char *words) {
    const Claim *claim = spoken_claim(explanation, kind);
    assert_non_null(claim);
    if (!strstr(claim->text, words)) {
        fail_msg("\"%s\" is not in \"%s\"", words, claim->text);
    }
    explanation_free(explanation);
}

static void a_fork_is_credited_with_more_than_the_pawn_taken_on_the_way(void **state) {
    (void)state;
    static const char FEN[] = "7k/6p1/1pp2r2/nB4Q1/P2P3n/2P2r1P/4RP2/R6K b - - 0 28";
    expect_words(explain_by_line(FEN, "Rxh3+ Kg1 Nf3+ Kg2 Nxg5 Ba6 Kh7 Rb1", 300), CLAIM_FORK,
                 "Black has won back a queen and a pawn.");
}

static void a_pawn_that_is_offered_is_not_won(void **state) {
    (void)state;
    static const char FEN[] = "8/p3k3/2p1p2p/1p2P1p1/3P2P1/P1P5/2P1K2P/8 w - - 2 29";
    expect_claim(explain_by_line(FEN, "Kd3 c5 dxc5 Kd7 Kd4 Kc6", 320), CLAIM_WINS_MATERIAL, NULL);
}

static void a_late_sacrifice_by_the_loser_is_not_the_point(void **state) {
    (void)state;
    expect_claim(
        explain_by_line("r3r1k1/1bqn1p1p/pp1p2p1/2nPbPP1/P1p2BBN/2N5/1P2P2P/R2Q1RK1 b - - 4 21",
                        "b5 axb5 axb5 Rxa8 Bxa8 fxg6 hxg6 Nxg6 fxg6 Qc2 Kg7", 210),
        CLAIM_WINS_MATERIAL, NULL);
}

static void a_passed_pawn_that_costs_a_piece_is_named(void **state) {
    (void)state;
    expect_words(explain_by_line("r5k1/2B2pp1/pPp1b3/b7/8/4PBK1/r4P1P/1R5R w - - 0 28",
                                 "Rhc1 Kh7 Bd6 Bxb6 Rxb6 a5 h4 Ra1", 410),
                 CLAIM_WINS_MATERIAL, "The passed pawn on b6 costs Black material.");
}

static void an_attack_leads_where_material_does_not_explain_the_score(void **state) {
    (void)state;
    static const char FEN[] = "r2r2k1/pp1b1p1p/4p3/4p3/1pP1B3/3PP1PP/4Q3/R5K1 w - - 0 23";
    static const char LINE[] = "Qh5 f5 Qg5+ Kh8 Qf6+ Kg8 Bf3 Rab8";
    Explanation *explanation = explain_by_line(FEN, LINE, 500);
    assert_string_equal(explanation->claims.claims[0].text,
                        "White has a strong attack on the squares around Black's king on g8, with "
                        "the queen on e2 and the bishop on e4.");
    explanation_free(explanation);
    expect_claim(explain_by_line(FEN, LINE, 250), CLAIM_ATTACK, NULL);
}

static void checks_before_a_trade_of_queens_are_no_attack(void **state) {
    (void)state;
    expect_claim(explain_by_line("8/2N2rk1/p4pp1/4p3/3nP3/4QP2/PP2q1P1/1KR5 w - - 9 34",
                                 "Ne6+ Kg8 Rc8+ Kh7 Qxe2 Nxe2 Ra8 Kh6", 350),
                 CLAIM_ATTACK, NULL);
}

static void a_quiet_move_that_wins_is_told_by_its_threat_of_mate(void **state) {
    (void)state;
    expect_words(explain_by_search("4k3/1pp2R2/p7/2P5/1PBp1PK1/P1n2r2/4pr2/2R5 w - - 0 44", ""),
                 CLAIM_CREATES_THREAT, "44.Rh1 threatens mate with 45.Rh8#.");
}

static void a_piece_that_is_left_to_be_taken_could_not_flee(void **state) {
    (void)state;
    expect_words(explain_by_search("2r2r2/pp1b1ppk/2n5/b7/8/P4N2/1P2QPPP/4R1K1 w - - 0 23", ""),
                 CLAIM_FAILED_DEFENCE, "24.Qd3+");
}

static void the_only_answer_to_a_check_is_told_by_the_mate_that_it_avoids(void **state) {
    (void)state;
    expect_words(explain_by_search("8/p4p1p/8/5brk/2p1Q3/1P2K3/P4P2/7R b - - 9 34", ""),
                 CLAIM_FAILED_DEFENCE, "Any other move allows mate");
    expect_claim(explain_by_search("8/8/5kRp/3b1B2/6P1/6K1/8/7r b - - 30 64", ""),
                 CLAIM_FAILED_DEFENCE, NULL);
}

static void a_check_gains_time_for_the_defence(void **state) {
    (void)state;
    expect_words(explain_with_probes("5Q2/4np1k/p5p1/1pNp3p/8/1PP4P/P4PPK/4q3 b - - 2 40",
                                     "Qe5+ g3 Qf6 Kg2 h4 Nd7 Qe6", 0),
                 CLAIM_STOPS_THREAT, "40...Qe5+, which gains time with a check");
}

static void a_pin_explains_a_win_that_cannot_be_counted_yet(void **state) {
    (void)state;
    expect_words(
        explain_by_line("rn1qk2r/pb2bppp/1p2pn2/1BppN3/3P1B2/4PN2/PPP2PPP/R2QK2R b KQkq - 3 8",
                        "Nbd7 Nxd7 Nxd7 Ne5 O-O Nxd7 a6 Nxf8 axb5 Nxe6 fxe6", -420),
        CLAIM_PIN, "10.Ne5 attacks the knight on d7");
}

static void a_piece_goes_to_stop_a_passed_pawn(void **state) {
    (void)state;
    static const char FEN[] = "6k1/6p1/8/3N4/p7/8/6PP/7K w - - 0 47";
    expect_words(explain_with_probes(FEN, "Nb4 Kf7 Kg1 Ke6", 400), CLAIM_HOLDS_PASSER,
                 "guards a2, in the path of the passed pawn on a4");
    expect_claim(explain_with_probes(FEN, "Kg1 Kf7 Kf2 Ke6", 400), CLAIM_HOLDS_PASSER, NULL);
}

static void a_piece_that_is_taken_at_once_holds_no_passed_pawn(void **state) {
    (void)state;
    expect_claim(
        explain_with_probes("6k1/8/3b4/3N4/p7/8/6PP/7K w - - 0 47", "Nb4 Bxb4 Kg1 a3", -900),
        CLAIM_HOLDS_PASSER, NULL);
}

static void material_is_not_counted_in_the_middle_of_a_combination(void **state) {
    (void)state;
    expect_claim(explain_by_line("r1b1r1k1/pppp1pp1/7p/4n3/2B5/5N2/Pq3PPP/R2QR1K1 w - - 0 15",
                                 "Rxe5 Rxe5 Rb1 Qc3 Bxf7+ Kxf7 Rb3 Qc5 Nxe5+ Kg8 Re3 d6", -50),
                 CLAIM_MATERIAL, NULL);
}

static void an_attacked_piece_takes_what_it_can_first(void **state) {
    (void)state;
    static const char FEN[] = "r1b1k2r/pp1n1p2/2p3pp/3N1p2/3P3b/P2BPPP1/1P1N3P/R3K2R b KQkq - 1 16";
    expect_words(explain_by_line(FEN, "Bxg3+ hxg3 cxd5 Rc1 Kd8 Kf2", 20), CLAIM_IN_BETWEEN_MOVE,
                 "16...Bxg3+ is a desperado");
    expect_claim(explain_by_line(FEN, "cxd5 gxh4 Nf6 Rc1 Kd8", -10), CLAIM_IN_BETWEEN_MOVE, NULL);
}

static void a_perpetual_check_may_pause_for_a_capture(void **state) {
    (void)state;
    expect_words(
        explain_by_line("4rrk1/1p1q2pp/p2n1p2/2pPp2P/Pb2PP2/1P2BN2/R1Q1BP2/2R3K1 b - - 0 27",
                        "Qg4+ Kh2 exf4 Bxc5 Qxh5+ Kg2 Qg4+ Kh2 Qh5+", 0),
        CLAIM_PERPETUAL_CHECK, "Black draws by perpetual check: 27...Qg4+ 28.Kh2 exf4");
}

static void a_skewer_of_the_queen_is_the_cause_of_the_loss(void **state) {
    (void)state;
    expect_words(explain_by_line("r2q1rk1/2p1bppp/bnpp4/p7/P3PB2/1BNQ4/1PP2PPP/R4RK1 w - - 1 13",
                                 "Qf3 Bxf1 Rxf1 Nd7 h3 h6", -220),
                 CLAIM_PREDICAMENT, "skewers the queen on d3 and the rook on f1 behind it");
}

static void a_piece_that_cannot_be_won_is_shown_to_be_safe(void **state) {
    (void)state;
    expect_words(
        explain_with_probes("3rqrk1/pp2p1b1/2n3pp/3pPp2/3P1n1N/1P2N2P/PB1Q2P1/3RR1K1 w - - 0 24",
                            "Nexf5 g5 Kh2 Qd7", -40),
        CLAIM_TEMPTING_REPLY, "Taking on f5 wins nothing");
}

static void a_rook_that_is_traded_beside_the_king_is_no_attacker(void **state) {
    (void)state;
    expect_claim(explain_by_line("kR6/p1p4b/4q2p/8/8/2Q5/5PPP/3R2K1 b - - 0 30",
                                 "Kxb8 Qb4+ Kc8 Qf8+ Kb7 Qb4+ Kc8 h3", -400),
                 CLAIM_ATTACK, NULL);
}

static void a_gain_is_not_counted_while_a_piece_hangs(void **state) {
    (void)state;
    expect_words(explain_by_line("r5k1/3b1pp1/3r4/8/3B4/8/PP6/K2R3R w - - 0 30",
                                 "Bxg7 Rxd1+ Rxd1 Kxg7 Rxd7 Kg6 a3 f5", 150),
                 CLAIM_WINS_MATERIAL, "Kxg7 32.Rxd7");
}

static void a_perpetual_check_may_pause_after_two_checks(void **state) {
    (void)state;
    expect_words(explain_by_line("6k1/6p1/8/1p6/8/r6P/q5PK/4Q3 w - - 0 40",
                                 "Qe8+ Kh7 Qh5+ Kg8 Qxb5 Rb3 Qe8+ Kh7 Qh5+ Kg8 Qe8+", 0),
                 CLAIM_PERPETUAL_CHECK, "White draws by perpetual check");
}

static void a_pawn_does_not_make_up_for_a_piece(void **state) {
    (void)state;
    static const char LINE[] = "Rxa5 Kf8 Kf1 Ke7";
    expect_words(explain_by_line("1r4k1/6pp/4b3/p7/8/7P/2P2PP1/R5K1 w - - 0 30", LINE, -100),
                 CLAIM_WINS_MATERIAL, "wins the pawn on a5");
    expect_words(explain_by_line("1r4k1/5ppp/8/p7/8/8/5PPP/R5K1 w - - 0 30", LINE, 0),
                 CLAIM_BEST_MOVE, "get the material back");
}

static void a_threat_does_not_count_on_a_rash_recapture(void **state) {
    (void)state;
    const Position root =
        game_from_moves("3r2k1/3r1ppp/8/8/8/7P/3N1PP1/4Q1K1 b - - 0 30", "").position;
    const Analysis analysis =
        analysis_from_text(&root, "Rxd2 Qxd2 Rxd2 g3 g6", (Score){SCORE_CENTIPAWNS, 900});
    Variation line;
    variation_init(&line, &(Line){0}, &root, &analysis.lines[0]);
    Gain gain;
    assert_true(variation_gain(&line, BLACK, &gain));
    assert_int_equal(gain.points, 7);
    variation_cut_rash_recapture(&line, &gain);
    assert_int_equal(gain.points, 3);
    assert_int_equal(gain.plies, 1);
}

static void a_piece_that_is_taken_at_once_guards_nothing(void **state) {
    (void)state;
    // The rook cannot stop ...Qxg2# from g1, where the bishop takes it.
    Explanation *explanation = explain_with_probes("6k1/1b3ppp/1b4q1/8/8/7P/6P1/R6K w - - 0 30",
                                                   "Rg1 Bxg1 Kxg1 h6 Kf1 Kh7", -1500);
    const Claim *defence = spoken_claim(explanation, CLAIM_STOPS_THREAT);
    assert_non_null(spoken_claim(explanation, CLAIM_THREAT));
    assert_true(!defence || !claim_is_variant(defence, "guards"));
    explanation_free(explanation);
}

static void a_queen_whose_capture_begins_a_long_mate_is_said_to_be_attacked(void **state) {
    (void)state;
    expect_words(explain_with_probes("5rk1/pp1n1p1p/6pQ/4qP2/8/5N2/PP4PP/5R1K b - - 0 24",
                                     "Qg7 Qxg7+ Kxg7 g4 h6", 0),
                 CLAIM_THREAT, "the queen on e5");
}

static void a_rook_is_followed_through_castling(void **state) {
    (void)state;
    const Position root = game_from_moves("4k3/8/8/2b5/8/8/5P2/4K2R w K - 0 30", "").position;
    const Analysis analysis = analysis_from_text(&root, "O-O Bxf2+ Rxf2", (Score){0});
    Variation line;
    variation_init(&line, &(Line){0}, &root, &analysis.lines[0]);
    assert_int_equal(variation_follow_man(&line, H1, 0, 3), F2);
    assert_int_equal(variation_follow_man(&line, F2, 0, 3), NO_SQUARE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fork_is_credited_with_more_than_the_pawn_taken_on_the_way),
        cmocka_unit_test(a_pawn_that_is_offered_is_not_won),
        cmocka_unit_test(a_late_sacrifice_by_the_loser_is_not_the_point),
        cmocka_unit_test(a_passed_pawn_that_costs_a_piece_is_named),
        cmocka_unit_test(an_attack_leads_where_material_does_not_explain_the_score),
        cmocka_unit_test(checks_before_a_trade_of_queens_are_no_attack),
        cmocka_unit_test(a_quiet_move_that_wins_is_told_by_its_threat_of_mate),
        cmocka_unit_test(a_piece_that_is_left_to_be_taken_could_not_flee),
        cmocka_unit_test(the_only_answer_to_a_check_is_told_by_the_mate_that_it_avoids),
        cmocka_unit_test(a_check_gains_time_for_the_defence),
        cmocka_unit_test(a_pin_explains_a_win_that_cannot_be_counted_yet),
        cmocka_unit_test(a_piece_goes_to_stop_a_passed_pawn),
        cmocka_unit_test(a_piece_that_is_taken_at_once_holds_no_passed_pawn),
        cmocka_unit_test(material_is_not_counted_in_the_middle_of_a_combination),
        cmocka_unit_test(an_attacked_piece_takes_what_it_can_first),
        cmocka_unit_test(a_perpetual_check_may_pause_for_a_capture),
        cmocka_unit_test(a_skewer_of_the_queen_is_the_cause_of_the_loss),
        cmocka_unit_test(a_piece_that_cannot_be_won_is_shown_to_be_safe),
        cmocka_unit_test(a_rook_that_is_traded_beside_the_king_is_no_attacker),
        cmocka_unit_test(a_gain_is_not_counted_while_a_piece_hangs),
        cmocka_unit_test(a_perpetual_check_may_pause_after_two_checks),
        cmocka_unit_test(a_pawn_does_not_make_up_for_a_piece),
        cmocka_unit_test(a_threat_does_not_count_on_a_rash_recapture),
        cmocka_unit_test(a_rook_is_followed_through_castling),
        cmocka_unit_test(a_piece_that_is_taken_at_once_guards_nothing),
        cmocka_unit_test(a_queen_whose_capture_begins_a_long_mate_is_said_to_be_attacked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
