#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/random.h"
#include "chess/movegen.h"
#include "search/move_picker.h"
#include "search/worker.h"
#include "support/positions.h"

static void the_table_returns_what_it_was_given(void **state) {
    (void)state;
    Table table;
    assert_true(table_init(&table, 1));
    const uint64_t key = 0x123456789ABCDEF0U;
    assert_int_equal(table_probe(&table, key, 0).value, VALUE_NONE);

    table_store(&table, key, 3, (TableEntry){1234, -57, 21, 9, BOUND_UPPER, true});
    const TableEntry entry = table_probe(&table, key, 8);
    assert_int_equal(entry.move, 1234);
    assert_int_equal(entry.value, -57);
    assert_int_equal(entry.evaluation, 21);
    assert_int_equal(entry.depth, 9);
    assert_int_equal(entry.bound, BOUND_UPPER);
    assert_true(entry.was_on_pv);
    assert_int_equal(table_probe(&table, key + 1, 8).bound, BOUND_NONE);

    // A much shallower result leaves it alone within one search, but not in the next.
    const TableEntry shallow = {MOVE_NONE, 5, 21, 1, BOUND_LOWER, false};
    table_store(&table, key, 0, shallow);
    assert_int_equal(table_probe(&table, key, 0).depth, 9);
    table_begin_search(&table);
    table_store(&table, key, 0, shallow);
    assert_int_equal(table_probe(&table, key, 0).depth, 1);
    assert_int_equal(table_probe(&table, key, 0).move, 1234);
    table_free(&table);
}

// Its pages are only touched where entries fall, so this takes little memory.
static void a_table_of_several_gigabytes_uses_all_of_them(void **state) {
    (void)state;
    const int gigabytes = 6;
    Table table;
    if (!table_init(&table, gigabytes << 10)) {
        skip();
    }
    for (int i = 0; i < gigabytes; i++) {
        // The keys share their check bits, so only their places tell them apart.
        const uint64_t key = (UINT64_MAX / gigabytes * (uint64_t)(i + 1)) & ~(uint64_t)UINT32_MAX;
        const ptrdiff_t offset = (char *)table_cluster(&table, key) - (char *)table.clusters;
        assert_int_equal(offset >> 30, i);
        assert_int_equal(table_probe(&table, key, 0).depth, -1);
        table_store(&table, key, 0, (TableEntry){.value = i, .depth = 3, .bound = BOUND_EXACT});
        assert_int_equal(table_probe(&table, key, 0).value, i);
    }
    table_free(&table);
}

static void stored_mates_keep_their_distance(void **state) {
    (void)state;
    Table table;
    assert_true(table_init(&table, 1));
    table_store(&table, 1, 4, (TableEntry){.value = value_mate_in(7), .bound = BOUND_EXACT});
    table_store(&table, 2, 4, (TableEntry){.value = value_mated_in(6), .bound = BOUND_EXACT});
    assert_int_equal(table_probe(&table, 1, 10).value, value_mate_in(13));
    assert_int_equal(table_probe(&table, 2, 1).value, value_mated_in(3));
    table_free(&table);
}

static void check_picker(Worker *worker, PickerMode mode, Move table_move,
                         const MoveList *expected) {
    MovePicker picker;
    move_picker_init(&picker, &worker->history, worker_root(worker), mode, table_move);
    MoveList picked = {0};
    for (Move move; (move = move_picker_next(&picker)) != MOVE_NONE;) {
        assert_true(move_list_contains(expected, move));
        assert_false(move_list_contains(&picked, move));
        picked.moves[picked.count++] = move;
    }
    assert_int_equal(picked.count, expected->count);
    if (move_list_contains(expected, table_move)) {
        assert_int_equal(picked.moves[0], table_move);
    }
}

static void the_picker_gives_each_move_once(void **state) {
    (void)state;
    Worker *worker = worker_create(NULL, NULL);
    Frame *frame = worker_root(worker);
    Random random = {11};
    position_init_start(&frame->position);
    for (int i = 0; i < 500; i++) {
        // Half of the killers come from the position before, and are mostly illegal.
        const Move stale = random_legal_move(&frame->position, &random);
        frame->position = random_game(&random, 10 + i % 120, i % 3 == 0).position;
        frame->killer = i % 2 == 0 ? random_legal_move(&frame->position, &random) : stale;
        frame_find_threats(frame);
        const Move table_move =
            i % 5 == 0 ? MOVE_NONE : random_legal_move(&frame->position, &random);
        MoveList expected;
        movegen_legal(&frame->position, &expected);
        check_picker(worker, PICK_ALL, table_move, &expected);
        movegen_noisy(&frame->position, &expected);
        check_picker(worker, PICK_NOISY_ONLY, table_move, &expected);
    }
    worker_destroy(worker);
}

static void the_budget_never_overruns_the_clock(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 10000; i++) {
        const SearchLimits limits = {
            .clock = {
                .running = true,
                .remaining_ms = (int64_t)random_below(&random, i % 2 == 0 ? 200 : 600000),
                .increment_ms = (int64_t)random_below(&random, 5000),
                .moves_to_go = (int)random_below(&random, 4),
                .overhead_ms = 10,
            }};
        const TimeBudget budget = time_budget_make(&limits);
        const int64_t available = limits.clock.remaining_ms - limits.clock.overhead_ms;
        assert_in_range(budget.deadline_ms, 1, available > 1 ? available : 1);
        assert_in_range(budget.target_ms, 1, budget.deadline_ms);
    }
}

static void doubt_buys_time(void **state) {
    (void)state;
    const SearchLimits limits = {.clock = {.running = true, .remaining_ms = 60000}};
    const TimeBudget budget = time_budget_make(&limits);
    const Confidence sure = {.stable_depths = 10, .best_move_share = 0.95};
    const Confidence unsure = {.best_move_share = 0.4, .value_drop = 30};
    assert_true(time_budget_is_spent(&budget, budget.target_ms, &sure));
    assert_false(time_budget_is_spent(&budget, 2 * budget.target_ms, &unsure));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_returns_what_it_was_given),
        cmocka_unit_test(a_table_of_several_gigabytes_uses_all_of_them),
        cmocka_unit_test(stored_mates_keep_their_distance),
        cmocka_unit_test(the_picker_gives_each_move_once),
        cmocka_unit_test(the_budget_never_overruns_the_clock),
        cmocka_unit_test(doubt_buys_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
