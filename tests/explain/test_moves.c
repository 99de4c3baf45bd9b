#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "support/explaining.h"

#define LOOSE_ROOK "1rbqkbnr/p3pppp/p1p5/3p4/3P1B2/4PN2/PPP2PPP/RN1QK2R w KQk - 2 6"
#define FORK "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 30"
#define SCOTCH "r1bqkbnr/pppp1ppp/2n5/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq - 0 3"

static void mates_are_shown_to_the_end(void **state) {
    (void)state;
    expect_claim(explain_by_search("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 30", ""), CLAIM_MATE,
                 "30.Ra8# ends the game.");
    expect_claim(explain_by_search("1Q2kb1r/p2n1ppp/4q3/4p1B1/4P3/8/PPP2PPP/2KR4 b k - 1 16", ""),
                 CLAIM_MATE, "16...Nxb8 is the only legal move, and 17.Rd8# follows.");
    expect_claim(explain_by_search("6k1/5pp1/7p/8/8/8/r4PPP/1R4K1 w - - 0 30", ""), CLAIM_MATE,
                 NULL);
}

static void a_piece_hangs_only_if_taking_it_pays(void **state) {
    (void)state;
    expect_claim(explain_by_search(LOOSE_ROOK, ""), CLAIM_HANGING_PIECE,
                 "Black's rook on b8 is hanging, and 6.Bxb8 wins it.");
    // 30.Rxd5 allows mate on the back rank.
    expect_claim(explain_by_search("4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 30", ""),
                 CLAIM_HANGING_PIECE, NULL);
}

static void a_line_wins_what_is_left_when_it_settles(void **state) {
    (void)state;
    expect_claim(explain_by_line(FORK, "Nc7+ Kd7 Nxa8 Kc6 Kf1 h5", 400), CLAIM_WINS_MATERIAL,
                 "White wins a rook with 30.Nc7+ Kd7 31.Nxa8.");
    expect_claim(explain_by_line(FORK, "Nc7+ Kd7 Nxa8 Kc6 Kf1 Kb7 Ke2 Kxa8 Ke3 h5", 400),
                 CLAIM_WINS_MATERIAL,
                 "White gets back the exchange with 30.Nc7+ Kd7 31.Nxa8 Kc6 "
                 "32.Kf1 Kb7 33.Ke2 Kxa8.");
}

static void a_gain_needs_the_backing_of_the_score(void **state) {
    (void)state;
    expect_claim(explain_by_line(SCOTCH, "exd4 Bc4 Bc5 O-O", -40), CLAIM_WINS_MATERIAL, NULL);
    const char *gambit = "Qxf7+ Kd7 d4 cxd4 Nf3 Nc6";
    const char *loose_f7 = "rnbqkbnr/pp2pppp/3p4/2p5/2B1P3/5Q2/PPPP1PPP/RNB1K1NR w KQkq - 2 4";
    expect_claim(explain_by_line(loose_f7, gambit, 30), CLAIM_WINS_MATERIAL, NULL);
    expect_claim(explain_by_line(loose_f7, gambit, 190), CLAIM_WINS_MATERIAL,
                 "4.Qxf7+ wins the pawn on f7.");
    expect_claim(explain_by_line(SCOTCH, "exd4 Bc4 Bc5 O-O", 90), CLAIM_WINS_MATERIAL,
                 "3...exd4 wins the pawn on d4.");
}

static void trades_and_recaptures_win_nothing(void **state) {
    (void)state;
    expect_claim(explain_by_line(SCOTCH, "exd4 Nxd4 Nf6 Nc3", 90), CLAIM_WINS_MATERIAL, NULL);
    expect_claim(explain_by_line(SCOTCH, "exd4 Nxd4 Nf6 Nc3", 0), CLAIM_BEST_MOVE,
                 "Black should trade the pawn on e5 for the pawn on d4: 3...exd4 4.Nxd4.");
    const char *exchange = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6";
    expect_claim(explain_by_search(FEN_START, exchange), CLAIM_WINS_MATERIAL, NULL);
    expect_claim(explain_by_search(FEN_START, exchange), CLAIM_HANGING_PIECE, NULL);
}

static void threats_are_found_by_passing(void **state) {
    (void)state;
    expect_claim(explain_by_search(FEN_START, "e4 e5 Bc4 Nc6 Qh5"), CLAIM_THREAT,
                 "White threatens mate with 4.Qxf7#.");
    expect_claim(explain_by_search(FEN_START, "e4 d5 exd5 Qxd5 Nc3"), CLAIM_THREAT,
                 "White threatens to win the queen on d5 with 4.Nxd5.");
    expect_claim(explain_by_search(FEN_START, "e4 e5 Nf3"), CLAIM_THREAT,
                 "White threatens to win the pawn on e5 with 3.Nxe5.");
    expect_claim(explain_by_search(FEN_START, "d4 d5"), CLAIM_THREAT, NULL);
    expect_claim(explain_by_search(FEN_START, "e4 d6 Bb5+"), CLAIM_THREAT, NULL);
}

static void a_capture_that_can_be_answered_is_not_the_gain(void **state) {
    (void)state;
    // 30...Nxf3+ is taken back, so the line must run on to the bishop.
    expect_claim(explain_by_line("6k1/5pp1/7p/4n1B1/8/5N2/5PPP/6K1 b - - 0 30",
                                 "Nxf3+ gxf3 hxg5 Kg2 Kh7", 400),
                 CLAIM_WINS_MATERIAL, "Black gets back a bishop with 30...Nxf3+ 31.gxf3 hxg5.");
}

static void an_only_move_has_no_rival(void **state) {
    (void)state;
    expect_claim(explain_by_search("q3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 30", ""), CLAIM_ONLY_MOVE,
                 "Any move but 30.Nc7+ loses.");
    expect_claim(explain_by_search(FEN_START, ""), CLAIM_ONLY_MOVE, NULL);
    expect_claim(explain_by_search(LOOSE_ROOK, ""), CLAIM_ONLY_MOVE, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mates_are_shown_to_the_end),
        cmocka_unit_test(a_piece_hangs_only_if_taking_it_pays),
        cmocka_unit_test(a_line_wins_what_is_left_when_it_settles),
        cmocka_unit_test(a_gain_needs_the_backing_of_the_score),
        cmocka_unit_test(trades_and_recaptures_win_nothing),
        cmocka_unit_test(threats_are_found_by_passing),
        cmocka_unit_test(a_capture_that_can_be_answered_is_not_the_gain),
        cmocka_unit_test(an_only_move_has_no_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
