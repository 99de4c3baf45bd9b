#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "eval/blockade.h"
#include "support/positions.h"

enum {
    RANDOM_WALLS = 20000,
    SIEGE_PLIES = 400,
    MOST_EXTRA_MEN = 4,
};

typedef struct Example {
    const char *fen;
    Color attacker;
    bool holds;
} Example;

static const Example EXAMPLES[] = {
    // A rook cannot touch this chain; a queen, a knight and the right bishop can.
    {"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/R3K3 w - - 0 1", WHITE, true},
    {"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 w - - 0 1", WHITE, true},
    {"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/3BK3 w - - 0 1", WHITE, false},
    {"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/3QK3 w - - 0 1", WHITE, false},
    {"4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/3NK3 w - - 0 1", WHITE, false},
    // An open file, a pawn break, and a break that is there for one move only.
    {"4k3/8/8/3p1p1p/p1pPpPpP/P1P1P1P1/8/R3K3 w - - 0 1", WHITE, false},
    {"4k3/8/8/1p1p1p1p/1P1P1P1P/8/2P5/4K3 w - - 0 1", WHITE, false},
    {"4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/R3K3 w - - 0 1", WHITE, true},
    {"4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/R3K3 w - c6 0 1", WHITE, false},
    // Penrose's position: Black's heavy pieces can never move.
    {"8/p7/kpP5/qrp1b3/rpP2b2/pP4b1/P3K3/8 w - - 0 1", BLACK, true},
    // The king plugs the wall, so the bishop has to wait; without one, the king must give way.
    {"b7/8/5k2/1p1p1Pp1/1P1Pp1P1/4P3/8/4K3 w - - 0 1", WHITE, true},
    {"8/8/5k2/1p1p1Pp1/1P1Pp1P1/4P3/8/4K3 w - - 0 1", WHITE, false},
};

static void examples_are_judged(void **state) {
    (void)state;
    for (size_t i = 0; i < ARRAY_LENGTH(EXAMPLES); i++) {
        const Position position = position_from_fen(EXAMPLES[i].fen);
        if (blockade_prove(&position, EXAMPLES[i].attacker, NULL) != EXAMPLES[i].holds) {
            fail_msg("%s", EXAMPLES[i].fen);
        }
    }
}

static void put_anywhere(Setup *setup, Piece piece, Random *random) {
    Square square;
    do {
        square = (Square)random_below(random, SQUARE_COUNT);
    } while (setup->board[square] != NO_PIECE);
    setup->board[square] = piece;
}

// A zigzag of locked pawns with a few gaps, and other men thrown in. It may be illegal.
static Setup random_wall(Random *random) {
    Setup setup;
    setup_init(&setup);
    int rank = RANK_3 + (int)random_below(random, 3);
    for (int file = FILE_A; file <= FILE_H; file++) {
        if (random_below(random, 6) > 0) {
            setup.board[square_make(file, rank)] = piece_make(WHITE, PAWN);
            setup.board[square_make(file, rank + 1)] = piece_make(BLACK, PAWN);
        }
        rank += rank == RANK_2 || (rank < RANK_6 && random_below(random, 2)) ? 1 : -1;
    }
    put_anywhere(&setup, piece_make(WHITE, KING), random);
    put_anywhere(&setup, piece_make(BLACK, KING), random);
    for (uint64_t extra = random_below(random, MOST_EXTRA_MEN); extra > 0; extra--) {
        const Color color = (Color)random_below(random, COLOR_COUNT);
        put_anywhere(&setup, piece_make(color, (PieceType)random_below(random, KING)), random);
    }
    setup.side_to_move = (Color)random_below(random, COLOR_COUNT);
    return setup;
}

static bool survives_siege(Position position, Color attacker, Blockade blockade, Random *random) {
    const Color defender = color_opponent(attacker);
    Move wait = blockade.waiting_move;
    for (int ply = 0; ply < SIEGE_PLIES; ply++) {
        Move move = wait;
        if (position.side_to_move == attacker) {
            move = random_legal_move(&position, random);
            if (move == MOVE_NONE) {
                return true;
            }
        } else if (position.checkers || !move_is_legal(&position, wait)) {
            return false;
        } else {
            wait = move_make(move_to(wait), move_from(wait), MOVE_NORMAL);
        }
        position_play(&position, move, &position);
        if (move_kind(move) == MOVE_PROMOTION ||
            (blockade.wall & ~position_pieces(&position, defender, PAWN))) {
            return false;
        }
    }
    return true;
}

static void proved_walls_survive_any_play(void **state) {
    (void)state;
    Random random = {1};
    int proved = 0;
    for (int i = 0; i < RANDOM_WALLS; i++) {
        const Setup setup = random_wall(&random);
        const Color attacker = i % 2 ? WHITE : BLACK;
        Position position;
        Blockade blockade;
        Error error;
        if (!setup_validate(&setup, &position, NULL, &error) ||
            !blockade_prove(&position, attacker, &blockade)) {
            continue;
        }
        proved++;
        if (!survives_siege(position, attacker, blockade, &random)) {
            fail_msg("%s", fen_format(&position).text);
        }
    }
    assert_true(proved > RANDOM_WALLS / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples_are_judged),
        cmocka_unit_test(proved_walls_survive_any_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
