#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "support/explaining.h"

#define AFTER_BXC6 "r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 4"
#define PAWN_UP "6k1/5ppp/8/8/8/8/4PPPP/6K1 w - - 0 40"

static void a_finished_game_gets_its_result_alone(void **state) {
    (void)state;
    Explanation *mate = explain_by_search(FEN_START, "f3 e5 g4 Qh4#");
    assert_int_equal(mate->spoken_count, 1);
    assert_int_equal(mate->wdl.loss, 1000);
    expect_claim(mate, CLAIM_GAME_OVER,
                 "Black has won: the king on e1 is checkmated by the queen on h4.");
    expect_claim(explain_by_search(FEN_START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), CLAIM_GAME_OVER,
                 "The game is drawn: the same position has occurred three times.");
    expect_claim(explain_by_search("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", ""), CLAIM_GAME_OVER,
                 "The game is drawn by stalemate: Black has no legal move, and the king on h8 is "
                 "not in check.");
    expect_claim(explain_by_line(FEN_START, "e4", 20), CLAIM_GAME_OVER, NULL);
}

static void the_verdict_follows_the_score_of_the_side_to_move(void **state) {
    (void)state;
    expect_claim(explain_by_line(FEN_START, "e4", 20), CLAIM_VERDICT, "The position is balanced.");
    expect_claim(explain_by_line(FEN_START, "e4", -60), CLAIM_VERDICT, "Black is slightly better.");
    expect_claim(explain_by_line(AFTER_BXC6, "dxc6", 150), CLAIM_VERDICT,
                 "Black is clearly better.");
    expect_claim(explain_by_line(AFTER_BXC6, "dxc6", -600), CLAIM_VERDICT, "White is winning.");
}

static void the_outcome_says_whose_games_it_counts(void **state) {
    (void)state;
    expect_claim(explain_by_line(PAWN_UP, "Kf1", 900), CLAIM_EXPECTED_OUTCOME,
                 "Between engines, White nearly always wins from here.");
}

static void material_is_not_counted_in_the_middle_of_an_exchange(void **state) {
    (void)state;
    expect_claim(explain_by_line(PAWN_UP, "Kf1 Kf8", 300), CLAIM_MATERIAL, "White is a pawn up.");
    expect_claim(explain_by_line(AFTER_BXC6, "dxc6 O-O f6", 0), CLAIM_MATERIAL,
                 "Material is then level.");
    expect_claim(explain_by_line("rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3",
                                 "Nf3 Nf6 e3 e6 Bxc4 c5 O-O", 30),
                 CLAIM_MATERIAL, "After 3.Nf3 Nf6 4.e3 e6 5.Bxc4, material is level.");
}

static void material_that_does_not_tell_is_qualified(void **state) {
    (void)state;
    expect_claim(explain_by_line(PAWN_UP, "Kf1 Kf8", 5), CLAIM_MATERIAL,
                 "White is a pawn up, but that is not enough for an advantage.");
}

static void imbalances_are_named(void **state) {
    (void)state;
    expect_claim(explain_by_line("1n4k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 40", "Kf1 Kf8", 300),
                 CLAIM_MATERIAL, "White is the exchange up.");
    expect_claim(explain_by_line("1nb3k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 40", "Kf1 Kf8", -50),
                 CLAIM_MATERIAL, "Black has a bishop and a knight for a rook.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_game_gets_its_result_alone),
        cmocka_unit_test(the_verdict_follows_the_score_of_the_side_to_move),
        cmocka_unit_test(the_outcome_says_whose_games_it_counts),
        cmocka_unit_test(material_is_not_counted_in_the_middle_of_an_exchange),
        cmocka_unit_test(material_that_does_not_tell_is_qualified),
        cmocka_unit_test(imbalances_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
