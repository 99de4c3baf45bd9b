#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/replay.h"
#include "chess/typed_move.h"
#include "support/positions.h"

#define BUSY "r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6"

static void spellings_name_the_same_move(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"0-0", "O-O"},        {"o–o–o", "O-O-O"},     {"e1g1", "O-O"},      {"e1a1", "O-O-O"},
        {"exd6 e.p.", "exd6"}, {"ed6", "exd6"},        {"exd", "exd6"},      {"e5:d6", "exd6"},
        {"b8Q", "b8=Q+"},      {"b7a8n", "bxa8=N"},    {"b8(R)", "b8=R+"},   {"♘ce4", "Nce4"},
        {"Nc3-e4!?", "Nce4"},  {"1. nxd5", "Nxd5"},    {"Nd5", "Nxd5"},      {"E6", "e6"},
        {"Z0", "--"},          {"O - O - O", "O-O-O"}, {"N x d5 !", "Nxd5"}, {"b8 = Q +", "b8=Q+"},
    };
    const Position position = position_from_fen(BUSY);
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_string_equal(san_format(&position, move_from_text(&position, CASES[i][0])).text,
                            CASES[i][1]);
    }
}

static void a_typed_move_is_san_before_it_is_uci(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"B1c3", "B1c3"}, {"b1c3", "Nc3"}, {"B1A3", "Na3"}, {"E1F2", "Bf2"}};
    const Position position = position_from_fen("k7/8/8/4B3/8/8/8/1N2B2K w - -");
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const Move move = typed_move_parse(&position, CASES[i][0], NULL);
        assert_string_equal(san_format(&position, move).text, CASES[i][1]);
    }
    assert_int_equal(typed_move_parse(&position, "--", NULL), MOVE_NONE);
    assert_int_equal(typed_move_or_pass(&position, "--", NULL), MOVE_NULL);
}

static void refusals_say_why(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {BUSY, "Ne4", "1.Ne4 is ambiguous: it could be Nce4 or Nge4"},
        {BUSY, "b8", "what the pawn becomes"},
        {BUSY, "b8=K", "must become"},
        {BUSY, "Qd1", "White has no queen"},
        {BUSY, "Nh4", "no knight that can reach h4"},
        {BUSY, "exf6", "nothing for the pawn to capture on f6"},
        {BUSY, "d2d4", "White has no man on d2"},
        {BUSY, "Xyz", "\"Xyz\" is not a move"},
        {BUSY, "e5 e6", "is not a move"},
        {FEN_START, "Bb5", "the bishop on f1 is blocked by the pawn on e2"},
        {FEN_START, "Nd2", "own pawn stands on d2"},
        {FEN_START, "O-O", "the bishop on f1 is in the way"},
        {"4k3/8/8/8/1b6/2N5/8/4K3 w - -", "Nd5", "pinned to its king by the bishop on b4"},
        {"4k3/8/8/8/1b6/8/8/4K2R w K -", "Rh2", "still be in check from the bishop on b4"},
        {"4k3/8/8/8/1b6/8/8/4K2R w K -", "O-O", "out of check"},
        {"4k3/8/8/8/1b6/8/8/4K2R w K -", "--", "cannot pass"},
        {"4kr2/8/8/8/8/8/8/4K2R w K -", "O-O", "through check: the rook on f8 attacks f1"},
        {"4kr2/8/8/8/8/8/8/4K2R w K -", "Kf2", "would be in check from the rook on f8"},
        {"4kr2/8/8/8/8/8/8/4K2R w K -", "O-O-O", "no longer has the right"},
        {"8/8/8/K2pP2r/8/8/8/7k w - -", "exd6", "nothing for the pawn to capture"},
        {"R3k3/8/4K3/8/8/8/8/8 b - -", "Kd8", "Black is checkmated"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const Position position = position_from_fen(CASES[i][0]);
        Error error;
        assert_int_equal(san_parse(&position, CASES[i][1], &error), MOVE_NONE);
        if (strstr(error.message, CASES[i][2]) == NULL) {
            fail_msg("%s", error.message);
        }
    }
}

static void lines_are_numbered(void **state) {
    (void)state;
    const Game game = game_from_moves("5rk1/8/8/8/8/8/5P2/6K1 b - - 0 55", "Rxf2");
    const Move moves[] = {game.moves[0], move_from_text(&game.position, "Kxf2")};
    Buffer text = {0};
    san_append_line(&text, &game.anchor, moves, 2);
    assert_string_equal(buffer_text(&text), "55...Rxf2 56.Kxf2");
    buffer_free(&text);
}

// Whatever the fast board plays, the full rules must play to the same position and SAN.
static void check_played(const Position *position, const SanMove *san, Move move,
                         const Replay *after, const SanText *text) {
    assert_int_equal(san_resolve(position, san, NULL), move);
    Position expected;
    Position actual;
    position_play(position, move, &expected);
    replay_to_position(after, &actual);
    assert_string_equal(fen_format(&actual).text, fen_format(&expected).text);
    assert_int_equal(after->in_check, expected.checkers != 0);
    SanText full = san_format(position, move);
    char *mate = strchr(full.text, '#');
    if (mate != NULL) {
        *mate = '+';
    }
    assert_string_equal(text->text, full.text);
}

static int check_fast_board(const Position *position, Random *random) {
    Replay before;
    Replay after;
    SanText text;
    replay_from_position(&before, position);
    int played = 0;
    for (int i = 0; i < PIECE_TYPE_COUNT * SQUARE_COUNT; i++) {
        const Bitboard file = bitboard_file((int)random_below(random, FILE_COUNT));
        const PlainMove plain = {(PieceType)(i / SQUARE_COUNT), i % SQUARE_COUNT,
                                 random_below(random, 3) == 0 ? file : ALL_SQUARES,
                                 random_below(random, 2) == 0};
        const SanMove san = {SAN_ORDINARY,  plain.type,    NO_PIECE_TYPE,        NO_PIECE_TYPE,
                             plain.capture, plain.origins, bitboard_of(plain.to)};
        const Move move = replay_play(&before, &plain, &after, &text);
        if (move != MOVE_NONE) {
            check_played(position, &san, move, &after, &text);
            played++;
        }
    }
    for (SanKind kind = SAN_KINGSIDE_CASTLING; kind <= SAN_QUEENSIDE_CASTLING; kind++) {
        const Move move = replay_castle(&before, kind == SAN_KINGSIDE_CASTLING, &after, &text);
        if (move != MOVE_NONE) {
            check_played(position, &(SanMove){.kind = kind}, move, &after, &text);
        }
    }
    return played;
}

static void random_games_round_trip_on_both_boards(void **state) {
    (void)state;
    Random random = {4};
    int played = 0;
    for (int round = 0; round < 120; round++) {
        Position position = round % 3 == 0
                                ? position_from_fen("r3k2r/1q4b1/2n5/8/8/5N2/1B4Q1/R3K2R w KQkq -")
                                : random_game(&random, 0, round % 3 == 1).position;
        for (int ply = 0; ply < (round % 3 == 0 ? 20 : 150); ply++) {
            played += check_fast_board(&position, &random);
            const Move move = random_legal_move(&position, &random);
            if (move == MOVE_NONE) {
                break;
            }
            assert_int_equal(move_from_text(&position, san_format(&position, move).text), move);
            position_play(&position, move, &position);
        }
    }
    assert_true(played > 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_name_the_same_move),
        cmocka_unit_test(a_typed_move_is_san_before_it_is_uci),
        cmocka_unit_test(refusals_say_why),
        cmocka_unit_test(lines_are_numbered),
        cmocka_unit_test(random_games_round_trip_on_both_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
