#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "support/explaining.h"

typedef struct FeatureCase {
    const char *fen;
    const char *line;
    ClaimKind kind;
    const char *text;
} FeatureCase;

// Each favours White, who is to move.
static const FeatureCase CASES[] = {
    {"6k1/5ppp/8/P7/8/8/5PPP/6K1 w - - 0 40", "Kf1 Kf8", CLAIM_PASSED_PAWN,
     "White has a passed pawn on a5."},
    {"r5k1/p1p2ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 30", "Kf1 Kf8", CLAIM_ISOLATED_PAWN,
     "Black's pawns on a7 and c7 are isolated."},
    {"r5k1/pp3p1p/5p2/8/8/8/PP3PPP/R5K1 w - - 0 30", "Kf1 Kf8", CLAIM_DOUBLED_PAWNS,
     "Black's pawns on f6 and f7 are doubled and isolated."},
    {"1n3bk1/pp3ppp/8/8/8/8/PP3PPP/2B2BK1 w - - 0 30", "h3 h6", CLAIM_BISHOP_PAIR,
     "White has the bishop pair, on c1 and f1, with an open centre."},
    {"r5k1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/3R2K1 w - - 0 30", "Kf1 Kf8", CLAIM_OPEN_FILE,
     "White's rook on d1 holds the open d-file."},
    {"r4bk1/pp3ppp/3p4/3Np3/4P3/8/PPP2PPP/R5K1 w - - 0 30", "h3 h6", CLAIM_OUTPOST,
     "White's knight on d5 has an outpost that no pawn can attack."},
    {"rnbqkbnr/1pppppp1/p6p/8/2BPP3/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 6", "O-O e6",
     CLAIM_DEVELOPMENT,
     "Black is behind in development, with the bishops on c8 and f8 and the knights on b8 and g8 "
     "still at home."},
    {"3r2k1/pp3ppp/3p4/4p3/4P3/8/PPP2PPP/3R2K1 w - - 0 30", "h3 h6", CLAIM_BACKWARD_PAWN,
     "Black's pawn on d6 is backward on a half-open file, and a target for the rook on d1."},
    {"r4rk1/2RR1ppp/pp6/8/8/8/PP3PPP/6K1 w - - 0 30", "h3 h6", CLAIM_SEVENTH_RANK,
     "White's rooks on c7 and d7 have reached the seventh rank."},
    {"r1b3k1/1p1p1ppp/1P1P4/8/8/8/5PPP/1RB3K1 w - - 0 30", "h3 h6", CLAIM_MOBILITY,
     "Black's bishop on c8 is shut in by the pawns on b7 and d7."},
    {"r1bqnrk1/pppnbppp/8/3PP3/2P5/2NB1N2/PP4PP/R1BQ1RK1 w - - 0 14", "a3 a6", CLAIM_SPACE,
     "White has more space, thanks to the pawns on d5 and e5."},
    {"r2q1rk1/ppp2p1p/8/8/8/8/PPP2PPP/R3QRK1 w - - 0 20", "a3 a6", CLAIM_KING_SAFETY,
     "Black's king on g8 has no pawn of its own to cover it on the g-file."},
    {"r1b3k1/pp3ppp/2p1p3/2PpP3/3P4/5N2/PP3PPP/R5K1 w - - 0 30", "h3 h6", CLAIM_BAD_BISHOP,
     "White's knight on f3 faces a bad bishop on c8, behind pawns fixed on its own colour at c6, "
     "d5 and e6."},
    {"r4bk1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/R5K1 w - - 0 30", "h3 h6", CLAIM_WEAK_SQUARES,
     "Black has a hole on d5, within reach of White's knight on c3."},
    {"r1bqr1k1/pp3p1p/4p1pB/8/5Q2/8/PP3PPP/R4RK1 w - - 0 20", "a3 a6", CLAIM_WEAK_SQUARES,
     "The dark squares f6 and h6 near Black's king are weak: no pawn can guard them, and only "
     "White has a dark-squared bishop."},
    {"r4k1r/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R4RK1 w - - 0 20", "a3 a6", CLAIM_MOBILITY,
     "Black's rook on h8 is boxed in by its own king, which cannot castle."},
};

static void features_explain_an_advantage(void **state) {
    (void)state;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        expect_claim(explain_by_line(CASES[i].fen, CASES[i].line, 120), CASES[i].kind,
                     CASES[i].text);
    }
}

static void features_are_no_reason_when_the_search_disagrees(void **state) {
    (void)state;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Explanation *explanation = explain_by_line(CASES[i].fen, CASES[i].line, -120);
        const Claim *claim = found_claim(explanation, CASES[i].kind);
        // It may only be set against the verdict, after all the reasons for that.
        assert_true(!claim || claim->stage == STAGE_OUTLOOK);
        explanation_free(explanation);
        expect_claim(explain_by_line(CASES[i].fen, CASES[i].line, -400), CASES[i].kind, NULL);
    }
}

static void a_feature_that_is_about_to_go_is_not_mentioned(void **state) {
    (void)state;
    expect_claim(
        explain_by_line("5bk1/p4ppp/8/1p6/2n5/8/PP3PPP/2B2BK1 w - - 0 30", "Bxc4 bxc4 h3 h6", 120),
        CLAIM_BISHOP_PAIR, NULL);
    // The other rook takes over the file, but the one that holds it now is lost.
    expect_claim(
        explain_by_line("R5bk/1b3ppp/8/8/8/8/5PPP/1RB2BK1 b - - 0 30", "Bxa8 Ra1 h6 h3", -300),
        CLAIM_OPEN_FILE, NULL);
}

static void a_king_that_may_castle_from_a_wing_is_not_in_the_centre(void **state) {
    (void)state;
    expect_claim(
        explain_by_line("2bqknnr/ppp2ppp/8/8/8/2NB1N2/PPPQ1PPP/5RK1 w k - 0 12", "a3 a6", 150),
        CLAIM_KING_SAFETY, "Black's king on e8 is still in the centre.");
    expect_claim(
        explain_by_line("2bqnnkr/ppp2ppp/8/8/8/2NB1N2/PPPQ1PPP/5RK1 w h - 0 12", "a3 a6", 150),
        CLAIM_KING_SAFETY, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(features_explain_an_advantage),
        cmocka_unit_test(features_are_no_reason_when_the_search_disagrees),
        cmocka_unit_test(a_feature_that_is_about_to_go_is_not_mentioned),
        cmocka_unit_test(a_king_that_may_castle_from_a_wing_is_not_in_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
