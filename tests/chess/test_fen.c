#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "base/text_stream.h"
#include "chess/epd.h"
#include "chess/fen.h"
#include "support/positions.h"

#define KINGS "4k3/8/8/8/8/8/8/4K3"

static void impossible_positions_are_refused_with_their_cause(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"", "bad_fen", "empty"},
        {"hello", "bad_fen", "not a board"},
        {"4k3/8/8/8/8/8/4K3 w - -", "bad_fen", "7 ranks"},
        {"4k4/8/8/8/8/8/8/4K3 w - -", "bad_fen", "rank 8 of the FEN has 9"},
        {"4k3/8/8/3X4/8/8/8/4K3 w - -", "bad_fen", "3X4"},
        {KINGS, "bad_fen", "whose move"},
        {KINGS " x - -", "bad_fen", "side to move"},
        {KINGS " w Z -", "bad_fen", "castling"},
        {KINGS " w - z9", "bad_fen", "en passant"},
        {KINGS " w - - x 1", "bad_fen", "counter"},
        {KINGS " w - - -1 1", "bad_counter", "halfmove"},
        {KINGS " w - - 0 99999999999999999999", "bad_counter", "move number"},
        {KINGS "[Qq] w - -", "unsupported_variant", "Crazyhouse"},
        {"8/8/8/8/8/8/8/4K3 w - -", "missing_king", "Black has no king"},
        {"4k3/8/8/8/8/8/8/3KK3 w - -", "too_many_kings", "White has 2"},
        {"8/8/8/8/8/8/4k3/4K3 w - -", "kings_adjacent", "next to"},
        {"P3k3/8/8/8/8/8/8/4K3 w - -", "pawn_on_back_rank", "a8"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "too_much_material", "9 pawns"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "too_much_material", "promoted"},
        {"4k3/8/8/8/8/8/4R3/4K3 w - -", "wrong_side_in_check",
         "Black is in check but White is to move"},
        {"4k3/8/3N1N2/8/8/8/8/4K3 b - -", "impossible_check", "d6 and f6"},
        {"R3k3/8/3N4/7B/8/8/8/4K3 b - -", "impossible_check", "3 men"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Position position;
        Error error;
        assert_false(fen_parse(CASES[i][0], &position, NULL, &error));
        assert_string_equal(error.code, CASES[i][1]);
        assert_non_null(strstr(error.message, CASES[i][2]));
    }
}

static void harmless_slips_are_mended(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {KINGS " w - -", KINGS " w - - 0 1", "counters"},
        {KINGS " b -- 3 9", KINGS " b - - 3 9", "\"--\""},
        {KINGS " w 3 9", KINGS " w - - 3 9", "castling"},
        {KINGS " w KQkq - 0 1", KINGS " w - - 0 1", "right q"},
        {"r3k2r/8/8/8/8/8/8/R4RK1 w KQkq - 0 1", "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1", "right Q"},
        {"r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 1", "r3k2r/8/8/8/8/8/8/R4K1R w kq - 0 1", "right K"},
        {"r3k2r/8/8/8/8/8/8/3RK2R w KQkq - 0 1", "r3k2r/8/8/8/8/8/8/3RK2R w Kkq - 0 1", "right Q"},
        {"1rk3r1/8/8/8/8/8/8/1RK3R1 w KQk - 0 1", "1rk3r1/8/8/8/8/8/8/1RK3R1 w KQk - 0 1", ""},
        {KINGS " w - e6 0 1", KINGS " w - - 0 1", "e6"},
        {"R3k2R/8/8/8/8/8/8/4K3 b - - 0 1", "R3k2R/8/8/8/8/8/8/4K3 b - - 0 1", "a8 and h8"},
        {KINGS " w - - 0 0", KINGS " w - - 0 1", "number 0"},
        {" \"" KINGS "/\tW\u00A0– – 0 1\"\r\n", KINGS " w - - 0 1", ""},
        {"4k3/8/8/8/8/8/8/RR2K1RR w GB - 0 1", "4k3/8/8/8/8/8/8/RR2K1RR w GB - 0 1", ""},
        {"4k3/8/8/8/8/8/8/RR2K1RR w HA - 0 1", "4k3/8/8/8/8/8/8/RR2K1RR w KQ - 0 1", ""},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Position position;
        Buffer notes = {0};
        assert_true(fen_parse(CASES[i][0], &position, &notes, NULL));
        assert_string_equal(fen_format(&position).text, CASES[i][1]);
        assert_non_null(strstr(buffer_text(&notes), CASES[i][2]));
        assert_int_equal(notes.length == 0, CASES[i][2][0] == '\0');
        buffer_free(&notes);
    }
}

static void damaged_fens_are_refused_or_legal(void **state) {
    (void)state;
    static const char ALPHABET[] = "KQRBNPkqrbnp12345678/ -wae3\xC3\"";
    Random random = {3};
    for (int round = 0; round < 5000; round++) {
        const Game game = random_game(&random, round % 40, round % 2 == 0);
        FenText fen = fen_format(&game.position);
        fen.text[random_below(&random, strlen(fen.text))] =
            ALPHABET[random_below(&random, sizeof ALPHABET)];
        Position position;
        if (fen_parse(fen.text, &position, NULL, NULL)) {
            assert_int_equal(position_from_fen(fen_format(&position).text).key, position.key);
        }
    }
}

static void epd_operations_are_read_as_suites_write_them(void **state) {
    (void)state;
    static const char *const LINES[] = {
        KINGS " w - - bm Kd1 Ke2; id \"a; b\"; hmvc 7; fmvn 9;",
        KINGS " w - - 7 9 bm Kd1 Ke2 id \"a; b\"",
        KINGS " w - - 7 9 ; bm Kd1 ! ; Ke2; id \"a; b\"; a remark",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(LINES); i++) {
        Epd epd;
        assert_true(epd_parse(LINES[i], &epd, NULL, NULL));
        assert_string_equal(fen_format(&epd.position).text, KINGS " w - - 7 9");
        assert_string_equal(epd_operands(&epd, "id"), "a; b");
        assert_null(epd_operands(&epd, "am"));
    }
}

static int count_refused_lines(const char *name) {
    TextStream *stream = text_stream_open(data_path_or_skip(name).text, NULL);
    int refused = 0;
    TextLine line;
    while (text_stream_next(stream, &line, NULL) == LINE_READ) {
        Epd epd;
        Error error;
        if (line.length > 1 && !epd_parse(line.text, &epd, NULL, &error)) {
            print_message("%s: %.110s: %s\n", name, line.text, error.message);
            refused++;
        }
    }
    text_stream_close(stream);
    return refused;
}

static void published_suites_are_read(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "suites/arasan2024.epd", "suites/bratko-kopec.epd", "suites/eet.epd",
        "suites/fortresses.epd", "suites/mates2000.epd",    "suites/matetrack.epd",
        "suites/sts_v6.epd",     "suites/wac.epd",          "suites/zugzwang.epd",
        "wild/hard-mates.epd",   "wild/lct2.epd",           "openings/chess960.epd",
    };
    int refused = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(NAMES); i++) {
        refused += count_refused_lines(NAMES[i]);
    }
    assert_int_equal(refused, 3); // jokes among the fortresses, with 15 bishops and more
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_positions_are_refused_with_their_cause),
        cmocka_unit_test(harmless_slips_are_mended),
        cmocka_unit_test(damaged_fens_are_refused_or_legal),
        cmocka_unit_test(epd_operations_are_read_as_suites_write_them),
        cmocka_unit_test(published_suites_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
