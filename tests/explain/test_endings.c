#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "explain/endings/correction.h"
#include "support/explaining.h"
#include "support/positions.h"

// A position with its best line and that line's score for the mover, or with no line, to be
// searched. The claim of that kind must have the variant, or be ABSENT.
typedef struct Example {
    const char *fen;
    const char *line;
    int centipawns;
    ClaimKind kind;
    const char *variant;
} Example;

static const char ABSENT[] = "absent";

static void check(const Example *examples, size_t count) {
    for (const Example *example = examples; example < examples + count; example++) {
        Explanation *explanation =
            example->line ? explain_by_line(example->fen, example->line, example->centipawns)
                          : explain_by_search(example->fen, "");
        const Claim *claim = found_claim(explanation, example->kind);
        if (example->variant == ABSENT ? claim != NULL
                                       : !claim || !claim_is_variant(claim, example->variant)) {
            fail_msg("%s: %s is \"%s\"", example->fen, claim_kind_name(example->kind),
                     claim ? claim->text : ABSENT);
        }
        explanation_free(explanation);
    }
}

static void kings(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"4k3/8/8/4K3/4P3/8/8/8 b - - 0 1", "Ke7", 0, CLAIM_OPPOSITION, "direct_holds"},
        {"8/8/4k3/8/3K4/4P3/8/8 w - - 0 1", "Ke4", 500, CLAIM_OPPOSITION, "direct_wins"},
        {"8/4k3/8/4K3/4P3/8/8/8 b - - 0 1", "Kf7", -500, CLAIM_OPPOSITION, "has_direct_wins"},

        {"8/8/3k4/8/8/8/3PK3/8 b - - 0 1", NULL, 0, CLAIM_OPPOSITION, "distant_holds"},
        {"8/3k4/8/8/1K6/3P4/8/8 b - - 0 1", NULL, 0, CLAIM_OPPOSITION, "diagonal_holds"},
        // On the sixth rank the king wins whoever is to move.
        {"4k3/8/3K4/4P3/8/8/8/8 w - - 0 1", "Ke6", 500, CLAIM_OPPOSITION, ABSENT},
        {"8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", "e3", 500, CLAIM_OPPOSITION, ABSENT},
        {"8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", "e3", 500, CLAIM_SPARE_TEMPO, "opposition"},
        {"8/8/8/5k2/P7/8/8/7K w - - 0 1", "a5", 500, CLAIM_SPARE_TEMPO, ABSENT},
        {"8/8/4k3/8/4K3/8/4P3/8 w - - 0 1", "e3", 500, CLAIM_KEY_SQUARES, "holds"},
        {"8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", "Ke4", 500, CLAIM_KEY_SQUARES, "reaches"},
        {"8/4k3/8/4K3/4P3/8/8/8 w - - 0 1", "Kd5 Kd7", 0, CLAIM_KEY_SQUARES, "denied"},
        // The king is on a key square, but the pawn is lost.
        {"8/8/8/8/3K4/8/4P3/5k2 b - - 0 1", "Kxe2", 0, CLAIM_KEY_SQUARES, ABSENT},
        {"6k1/p4ppp/8/3K4/8/8/P4PPP/8 w - - 0 1", "h4 h5", 250, CLAIM_ACTIVE_KING, NULL},
        {"6k1/p4ppp/8/3K4/8/8/P4PPP/8 w - - 0 1", "h4 h5", 0, CLAIM_ACTIVE_KING, ABSENT},
        {"6k1/p4ppp/8/3K4/8/8/P4PPP/8 w - - 0 1", "Kc6 Kf8 Kb7 Ke7 Kxa7", 300, CLAIM_KING_WALK,
         "raid"},
        {"6k1/p4ppp/8/3K4/8/8/P4PPP/8 w - - 0 1", "Kc6 Kf8 Kb7", 300, CLAIM_KING_WALK, "approach"},
        {"6k1/p4ppp/8/8/8/8/P4PPP/6K1 w - - 0 1", "Kf1 Kf8 Ke2 Ke7 Kd3", 0, CLAIM_KING_WALK,
         "centre"},
        {"6k1/p4ppp/8/8/8/8/P4PPP/6K1 w - - 0 1", "Kf1 Kf8 Ke1", 0, CLAIM_KING_WALK, ABSENT},
    };
    check(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void passed_pawns(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"8/8/8/5k2/P7/8/8/7K w - - 0 1", "a5 Ke6 a6 Kd7 a7 Kc7 a8=Q", 900,
         CLAIM_SQUARE_OF_THE_PAWN, "runs"},
        {"8/8/8/5k2/P7/8/8/7K b - - 0 1", "Ke5 a5 Kd6", 0, CLAIM_SQUARE_OF_THE_PAWN, "enters"},
        {"8/8/8/6k1/P7/8/8/7K b - - 0 1", "Kf6 a5 Ke6 a6 Kd7 a7 Kc7 a8=Q", -900,
         CLAIM_SQUARE_OF_THE_PAWN, "cannot_enter"},
        // The double step counts.
        {"8/8/8/8/8/8/P5k1/4K3 w - - 0 1", "a4 Kf3 a5 Ke4 a6 Kd5 a7 Kc6 a8=Q+", 900,
         CLAIM_SQUARE_OF_THE_PAWN, "runs"},
        {"8/8/8/5k2/P7/8/8/3b3K w - - 0 1", "a5 Bf3+", 0, CLAIM_SQUARE_OF_THE_PAWN, ABSENT},
        {"8/8/8/1p5P/6K1/k7/8/8 b - - 0 1", "b4 h6 b3 h7 b2 h8=Q b1=Q", 0, CLAIM_PAWN_RACE, "both"},
        {"8/8/8/1p5P/6K1/k7/8/8 w - - 0 1", "h6 b4 h7 b3 h8=Q b2", 800, CLAIM_PAWN_RACE, "first"},
        {"8/1p6/8/7P/6K1/k7/8/8 w - - 0 1", "h6 Kb3 h7 Kc4 h8=Q", 800, CLAIM_PAWN_RACE, ABSENT},
        {"8/6pp/2k5/P1p5/2K5/8/6PP/8 w - - 0 1", "h4 g6 g3 h6", 350, CLAIM_OUTSIDE_PASSER, "decoy"},
        {"8/6pp/2k5/P1p5/2K5/8/6PP/8 w - - 0 1", "h4 g6 g3 h6", 0, CLAIM_OUTSIDE_PASSER, ABSENT},
        {"8/6pp/2k5/p1P5/2K5/8/6PP/8 w - - 0 1", "h4 g6 g3 h6", 350, CLAIM_OUTSIDE_PASSER, ABSENT},
        {"8/8/3k2p1/2pP3p/2P4P/4K1P1/8/8 w - - 0 1", "Ke4 Kd7", 500, CLAIM_PROTECTED_PASSER, NULL},
        {"8/8/3k2p1/2pP3p/7P/2P1K1P1/8/8 w - - 0 1", "Ke4 Kd7", 500, CLAIM_PROTECTED_PASSER,
         ABSENT},
    };
    check(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void rooks(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"8/8/6k1/8/3P4/3K4/r7/5R2 w - - 0 1", "Kc4 Ra8", 300, CLAIM_CUT_OFF_KING, "file"},
        {"8/8/6k1/8/3P4/3K4/r7/7R w - - 0 1", "Rf1 Ra8", 300, CLAIM_CUT_OFF_KING, "cuts_file"},
        // The king crosses the file in the shade of its own pawn.
        {"8/8/6k1/5p2/3P4/3K4/r7/5R2 w - - 0 1", "Kc4 Ra8", 300, CLAIM_CUT_OFF_KING, ABSENT},
        {"r7/P4pk1/6p1/7p/7P/6P1/5PK1/R7 w - - 0 1", "Kf3 Kf6", 400, CLAIM_ROOK_BEHIND_PASSER,
         "own"},
        {"R7/5pk1/P5p1/7p/7P/6P1/5PK1/2r5 b - - 0 1", "Ra1 Kf3", -30, CLAIM_ROOK_BEHIND_PASSER,
         "goes_behind_enemy"},
        {"R7/5pk1/P1r3p1/7p/7P/6P1/5PK1/8 w - - 0 1", "Kf3 Kf6", 100, CLAIM_ROOK_BEHIND_PASSER,
         ABSENT},
        {"1K6/1P1k4/8/8/8/8/r7/2R5 w - - 0 1", "Rd1+ Ke7 Rd4", 400, CLAIM_LUCENA, NULL},
        {"K7/P2k4/8/8/8/8/1r6/2R5 w - - 0 1", "Rh1 Kc7", 400, CLAIM_LUCENA, ABSENT},
        {"4k3/7R/r7/3KP3/8/8/8/8 b - - 0 1", "Rb6", 0, CLAIM_PHILIDOR, "waits"},
        {"4k3/7R/8/3KP3/8/8/8/r7 b - - 0 1", "Ra6", 0, CLAIM_PHILIDOR, "sets_up"},
        {"4k3/7R/r3P3/3K4/8/8/8/8 b - - 0 1", "Ra1", 0, CLAIM_PHILIDOR, "from_behind"},
        {"8/7R/r7/3KP3/8/8/8/6k1 b - - 0 1", "Rb6", 0, CLAIM_PHILIDOR, ABSENT},
    };
    check(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

// Several of these give a known draw the score that a static evaluation would.
static void book_endings(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"7k/8/6KP/8/8/3B4/8/8 w - - 0 1", "Be4 Kg8", 450, CLAIM_WRONG_BISHOP, "in_corner"},
        {"7k/8/6KP/8/8/3B4/8/8 w - - 0 1", "Be4 Kg8", 450, CLAIM_VERDICT, "book_draw"},
        {"7k/8/6KP/8/8/4B3/8/8 w - - 0 1", "Bd4+ Kg8", 450, CLAIM_WRONG_BISHOP, ABSENT},
        {"7k/3b4/8/6KP/6P1/3B4/8/8 b - - 0 1", "Bxg4 Kxg4 Kg7", -400, CLAIM_VERDICT,
         "draws_by_simplifying"},
        {"8/8/8/4k3/8/8/8/1NN1K3 w - - 0 1", "Ke2", 600, CLAIM_BOOK_ENDING, "two_knights"},
        {"8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "Ke2", 100, CLAIM_BOOK_ENDING, "rook_mate"},
        {"8/8/3b4/4k3/8/8/8/R3K3 w - - 0 1", "Ke2 Kd4", 250, CLAIM_VERDICT, "usual_draw"},
        {"8/3n4/8/4k3/8/8/8/R3K3 w - - 0 1", "Ke2 Kd4", 250, CLAIM_VERDICT, "no_win_found"},
        {"8/8/8/1k4b1/8/8/7K/R7 w - - 0 1", "Rg1 Kc4 Rxg5", 600, CLAIM_VERDICT, "winning"},
        {"7K/8/8/3Q4/8/8/2p5/1k6 w - - 0 1", "Qb3+ Ka1", 700, CLAIM_BOOK_ENDING,
         "queen_against_pawn"},
        {"7K/8/8/4Q3/8/8/3p4/2k5 w - - 0 1", "Qc3+ Kd1", 700, CLAIM_BOOK_ENDING, ABSENT},
        {"8/4kp2/4b3/8/5KP1/4B3/5P2/8 w - - 0 1", "Kg5 Bd7", 30, CLAIM_OPPOSITE_BISHOPS,
         "blunts_lead"},
        {"8/4kp2/3b4/8/4K1P1/4B3/5P2/8 w - - 0 1", "Kf5 Bc7", 30, CLAIM_OPPOSITE_BISHOPS, ABSENT},
    };
    check(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void trades(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {"3r4/4k3/8/8/8/8/P7/3R2K1 w - - 0 1", "Ra1", 120, CLAIM_SIMPLIFICATION, "avoid_drawn"},
        {"3r4/4k3/8/8/8/8/P7/3R2K1 w - - 0 1", "Rxd8 Kxd8", 400, CLAIM_SIMPLIFICATION, "drawn"},
        {"6r1/7k/8/8/3K4/8/3P4/6R1 w - - 0 1", "Rxg8 Kxg8", 400, CLAIM_SIMPLIFICATION, "won"},
        // Taking a rook for nothing is no trade.
        {"6r1/8/7k/8/3K4/8/3P4/6R1 w - - 0 1", "Rxg8 Kh7", 900, CLAIM_SIMPLIFICATION, ABSENT},
    };
    check(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void a_winning_trade_is_told_with_its_reasons(void **state) {
    (void)state;
    Explanation *explanation = explain_with_probes("B7/8/4b3/4kp2/6p1/6P1/1r3R2/6K1 b - - 17 55",
                                                   "Rxf2 Kxf2 Bd5 Bxd5 Kxd5 Ke3 Ke5 Kd3 f4", 360);
    assert_true(explanation->spoken_count >= 3);
    const Claim *claims = explanation->claims.claims;
    assert_string_equal(claims[0].text, "Black wins by trading everything.");
    assert_string_equal(claims[1].text, "After 55...Rxf2 56.Kxf2 Bd5 the bishop on a8 cannot "
                                        "escape the exchange, and the pawn ending is won.");
    assert_string_equal(claims[2].text,
                        "Black is then a pawn up, with the more active king on d5.");
    explanation_free(explanation);
}

static void a_move_that_throws_away_a_certain_win_is_replaced(void **state) {
    (void)state;
    const Position position = position_from_fen("8/8/8/5k2/P7/8/8/7K w - - 0 1");
    Analysis analysis = analysis_from_text(&position, "Kg2 Ke5", (Score){SCORE_CENTIPAWNS, 300});
    Game game;
    game_init(&game, &position);
    correct_by_theory(&analysis, &game, NULL);
    assert_int_equal(analysis.lines[0].line.moves[0], move_make(A4, A5, MOVE_NORMAL));
    assert_int_equal(analysis.lines[0].wdl.win, 1000);
}

static void a_line_is_cut_before_it_throws_away_a_certain_win(void **state) {
    (void)state;
    const Position position = position_from_fen("8/8/8/5k2/P7/8/8/7K w - - 0 1");
    Analysis analysis =
        analysis_from_text(&position, "a5 Ke5 Kg2 Kd5", (Score){SCORE_CENTIPAWNS, 0});
    Game game;
    game_init(&game, &position);
    correct_by_theory(&analysis, &game, NULL);
    assert_int_equal(analysis.lines[0].line.length, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kings),
        cmocka_unit_test(passed_pawns),
        cmocka_unit_test(rooks),
        cmocka_unit_test(book_endings),
        cmocka_unit_test(trades),
        cmocka_unit_test(a_winning_trade_is_told_with_its_reasons),
        cmocka_unit_test(a_move_that_throws_away_a_certain_win_is_replaced),
        cmocka_unit_test(a_line_is_cut_before_it_throws_away_a_certain_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
