#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "chess/exchange.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/uci_move.h"
#include "support/positions.h"

static void check_every_encoding(const Position *position) {
    MoveList legal;
    movegen_legal(position, &legal);
    int accepted = 0;
    for (int bits = 0; bits <= UINT16_MAX; bits++) {
        if (move_is_legal(position, (Move)bits)) {
            assert_true(move_list_contains(&legal, (Move)bits));
            accepted++;
        }
    }
    assert_int_equal(accepted, legal.count);
}

static void legality_matches_the_generator(void **state) {
    (void)state;
    static const char *const SPECIAL[] = {
        "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6",
        "8/8/8/K2pP2r/8/8/8/7k w - d6",
        "4k3/8/8/8/8/8/8/rR1K4 w B -",
        "4k3/8/8/8/1b6/8/4r3/R3K2R w KQ -",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(SPECIAL); i++) {
        const Position position = position_from_fen(SPECIAL[i]);
        check_every_encoding(&position);
    }
    Random random = {1};
    for (int plies = 0; plies < 200; plies++) {
        const Game game = random_game(&random, plies, plies % 2 == 0);
        check_every_encoding(&game.position);
    }
}

static void check_move_classes(const Position *position) {
    MoveList legal;
    MoveList noisy;
    MoveList quiet;
    movegen_legal(position, &legal);
    movegen_noisy(position, &noisy);
    movegen_quiet(position, &quiet);
    assert_int_equal(noisy.count + quiet.count, legal.count);
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        assert_true(move_list_contains(move_is_noisy(position, move) ? &noisy : &quiet, move));
        assert_int_equal(uci_move_parse(position, uci_move_format(move, true).text), move);
        const int value = exchange_value(position, move);
        assert_true(exchange_at_least(position, move, value));
        assert_false(exchange_at_least(position, move, value + 1));
    }
}

static void check_rebuilt(const Position *position) {
    const Position rebuilt = position_from_fen(fen_format(position).text);
    assert_memory_equal(position->board, rebuilt.board, sizeof rebuilt.board);
    assert_memory_equal(position->by_type, rebuilt.by_type, sizeof rebuilt.by_type);
    assert_memory_equal(position->piece_keys, rebuilt.piece_keys, sizeof rebuilt.piece_keys);
    assert_int_equal(position->key, rebuilt.key);
    assert_int_equal(position->pawn_key, rebuilt.pawn_key);
    assert_int_equal(position->castling_rooks, rebuilt.castling_rooks);
    assert_int_equal(position->checkers, rebuilt.checkers);
    assert_int_equal(position->pinned, rebuilt.pinned);
}

static void invariants_hold_through_random_games(void **state) {
    (void)state;
    Random random = {2};
    for (int round = 0; round < 60; round++) {
        Position position = random_game(&random, 0, round % 2 == 0).position;
        for (int ply = 0; ply < 250; ply++) {
            check_move_classes(&position);
            check_rebuilt(&position);
            const bool pass = position.checkers == 0 && random_below(&random, 40) == 0;
            const Move move = pass ? MOVE_NULL : random_legal_move(&position, &random);
            if (move == MOVE_NONE) {
                break;
            }
            position_play(&position, move, &position);
        }
    }
}

static void exchanges_count_both_sides(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        const char *move;
        int pawns;
    } CASES[] = {
        {"4k3/8/8/3p4/8/8/8/3RK3 w - -", "Rxd5", 1},
        {"4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "Rxd5", -4},
        {"3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 1},  // a rook behind the rook
        {"4k3/4n3/8/3p4/8/8/8/3RR1K1 w - -", "Rxd5", 1}, // the defender is pinned
        {"4k3/8/2p5/3n4/4P3/8/8/4K3 w - -", "exd5", 2},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 1},
        {"4k3/8/4p3/8/8/8/8/3QK3 w - -", "Qd5", -9},
        {"8/8/4k3/3p4/8/1B6/8/3RK3 w - -", "Rxd5", 1}, // the king may not take back
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const Position position = position_from_fen(CASES[i].fen);
        assert_int_equal(exchange_value(&position, move_from_text(&position, CASES[i].move)),
                         CASES[i].pawns * EXCHANGE_PAWN);
    }
}

static void games_end_in_every_way(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {FEN_START, "f3 e5 g4 Qh4", "checkmate"},
        {"7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", "stalemate"},
        {"4k3/8/8/8/8/8/4r3/4K3 w - -", "Kxe2", "insufficient_material"},
        {"4k3/8/8/8/8/8/8/4KN2 w - -", "", "insufficient_material"},
        {"2b1k3/8/8/8/8/8/8/4KB2 w - -", "", "insufficient_material"},
        {"4kb2/8/8/8/8/8/8/4KB2 w - -", "", "ongoing"},
        {"4k3/8/8/8/8/8/8/4KNN1 w - -", "", "ongoing"},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2", "ongoing"},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", "fifty_moves"},
        {"4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8", "checkmate"},
        {FEN_START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "ongoing"},
        {FEN_START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "repetition"},
        // The first time, castling or en passant was still possible.
        {"4k3/8/8/8/8/8/8/R3K3 w Q -", "Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8", "ongoing"},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", "ongoing"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const Game game = game_from_moves(CASES[i][0], CASES[i][1]);
        assert_string_equal(game_status_name(game_status(&game)), CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legality_matches_the_generator),
        cmocka_unit_test(invariants_hold_through_random_games),
        cmocka_unit_test(exchanges_count_both_sides),
        cmocka_unit_test(games_end_in_every_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
