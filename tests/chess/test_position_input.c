#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "chess/position_input.h"

#define AFTER_E5 "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR"
#define THREE_GAMES "tests/cases/12-one-bad-game-of-three.pgn"

static void every_pasted_form_gives_the_position(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        AFTER_E5 " w KQkq e6 0 2",
        "FEN: " AFTER_E5 " w KQkq - 0 2\r\n",
        AFTER_E5 " w KQkq - bm Nf3; fmvn 2;",
        "e4 e5",
        "1.e2-e4, e7-e5",
        "e2e4 e7e5",
        "[White \"A\"]\n\n1. e4 {best} (1. d4) e5 *",
        "position startpos moves e2e4 e7e5",
        "position fen " FEN_START " moves e2e4 e7e5",
        FEN_START "\n1. e4 e5",
        "https://lichess.org/analysis/" AFTER_E5 "_w_KQkq_-_0_2?color=black",
        "lichess.org/analysis/standard/" AFTER_E5 "%20w%20KQkq%20-%200%202",
        "https://lichess.org/editor?fen=" AFTER_E5 "+w+KQkq+-+0+2",
        "https://www.chess.com/analysis?tab=x&fen=" AFTER_E5 "+w+KQkq+-+0+2",
        "https://www.chess.com/analysis?pgn=1.+e4+e5&tab=analysis",
        "https://example.org/query_en/?" AFTER_E5 "_w_KQkq_-_0_2&flip=1",
        "https://example.org/fen/" AFTER_E5 "%20w%20KQkq%20-%200%202",
        AFTER_E5 "_w_KQkq_-_0_2",
        "`" AFTER_E5 " w KQkq - 0 2`",
        "```pgn\n1. e4 e5\n```\n",
        "[FEN]" AFTER_E5 " w KQkq - 0 2[/FEN]",
        "[d] " AFTER_E5 " w KQkq - 0 2",
        "[pgn][White \"A\"]\n1. e4 e5 *[/pgn]",
        "\"1. e4 e5\"",
        "<https://lichess.org/analysis/pgn/e4_e5>",
        "https://lichess.org/analysis/pgn/e4_e5",
        "https://lichess.org/analysis/pgn/1.e4+e5+2.Nf3#2",
    };
    for (size_t i = 0; i < ARRAY_LENGTH(TEXTS); i++) {
        Game game;
        Error error;
        if (!position_input_from_text(TEXTS[i], NULL, &game, NULL, &error)) {
            fail_msg("%s: %s", TEXTS[i], error.message);
        }
        assert_string_equal(fen_format(&game.position).text, AFTER_E5 " w KQkq - 0 2");
    }
}

static void bad_text_is_refused_and_never_opened(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {" ", "bad_position"},
        {"hello", "bad_position"},
        {THREE_GAMES, "bad_position"},
        {"games/2024/club/round1.pgn", "bad_position"},
        {"e4 e4", "illegal_move"},
        {"startpos moves e2e5", "illegal_move"},
        {AFTER_E5 " w KQkq - zero 2", "bad_fen"},
        {"` `", "bad_position"},
        {"https://lichess.org/abcdefgh", "bad_url"},
        {"https://example.org/8/8/8_w", "bad_url"},
        {"https://lichess.org/analysis/chess960?position=960", "bad_url"},
        {"https://lichess.org/analysis/atomic/" AFTER_E5, "unsupported_variant"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Game game;
        Error error;
        assert_false(position_input_from_text(CASES[i][0], NULL, &game, NULL, &error));
        assert_string_equal(error.code, CASES[i][1]);
    }
}

static void an_address_may_name_a_chess960_start(void **state) {
    (void)state;
    Game game;
    assert_true(position_input_from_text("lichess.org/analysis/chess960?position=0&color=black",
                                         NULL, &game, NULL, NULL));
    assert_string_equal(fen_format(&game.position).text,
                        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
}

static void moves_keep_their_history(void **state) {
    (void)state;
    Game game;
    assert_true(
        position_input_from_text("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", NULL, &game, NULL, NULL));
    assert_int_equal(game_status(&game), GAME_REPETITION);
}

static void a_file_is_entered_at_a_game_and_move(void **state) {
    (void)state;
    static const struct {
        GamePlace place;
        const char *fen_ending;
    } CASES[] = {
        {{0, NULL, NULL}, "w KQkq - 2 3"},   {{1, "2", NULL}, "w KQkq - 0 2"},
        {{1, "2...", NULL}, "b KQkq - 1 2"}, {{3, "1b", NULL}, "b KQkq - 0 1"},
        {{3, "end", NULL}, "w KQkq - 0 3"},  {{3, "start", NULL}, FEN_START},
    };
    Game game;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_true(position_input_from_file(THREE_GAMES, &CASES[i].place, &game, NULL, NULL));
        assert_non_null(strstr(fen_format(&game.position).text, CASES[i].fen_ending));
    }
    Error error;
    assert_false(
        position_input_from_file(THREE_GAMES, &(GamePlace){.game_number = 2}, &game, NULL, &error));
    assert_int_equal(error.line, 19);
    assert_false(
        position_input_from_file(THREE_GAMES, &(GamePlace){.game_number = 4}, &game, NULL, &error));
    assert_string_equal(error.code, "no_such_game");
    assert_false(
        position_input_from_file(THREE_GAMES, &(GamePlace){.move = "9"}, &game, NULL, &error));
    assert_string_equal(error.code, "bad_move_number");
    assert_true(position_input_from_file("tests/cases/30-same-colour-bishops.fen", NULL, &game,
                                         NULL, NULL));
    assert_int_equal(game_status(&game), GAME_INSUFFICIENT_MATERIAL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pasted_form_gives_the_position),
        cmocka_unit_test(bad_text_is_refused_and_never_opened),
        cmocka_unit_test(an_address_may_name_a_chess960_start),
        cmocka_unit_test(moves_keep_their_history),
        cmocka_unit_test(a_file_is_entered_at_a_game_and_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
