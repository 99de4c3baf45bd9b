// Our own endgame tables, with no cache. tools/tablebase checks every position against Syzygy.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/parallel.h"
#include "knowledge/tablebases.h"
#include "knowledge/tables/stock.h"
#include "support/positions.h"

enum {
    ASKING_THREADS = 4,
};

static void every_material_has_one_name_and_rests_on_earlier_ones(void **state) {
    (void)state;
    for (int id = 0; id < MATERIAL_COUNT; id++) {
        const Material material = material_of(id);
        assert_int_equal(material_parse(material_name(&material).text), id);
        for (MaterialSet rest = material_successors(&material); rest != 0;) {
            const Material successor = material_of(bitboard_pop(&rest));
            assert_true(material_stage(&successor) < material_stage(&material));
        }
    }
    assert_int_equal(material_parse("kpkr"), material_parse("KRvKP"));
    const char *const wrong[] = {"", "KvK", "KQ", "QKvK", "KQvKRR", "KKK", "KXvK", "KQvvK"};
    for (size_t i = 0; i < ARRAY_LENGTH(wrong); i++) {
        assert_int_equal(material_parse(wrong[i]), -1);
    }
}

static int longest_win(const Entry *table, const Material *material) {
    int longest = 0;
    for (size_t i = 0; i < material_entry_count(material); i++) {
        longest = int_max(longest, table[i] > 0 ? entry_plies(table[i]) : 0);
    }
    return (longest + 1) / 2;
}

static void the_longest_mates_are_the_published_ones(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int moves;
    } RECORDS[] = {{"KQvK", 10}, {"KRvK", 16}, {"KPvK", 28}, {"KBvK", 0}, {"KNNvK", 1}};
    Stock *stock = stock_open(NULL, 2);
    for (size_t i = 0; i < ARRAY_LENGTH(RECORDS); i++) {
        const Material material = material_of(material_parse(RECORDS[i].name));
        const Entry *table = stock_get(stock, material.id, METRIC_MATE, FETCH_WAIT, NULL);
        assert_int_equal(longest_win(table, &material), RECORDS[i].moves);
    }
    stock_close(stock);
}

typedef struct Asking {
    Stock *stock;
    const Entry *tables[ASKING_THREADS];
} Asking;

static void ask_for_pawn_ending(void *context, int index) {
    Asking *asking = context;
    asking->tables[index] =
        stock_get(asking->stock, material_parse("KPvK"), METRIC_MATE, FETCH_WAIT, NULL);
}

static void threads_get_one_table_and_the_same_as_a_single_thread(void **state) {
    (void)state;
    Asking many = {.stock = stock_open(NULL, ASKING_THREADS)};
    Asking one = {.stock = stock_open(NULL, 1)};
    parallel_run(ask_for_pawn_ending, &many, ASKING_THREADS, ASKING_THREADS);
    ask_for_pawn_ending(&one, 0);
    for (int i = 1; i < ASKING_THREADS; i++) {
        assert_ptr_equal(many.tables[i], many.tables[0]);
    }
    const Material material = material_of(material_parse("KPvK"));
    assert_memory_equal(many.tables[0], one.tables[0], material_entry_count(&material));
    stock_close(many.stock);
    stock_close(one.stock);
}

static void only_a_wait_waits_and_it_can_be_cancelled(void **state) {
    (void)state;
    const int id = material_parse("KPvKP");
    const atomic_bool cancelled = true;
    Stock *stock = stock_open(NULL, 1);
    assert_null(stock_get(stock, id, METRIC_MATE, FETCH_CACHED, NULL));
    assert_null(stock_get(stock, id, METRIC_MATE, FETCH_SOON, NULL));
    assert_null(stock_get(stock, id, METRIC_MATE, FETCH_WAIT, &cancelled));
    stock_close(stock);
}

static void a_position_that_has_stood_twice_is_avoided(void **state) {
    (void)state;
    const char *fen = "8/5R2/8/8/8/k1K5/8/8 w - - 0 1";
    const Game once = game_from_moves(fen, "c3c4 a3a2");
    const Game twice = game_from_moves(fen, "c3c4 a3a2 c4c3 a2a3 c3c4 a3a2");
    Tablebases *tablebases = tablebases_open(false, 1, NULL);
    const Consultation tables = tablebases_consult(tablebases, FETCH_WAIT, NULL);
    Rulings fresh;
    Rulings repeated;
    assert_true(consultation_rule_moves(&tables, &once, &fresh));
    assert_true(consultation_rule_moves(&tables, &twice, &repeated));
    assert_true(repeated.position.is_certain);
    assert_true(repeated.position.mate_plies > fresh.position.mate_plies);

    Line line = {.length = 1, .moves = {repeated.moves[0].move}};
    assert_true(consultation_mend_line(&tables, &twice, &line));
    assert_int_equal(line.length, repeated.position.mate_plies);
    Game game = twice;
    for (int ply = 0; ply < line.length; ply++) {
        assert_int_equal(game_status(&game), GAME_ONGOING);
        game_play(&game, line.moves[ply]);
    }
    tablebases_close(tablebases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_material_has_one_name_and_rests_on_earlier_ones),
        cmocka_unit_test(the_longest_mates_are_the_published_ones),
        cmocka_unit_test(threads_get_one_table_and_the_same_as_a_single_thread),
        cmocka_unit_test(only_a_wait_waits_and_it_can_be_cancelled),
        cmocka_unit_test(a_position_that_has_stood_twice_is_avoided),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
