#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "chess/game.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "eval/kpk.h"
#include "eval/theory.h"
#include "support/positions.h"

typedef struct Example {
    const char *fen;
    Ending ending;
    TheoryResult result;
} Example;

static const Example EXAMPLES[] = {
    {"8/4k3/8/4K3/4P3/8/8/8 w - - 0 1", ENDING_PAWN, THEORY_DRAW},
    {"8/4k3/8/4K3/4P3/8/8/8 b - - 0 1", ENDING_PAWN, THEORY_WIN},
    {"8/4k3/8/4K3/4P3/8/8/8 b - - 98 90", ENDING_PAWN, THEORY_UNKNOWN},
    {"8/8/8/4k3/8/8/8/R3K3 w - - 0 1", ENDING_ROOK, THEORY_WIN},
    {"8/8/8/8/8/8/1k6/R3K3 b - - 0 1", ENDING_ROOK, THEORY_DRAW},
    {"k7/2Q5/8/8/8/8/8/4K3 b - - 0 1", ENDING_QUEEN, THEORY_DRAW},
    {"8/8/8/4k3/8/8/8/1NB1K3 w - - 0 1", ENDING_BISHOP_AND_KNIGHT, THEORY_WIN},
    {"8/8/8/4k3/8/8/8/1NB1K3 w - - 60 70", ENDING_BISHOP_AND_KNIGHT, THEORY_UNKNOWN},
    {"8/8/8/K7/8/8/4Bk2/6N1 w - - 0 1", ENDING_BISHOP_AND_KNIGHT, THEORY_DRAW},
    {"8/8/8/K7/8/8/5k2/1B4N1 w - - 0 1", ENDING_BISHOP_AND_KNIGHT, THEORY_UNKNOWN},
    {"8/8/8/4k3/8/8/8/1NN1K3 w - - 0 1", ENDING_TWO_KNIGHTS, THEORY_DRAW},
    {"7k/8/6KP/8/8/3B4/8/8 w - - 0 1", ENDING_WRONG_BISHOP, THEORY_DRAW},
    {"7k/8/6KP/8/8/4B3/8/8 w - - 0 1", ENDING_OTHER, THEORY_UNKNOWN},
    {"7k/6p1/8/5K1P/8/3B4/8/8 w - - 0 1", ENDING_OTHER, THEORY_UNKNOWN},
    {"8/8/8/8/p7/p1k5/8/1K6 b - - 0 1", ENDING_ROOK_PAWNS, THEORY_DRAW},
    {"8/8/3b4/4k3/8/8/8/R3K3 w - - 0 1", ENDING_ROOK_AGAINST_MINOR, THEORY_USUAL_DRAW},
    {"8/8/3r4/4k3/8/8/8/R1B1K3 w - - 0 1", ENDING_EXTRA_MINOR, THEORY_USUAL_DRAW},
    {"8/8/3n4/4k3/8/8/8/2B1KB2 w - - 0 1", ENDING_OTHER, THEORY_UNKNOWN},
    {"8/8/3p4/4k3/8/8/8/2B1K3 w - - 0 1", ENDING_MINOR_AGAINST_PAWNS, THEORY_USUAL_DRAW},
    {"8/8/8/8/8/2k5/p7/N6K w - - 0 1", ENDING_MINOR_AGAINST_PAWNS, THEORY_NO_WIN},
    {"7K/8/8/3Q4/8/8/2p5/1k6 w - - 0 1", ENDING_QUEEN_AGAINST_PAWN, THEORY_USUAL_DRAW},
    {"8/8/8/8/4k3/5R2/6PK/q7 b - - 0 1", ENDING_ROOK_FORTRESS, THEORY_NO_WIN},
    {"8/8/8/8/8/5R2/4k1PK/q7 b - - 0 1", ENDING_OTHER, THEORY_UNKNOWN},
    {"8/7p/7p/6k1/8/7K/8/8 b - - 0 1", ENDING_OTHER, THEORY_USUAL_DRAW},
    {"7K/8/8/3Q4/8/8/3p4/2k5 w - - 0 1", ENDING_OTHER, THEORY_UNKNOWN},
};

static void endings_are_named(void **state) {
    (void)state;
    for (size_t i = 0; i < ARRAY_LENGTH(EXAMPLES); i++) {
        const Position position = position_from_fen(EXAMPLES[i].fen);
        const Theory theory = theory_of(&position);
        if (theory.ending != EXAMPLES[i].ending || theory.result != EXAMPLES[i].result) {
            fail_msg("%s: ending %d, result %d", EXAMPLES[i].fen, theory.ending, theory.result);
        }
    }
}

// What the position is worth by looking one move ahead, with the program's own rules.
static bool is_won_after_a_move(const Position *position, Color strong) {
    MoveList moves;
    movegen_legal(position, &moves);
    int wins = 0;
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(position, moves.moves[i], &next);
        wins += theory_of(&next).result == THEORY_WIN;
    }
    return wins > 0 && (position->side_to_move == strong || wins == moves.count);
}

// Returns the number of wins among the positions with the pawn on this square.
static int check_kings(Color strong, Square pawn, Color to_move) {
    int wins = 0;
    for (int kings = 0; kings < SQUARE_COUNT * SQUARE_COUNT; kings++) {
        const Square white = kings / SQUARE_COUNT;
        const Square black = kings % SQUARE_COUNT;
        if (white == pawn || black == pawn || square_distance(white, black) < 2 ||
            (to_move == strong &&
             bitboard_has(attacks_pawn(strong, pawn), strong == WHITE ? black : white))) {
            continue;
        }
        Setup setup;
        setup_init(&setup);
        setup.side_to_move = to_move;
        setup.board[white] = piece_make(WHITE, KING);
        setup.board[black] = piece_make(BLACK, KING);
        setup.board[pawn] = piece_make(strong, PAWN);
        Position position;
        position_init(&position, &setup);
        assert_int_equal(kpk_is_won(&position), is_won_after_a_move(&position, strong));
        wins += kpk_is_won(&position);
    }
    return wins;
}

// The counts are those of the Syzygy table.
static void king_and_pawn_is_consistent_and_has_the_known_number_of_wins(void **state) {
    (void)state;
    for (int strong = WHITE; strong <= BLACK; strong++) {
        int with_the_move = 0;
        int without = 0;
        for (Square pawn = A2; pawn <= H7; pawn++) {
            with_the_move += check_kings((Color)strong, pawn, (Color)strong);
            without += check_kings((Color)strong, pawn, color_opponent((Color)strong));
        }
        assert_int_equal(with_the_move, 124960);
        assert_int_equal(without, 97604);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endings_are_named),
        cmocka_unit_test(king_and_pawn_is_consistent_and_has_the_known_number_of_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
