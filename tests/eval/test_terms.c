// For every term, a position where White has it and a near miss where White has not.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "eval/classical.h"
#include "eval/features.h"
#include "support/positions.h"

// Boards are the first field of a FEN, with White to move and no castling, or else whole FENs.
typedef struct Example {
    const char *board;
    const char *men;     // of all White's instances together
    const char *squares; // likewise
    const char *near_miss;
} Example;

#define KINGS "4k3/8/8/8/8/8/8/4K3"
#define PASSER "4k3/8/8/3P4/8/8/8/4K3"
#define NO_PASSER "4k3/2p5/8/3P4/8/8/8/4K3"
#define FRENCH "2b1k3/8/4p3/3pP3/3P4/8/8/1NB1K1N1"
#define DEVELOPED "rnbqkbnr/pppppppp/8/8/2B2B2/2NPPN2/PPPQ1PPP/R3K2R"

static const Example EXAMPLES[TERM_COUNT] = {
    [TERM_MATERIAL] = {"4k3/8/8/8/8/8/P7/R3K3", "a1 a2", "", KINGS},
    [TERM_PAWN_PLACEMENT] = {PASSER, "d5", "", KINGS},
    [TERM_KNIGHT_PLACEMENT] = {FRENCH, "b1 g1", "", PASSER},
    [TERM_BISHOP_PLACEMENT] = {FRENCH, "c1", "", PASSER},
    [TERM_ROOK_PLACEMENT] = {DEVELOPED, "a1 h1", "", FRENCH},
    [TERM_QUEEN_PLACEMENT] = {DEVELOPED, "d2", "", FRENCH},
    [TERM_KING_PLACEMENT] = {KINGS, "e1", "", NULL},

    [TERM_DOUBLED_PAWNS] = {"4k3/8/8/8/2P5/8/1PP5/4K3", "c2 c4", "", "4k3/2p5/8/8/8/8/1PP5/4K3"},
    [TERM_ISOLATED_PAWN] = {"4k3/8/8/8/3P4/8/PP3PP1/4K3", "d4", "", "4k3/8/2P5/8/8/8/3P4/4K3"},
    [TERM_BACKWARD_PAWN] = {"4k3/8/8/4p3/4P3/3P4/8/4K3", "d3", "", "4k3/8/8/4p3/4P3/3P4/2P5/4K3"},
    [TERM_PAWN_ISLANDS] = {"4k3/8/8/8/8/8/PP1P4/4K3", "a2 b2 d2", "", "4k3/8/8/8/2P5/8/PP1P4/4K3"},
    [TERM_EIGHT_PAWNS] = {FEN_START, "a2 b2 c2 d2 e2 f2 g2 h2", "", "4k3/8/8/8/8/1P6/1PPPPPPP/4K3"},
    [TERM_CONNECTED_PAWN] = {"4k3/8/8/8/3PP3/8/8/4K3", "d4 e4", "d4 e4", "4k3/8/8/8/P6P/8/8/4K3"},
    [TERM_PAWN_CHAIN] = {FRENCH, "e5", "d4", "4k3/8/8/8/3PP3/8/8/4K3"},
    [TERM_PAWN_RAM] = {FRENCH, "e5", "e6", "4k3/8/4n3/4P3/8/8/8/4K3"},
    [TERM_MOBILE_PAWNS] = {PASSER, "d5", "", NO_PASSER},
    [TERM_CANDIDATE_PASSER] = {"4k3/p7/8/8/PP6/8/8/4K3", "b4", "", "4k3/p1p5/8/8/PP6/8/8/4K3"},

    [TERM_PASSED_PAWN] = {"4k3/8/8/2pP4/3P4/8/8/4K3", "d5", "d6 d7 d8", NO_PASSER},
    [TERM_PROTECTED_PASSER] = {"4k3/8/8/2pP4/2P5/8/8/4K3", "d5", "c4", PASSER},
    [TERM_CONNECTED_PASSER] = {"4k3/8/8/2PP4/8/8/8/4K3", "c5 d5", "c5 d5",
                               "4k3/8/8/2pP4/2P5/8/8/4K3"},
    [TERM_OUTSIDE_PASSER] = {"4k3/5p2/P7/8/8/8/8/4K3", "a6", "a7 a8", "4k3/p4p2/2P5/8/8/8/8/4K3"},
    [TERM_BLOCKED_PASSER] = {"4k3/8/3n4/3P4/8/8/8/4K3", "d5", "d6", "4k3/8/3B4/3P4/8/8/8/4K3"},
    [TERM_PASSER_CAN_ADVANCE] = {PASSER, "d5", "d6", "8/4k3/8/3P4/8/8/8/4K3"},
    [TERM_FREE_PASSER] = {"6k1/8/8/3P4/8/8/8/4K3", "d5", "d6 d7 d8", PASSER},
    [TERM_UNSTOPPABLE_PASSER] = {"7k/8/8/3P4/8/8/8/4K3", "d5", "d6 d7 d8",
                                 "7k/8/8/3P4/8/8/8/4K3 b - - 0 1"},
    [TERM_PASSER_OWN_KING] = {PASSER, "d5", "e1", NO_PASSER},
    [TERM_PASSER_ENEMY_KING] = {PASSER, "d5", "e8", NO_PASSER},
    [TERM_ROOK_BEHIND_PASSER] = {"4k3/R7/8/3P4/p7/8/8/3RK3", "d1 a7", "d5 a4",
                                 "4k3/3R4/8/3P4/8/3N4/8/3RK3"},

    [TERM_KNIGHT_MOBILITY] = {"4k3/8/8/8/1p6/8/8/1N2K3", "b1", "d2", KINGS},
    [TERM_BISHOP_MOBILITY] = {"4k3/8/8/8/8/2n5/8/B3K3", "a1", "b2 c3", KINGS},
    [TERM_ROOK_MOBILITY] = {"4k3/8/8/8/4r3/8/4R3/4K3", "e2", "e3 e4", KINGS},
    [TERM_QUEEN_MOBILITY] = {"4k3/8/8/8/8/8/PP6/Q2K4", "a1", "b1 c1", KINGS},

    [TERM_KNIGHT_OUTPOST] = {"4k3/8/3p4/3N4/4P3/8/8/4K3", "d5", "", "4k3/2p5/3p4/3N4/4P3/8/8/4K3"},
    [TERM_BISHOP_OUTPOST] = {"4k3/8/3p4/3B4/4P3/8/8/4K3", "d5", "", "4k3/8/3p4/3B4/8/4P3/8/4K3"},
    [TERM_REACHABLE_OUTPOST] = {"4k3/8/3p4/8/4P3/2N5/8/4K3", "c3", "d5",
                                "4k3/8/3p4/b7/4P3/2N5/8/4K3"},
    [TERM_SHIELDED_MINOR] = {"4k3/8/8/8/3p4/3N4/8/4K3", "d3", "", "4k3/8/8/8/3N4/3P4/8/4K3"},
    [TERM_BISHOP_PAIR] = {DEVELOPED, "c4 f4", "", "4k3/8/8/8/8/4B3/8/2B1K3"},
    [TERM_KNIGHT_PAIR] = {FRENCH, "b1 g1", "", "4k3/8/4p3/3p4/3P4/4P3/8/1N2K1N1"},
    [TERM_BISHOP_PAWNS] = {FRENCH, "c1", "d4 e5", "4k3/8/4p3/3pP3/3P4/8/8/4KB2"},
    [TERM_BAD_BISHOP] = {FRENCH, "c1", "d4 e5", "4k3/8/3Bp3/3pP3/3P4/8/8/4K3"},
    [TERM_LONG_DIAGONAL_BISHOP] = {"4k3/8/8/8/8/5N2/6B1/4K3", "g2", "e4 d5",
                                   "4k3/8/8/8/4P3/8/6B1/4K3"},
    [TERM_ROOK_OPEN_FILE] = {"4k3/8/8/8/8/8/8/R3K3", "a1", "a1 a2 a3 a4 a5 a6 a7 a8",
                             "4k3/p7/8/8/8/8/8/R3K3"},
    [TERM_ROOK_HALF_OPEN_FILE] = {"4k3/p7/8/8/8/8/8/R3K3", "a1", "a1 a2 a3 a4 a5 a6 a7 a8",
                                  "4k3/p7/8/8/8/R7/P7/4K2R"},
    [TERM_ROOK_ON_SEVENTH] = {"4k3/R6p/8/8/8/8/8/4K3", "a7", "h7 e8", "8/R7/4k2p/8/8/8/8/4K3"},
    [TERM_TWO_ROOKS_ON_SEVENTH] = {"4k3/RR6/8/8/8/8/8/4K3", "a7 b7", "", "4k3/R7/1R6/8/8/8/8/4K3"},
    [TERM_CONNECTED_ROOKS] = {"4k3/8/8/8/8/8/8/R4RK1", "a1 f1", "", DEVELOPED},
    [TERM_BOXED_ROOK] = {"4k3/8/8/8/8/8/6PP/5K1R", "h1", "", "4k3/8/8/8/8/8/5PPP/4K2R w K - 0 1"},

    [TERM_SPACE] = {"4k3/8/1p6/8/3P4/8/8/4K3", "", "e5", FEN_START},
    [TERM_CENTRE_CONTROL] = {"4k3/8/8/8/8/5N2/8/4K3", "", "d4 e5", FEN_START},
    [TERM_CENTRE_PAWN] = {FRENCH, "d4 e5", "", FEN_START},
    [TERM_WEAK_SQUARES] = {"4k3/8/2n5/8/2P1P3/8/P7/4K3", "", "d4", "4k3/8/2n5/8/2P5/4P3/P7/4K3"},

    [TERM_UNDEVELOPED_MINOR] = {FEN_START, "b1 c1 f1 g1", "", FRENCH},
    [TERM_EARLY_QUEEN] = {"rnbqkbnr/pppppppp/8/7Q/4P3/8/PPPP1PPP/RNB1KBNR", "h5", "b1 c1 f1 g1",
                          DEVELOPED},
    [TERM_CASTLING_RIGHTS] = {FEN_START, "e1", "a1 h1", DEVELOPED},
    [TERM_KING_IN_CENTRE] = {DEVELOPED, "e1", "", FEN_START},

    [TERM_MISSING_SHELTER_PAWN] = {"r3k3/8/8/8/8/8/5P1P/6K1", "g1", "g1 g2 g3 g4 g5 g6 g7 g8",
                                   "r3k3/8/8/8/8/6P1/5P1P/6K1"},
    [TERM_ADVANCED_SHELTER_PAWN] = {"r3k3/8/8/8/8/6P1/5P1P/6K1", "g3", "g1",
                                    "r3k3/8/8/8/8/6P1/5PPP/6K1"},
    [TERM_PAWN_STORM] = {"6k1/5ppp/8/7P/8/8/8/R3K3", "h5", "g8", "6k1/5pp1/7p/P6P/8/8/8/R3K3"},
    [TERM_KING_TROPISM] = {"6k1/8/8/5N2/8/8/8/R3K3", "f5", "g8", "6k1/8/8/8/5N2/8/8/4K3"},
    [TERM_KING_ATTACK] = {"6k1/5ppp/8/6N1/8/3Q4/8/R3K3", "g5 d3", "f7 h7 g6", FEN_START},
    [TERM_WEAK_KING_SQUARES] = {"4k3/8/8/8/6n1/8/5PPP/5RK1", "g1", "h2",
                                "4k3/8/8/8/6n1/5N2/5PPP/5RK1"},
    [TERM_SAFE_CHECK] = {"6k1/5ppp/8/8/8/8/8/R3K3", "a1", "a8", "5rk1/5ppp/8/8/8/8/8/R3K3"},

    [TERM_THREAT_BY_PAWN] = {"4k3/8/2n1p3/3P4/8/8/8/4K3", "", "c6", "4k3/8/3np3/3P4/8/8/8/4K3"},
    [TERM_THREAT_BY_MINOR] = {"r3k3/8/8/8/8/8/6B1/4K3", "", "a8", "4k3/1p6/2p5/8/8/8/6B1/4K3"},
    [TERM_THREAT_BY_ROOK] = {"4k3/8/n7/8/8/8/8/R3K3", "", "a6", "4k3/1p6/n7/8/8/8/8/R3K3"},
    [TERM_PAWN_PUSH_THREAT] = {"4k3/8/2n5/8/3P4/8/8/4K3", "", "c6", "4k3/8/2n1p3/8/3P4/8/8/4K3"},
    [TERM_HANGING_MAN] = {"r3k3/8/8/8/N7/8/8/4K3", "a4", "", "r3k3/8/8/8/N7/1P6/8/4K3"},
    [TERM_PINNED_MAN] = {"4k3/8/8/b7/8/2N5/8/4K3", "c3", "", "4k3/8/8/b7/8/2N5/3P4/4K3"},
    [TERM_TEMPO] = {KINGS, "", "", KINGS " b - - 0 1"},

    [TERM_KING_ACTIVITY] = {KINGS, "e1", "", NULL},
    [TERM_KING_NEAR_PAWNS] = {"4k3/8/p7/K7/8/8/8/8", "a5", "a6", "4k3/1p6/p7/K7/8/8/8/8"},
    [TERM_BARE_KING_EDGE] = {"4k3/8/8/8/8/8/8/R3K3", "e1", "e8", "4k3/8/8/8/8/8/8/NN2K3"},
    [TERM_BARE_KING_CHASE] = {"4k3/8/8/8/8/8/8/R3K3", "e1", "e8", "4k3/7p/8/8/8/8/8/R3K3"},
    [TERM_BARE_KING_CORNER] = {"4k3/8/8/8/8/8/8/BN2K3", "e1", "e8", "4k3/8/8/8/8/8/8/BB2K3"},
    [TERM_NO_MATING_MATERIAL] = {"4k3/7p/8/8/8/8/8/B3K3", "a1", "", "4k3/7p/8/8/8/8/8/BN2K3"},
    [TERM_NO_PAWNS] = {"n3k3/8/8/8/8/8/8/1R2K3", "b1", "", "r3k3/8/8/8/8/8/8/1Q2K3"},
    [TERM_ROOK_PAWN_DRAW] = {"7k/8/8/7P/8/8/4B3/4K3", "e2 h5", "h8", "7k/8/8/7P/8/8/3B4/4K3"},
    [TERM_OPPOSITE_BISHOPS] = {"2b1k3/8/8/8/8/8/5PP1/2B1K3", "c1", "c8",
                               "4kb2/8/8/8/8/8/5PP1/2B1K3"},
    [TERM_FEW_PAWNS] = {"r3k3/8/8/8/8/8/5PP1/1R2K3", "f2 g2", "", "r3k3/8/8/8/8/8/4PPPP/1R2K3"},
};

static Position position_from_board(const char *board) {
    char fen[FEN_TEXT_SIZE];
    snprintf(fen, sizeof fen, "%s%s", board, strchr(board, ' ') == NULL ? " w - - 0 1" : "");
    return position_from_fen(fen);
}

static Bitboard squares_named(const char *names) {
    Bitboard squares = 0;
    for (size_t i = 0; i < strlen(names); i += strlen("a1 ")) {
        squares |= bitboard_of(square_parse(names + i));
    }
    return squares;
}

// White's instances of a term as one, whose count is their number.
static TraceInstance white_instances(const char *board, Term term) {
    const Position position = position_from_board(board);
    Trace trace;
    classical_trace(&position, &trace);
    TraceInstance all = {0};
    for (int i = 0; i < trace.instance_count; i++) {
        const TraceInstance *instance = &trace.instances[i];
        if (instance->term == term && instance->color == WHITE) {
            all.men |= instance->men;
            all.squares |= instance->squares;
            all.count++;
        }
    }
    return all;
}

static void test_each_term_names_its_men_and_squares(void **state) {
    (void)state;
    for (Term term = 0; term < TERM_COUNT; term++) {
        const Example *example = &EXAMPLES[term];
        assert_non_null(example->board);
        const TraceInstance found = white_instances(example->board, term);
        if (found.count == 0 || found.men != squares_named(example->men) ||
            found.squares != squares_named(example->squares)) {
            fail_msg("%s is wrong in %s", term_name(term), example->board);
        }
    }
}

// The king's two tables apply everywhere, and have no near miss.
static void test_each_term_rejects_its_near_miss(void **state) {
    (void)state;
    for (Term term = 0; term < TERM_COUNT; term++) {
        const char *board = EXAMPLES[term].near_miss;
        if (board != NULL && white_instances(board, term).count != 0) {
            fail_msg("%s should not hold in %s", term_name(term), board);
        }
    }
}

static void test_a_passer_that_can_be_taken_is_not_unstoppable(void **state) {
    (void)state;
    const Term term = TERM_UNSTOPPABLE_PASSER;
    assert_int_equal(white_instances("7k/8/8/8/Pp6/8/8/4K3 b - - 0 1", term).count, 1);
    assert_int_equal(white_instances("7k/8/8/8/Pp6/8/8/4K3 b - a3 0 1", term).count, 0);
    assert_int_equal(white_instances("7K/8/8/8/8/8/P7/1k6 b - - 0 1", term).count, 0);
}

static void test_an_instance_is_found_by_its_man(void **state) {
    (void)state;
    const Position position = position_from_board(FRENCH);
    Trace trace;
    classical_trace(&position, &trace);
    const TraceInstance *bad = trace_find(&trace, TERM_BAD_BISHOP, C8);
    assert_non_null(bad);
    assert_int_equal(bad->color, BLACK);
    assert_int_equal(bad->squares, squares_named("d5 e6"));
    assert_null(trace_find(&trace, TERM_BAD_BISHOP, B1));
}

static Openness openness_of(const char *board) {
    const Position position = position_from_board(board);
    return position_openness(&position);
}

static void test_openness_goes_by_the_centre_pawns(void **state) {
    (void)state;
    assert_int_equal(openness_of(FRENCH), POSITION_CLOSED);
    assert_int_equal(openness_of(FEN_START), POSITION_SEMI_OPEN);
    assert_int_equal(openness_of("4k3/pp3ppp/2p5/3p4/3P4/4P3/PP3PPP/4K3"), POSITION_SEMI_OPEN);
    assert_int_equal(openness_of("4k3/pp3ppp/4p3/8/3P4/8/PP3PPP/4K3"), POSITION_OPEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_term_names_its_men_and_squares),
        cmocka_unit_test(test_each_term_rejects_its_near_miss),
        cmocka_unit_test(test_a_passer_that_can_be_taken_is_not_unstoppable),
        cmocka_unit_test(test_an_instance_is_found_by_its_man),
        cmocka_unit_test(test_openness_goes_by_the_centre_pawns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
