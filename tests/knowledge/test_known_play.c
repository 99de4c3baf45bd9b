#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#include "base/thread.h"
#include "chess/fen.h"
#include "knowledge/db/importer.h"
#include "knowledge/db/search.h"
#include "knowledge/known_play.h"
#include "knowledge/polyglot.h"
#include "knowledge/repertoire_course.h"
#include "support/positions.h"

static void read_game(const char *pgn, PgnGame *game) {
    Error error;
    PgnReader *reader = pgn_reader_open_text(pgn, strlen(pgn), NULL, &error);
    assert_int_equal(pgn_reader_next(reader, game, NULL, &error), PGN_GAME_READ);
    pgn_reader_close(reader);
}

static void keys_are_those_of_the_specification(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        uint64_t key;
    } CASES[] = {
        {"", 0x463b96181691fc9c},
        {"e4", 0x823c9b50fd114196},
        {"e4 d5 e5 f5", 0x22a48b5a8e47ff78},
        {"e4 d5 e5 f5 Ke2 Kf7", 0x00fdd303c946bdd9},
        {"a4 b5 h4 b4 c4 bxc3 Ra3", 0x5c3f9b829b279560},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const Game game = game_from_moves(FEN_START, CASES[i].moves);
        assert_int_equal(polyglot_key(&game.position, MOVE_NONE), CASES[i].key);
    }
}

static void every_move_survives_its_encoding(void **state) {
    (void)state;
    Random random = {9};
    for (int i = 0; i < 400; i++) {
        const Game game = random_game(&random, i % 150, i % 2);
        const Move move = random_legal_move(&game.position, &random);
        if (move != MOVE_NONE) {
            assert_int_equal(polyglot_move_decode(&game.position, polyglot_move_encode(move)),
                             move);
        }
    }
}

static void a_move_is_picked_as_often_as_it_weighs(void **state) {
    (void)state;
    const BookMoves moves = {.count = 3, .total_weight = 4, .moves = {{1, 3}, {2, 1}, {3, 0}}};
    int picks[4] = {0};
    Random random = {1};
    for (int i = 0; i < 4000; i++) {
        picks[book_weighted_move(&moves, &random)]++;
    }
    assert_in_range(picks[1], 2900, 3100);
    assert_int_equal(picks[1] + picks[2], 4000);
    assert_int_equal(book_best_move(&moves), 1);

    const BookMoves weightless = {.count = 1, .moves = {{3, 0}}};
    assert_int_equal(book_best_move(&weightless), MOVE_NONE);
    assert_int_equal(book_weighted_move(&weightless, &random), MOVE_NONE);
}

static void a_long_course_keeps_its_first_and_last_departures(void **state) {
    (void)state;
    static const char LINES[] = "1. e4 (1. d4 d5) e5 *";
    Repertoire repertoire = {0};
    Error error;
    PgnReader *reader = pgn_reader_open_text(LINES, strlen(LINES), NULL, &error);
    assert_true(repertoire_read(&repertoire, reader, NULL, &error));
    pgn_reader_close(reader);
    Buffer moves = {0};
    for (int i = 0; i < COURSE_MAX_EVENTS; i++) {
        buffer_append_text(&moves, "Nf3 Nf6 Ng1 Ng8 ");
    }
    buffer_append_text(&moves, "d4 f5 *");
    PgnGame game = {0};
    read_game(buffer_text(&moves), &game);
    RepertoireCourse course;
    repertoire_follow(&repertoire, &game, &course);
    assert_int_equal(course_first_departure(&course)->ply, 0);
    assert_int_equal(course_last_departure(&course)->ply, game.plies - 1);
    pgn_game_free(&game);
    buffer_free(&moves);
    repertoire_free(&repertoire);
}

typedef struct Reader {
    KnownPlay known;
    Game game;
    int games_seen;
} Reader;

static void look_up_often(void *argument) {
    Reader *reader = argument;
    for (int i = 0; i < 50; i++) {
        KnownMoves moves;
        known_play_moves(&reader->known, KNOWN_FROM_DATABASE, &reader->game, &moves, NULL);
        reader->games_seen += moves.total_weight;
    }
}

static void import(Database *database, const char *const *games, bool commits) {
    Importer *importer = importer_create(database);
    PgnGame game = {0};
    for (; *games; games++) {
        read_game(*games, &game);
        assert_true(importer_add(importer, &game, NULL));
    }
    assert_true(!commits || importer_commit(importer, NULL));
    importer_free(importer);
    pgn_game_free(&game);
}

static void threads_share_what_was_committed(void **state) {
    (void)state;
    char path[] = "/tmp/kibitz-games-XXXXXX";
    assert_int_equal(close(mkstemp(path)), 0);
    Database *database = database_open(path, DATABASE_WRITE, NULL);
    assert_non_null(database);
    import(database, (const char *[]){"1. e4 *", "1. d4 *", "1. e4 {best} (1. c4) *", NULL}, true);
    import(database, (const char *[]){"1. c4 *", NULL}, false);

    Thread threads[2];
    Reader readers[2];
    for (int i = 0; i < 2; i++) {
        readers[i] = (Reader){.known.database = database, .game = game_from_moves(FEN_START, "")};
        assert_true(thread_start(&threads[i], look_up_often, &readers[i]));
    }
    for (int i = 0; i < 2; i++) {
        thread_join(&threads[i]);
        assert_int_equal(readers[i].games_seen, 2 * 50);
    }
    GameIds found = {0};
    const GameFilter filter = {.eco = "B", .position = &readers[0].game.position};
    assert_true(database_search(database, &filter, &found, NULL));
    assert_int_equal(found.count, 1);
    game_ids_free(&found);
    database_close(database);
    assert_int_equal(remove(path), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_those_of_the_specification),
        cmocka_unit_test(every_move_survives_its_encoding),
        cmocka_unit_test(a_move_is_picked_as_often_as_it_weighs),
        cmocka_unit_test(a_long_course_keeps_its_first_and_last_departures),
        cmocka_unit_test(threads_share_what_was_committed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
