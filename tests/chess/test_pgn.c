#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "base/encoding.h"
#include "chess/fen.h"
#include "chess/pgn_reader.h"
#include "chess/pgn_writer.h"
#include "support/positions.h"

#define SAMPLE                                                                                     \
    "[Event \"A \\\"B\\\"\"]\n\n{Start} 1. e4 $1 {[%clk 1:02:03.45]} (1. d4 d5 (1... f5)) ({Or} "  \
    "1. c4) e5\n2. Nf3 Nc6 3. Bc4 Bc5 4. O-O -- 5. Bxf7+ Kxf7 1-0\n\n1. f3 e5 2. g4 Qh4# 0-1\n"

// Reads all the games, and writes those that are sound. Returns how many are not.
static int rewrite(const char *text, size_t length, Buffer *output) {
    Error error;
    PgnReader *reader = pgn_reader_open_text(text, length, NULL, &error);
    PgnGame game = {0};
    int refused = 0;
    for (PgnStatus status = PGN_GAME_READ; status != PGN_INPUT_ENDED;) {
        status = pgn_reader_next(reader, &game, NULL, &error);
        if (status == PGN_GAME_READ) {
            pgn_write(output, &game);
        }
        refused += status == PGN_GAME_REFUSED;
    }
    pgn_game_free(&game);
    pgn_reader_close(reader);
    return refused;
}

static void the_tree_keeps_annotations(void **state) {
    (void)state;
    Error error;
    PgnReader *reader = pgn_reader_open_text(SAMPLE, strlen(SAMPLE), NULL, &error);
    PgnGame game = {0};
    assert_int_equal(pgn_reader_next(reader, &game, NULL, &error), PGN_GAME_READ);
    const PgnNodeId first = game.nodes[PGN_ROOT].next;
    const PgnNode *third_choice =
        &game.nodes[game.nodes[game.nodes[first].alternative].alternative];
    assert_string_equal(pgn_game_tag(&game, "event"), "A \"B\"");
    assert_int_equal(pgn_game_clock_ms(&game, first), 3723450);
    assert_int_equal(pgn_game_clock_ms(&game, game.last), -1);
    assert_int_equal(game.nodes[first].nags[0], 1);
    assert_string_equal(third_choice->san.text, "c4");
    assert_string_equal(pgn_game_text(&game, third_choice->introduction), "Or");
    assert_int_equal(game.plies, 10);
    assert_int_equal(game.result, PGN_WHITE_WINS);
    pgn_game_free(&game);
    pgn_reader_close(reader);
}

static void a_built_game_is_written(void **state) {
    (void)state;
    const Game played = game_from_moves(FEN_START, "e4");
    PgnGame game = {0};
    assert_true(pgn_game_reset(&game, &played.anchor));
    const PgnNodeId first = pgn_game_add_move(&game, PGN_ROOT, played.moves[0]);
    pgn_game_add_move(&game, first, move_from_text(&played.position, "e5"));
    const PgnNodeId rival =
        pgn_game_add_move(&game, first, move_from_text(&played.position, "Nf6"));
    pgn_game_add_comment(&game, &game.nodes[rival].comment, "a} 1-0\x1b", 7);
    Buffer text = {0};
    pgn_write(&text, &game);
    assert_non_null(strstr(text.data, "\n\n1. e4 e5 (1... Nf6 { a) 1-0  }) *\n\n"));
    assert_int_equal(game.plies, 2);
    buffer_free(&text);
    pgn_game_free(&game);
}

static void whatever_is_accepted_is_written_soundly(void **state) {
    (void)state;
    static const char ALPHABET[] = "{}()[]\"\\;%$.*\n\r -01/8xNeO!?+\xC2\xE2\x80";
    Random random = {5};
    for (int round = 0; round < 4000; round++) {
        char damaged[] = SAMPLE;
        for (int i = 0; i <= round % 4; i++) {
            damaged[random_below(&random, sizeof damaged - 1)] =
                ALPHABET[random_below(&random, sizeof ALPHABET)];
        }
        Buffer once = {0};
        Buffer twice = {0};
        rewrite(damaged, sizeof damaged - 1, &once);
        assert_true(encoding_is_utf8(buffer_text(&once), once.length));
        assert_int_equal(rewrite(buffer_text(&once), once.length, &twice), 0);
        assert_string_equal(buffer_text(&twice), buffer_text(&once));
        buffer_free(&once);
        buffer_free(&twice);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_keeps_annotations),
        cmocka_unit_test(a_built_game_is_written),
        cmocka_unit_test(whatever_is_accepted_is_written_soundly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
