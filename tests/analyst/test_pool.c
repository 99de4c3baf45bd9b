// The pool: its order, its bounds, and many threads at once.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "analyst/pool.h"
#include "base/thread.h"
#include "chess/fen.h"

enum {
    LONG_WAIT_MS = 60000,
    THREAD_COUNT = 6,
    ROUNDS = 25,
};

static Pool *open_pool(int size, int queue_limit) {
    Error error;
    Pool *pool = pool_open(&(AnalystSettings){.hash_mb = 1}, size, queue_limit, &error);
    assert_non_null(pool);
    return pool;
}

static void test_turns_come_in_order_and_the_queue_is_bounded(void **state) {
    (void)state;
    Pool *pool = open_pool(1, 3);
    PoolTicket tickets[5] = {0};
    Error error;
    for (int i = 0; i < 4; i++) {
        assert_true(pool_join(pool, &tickets[i], &error));
    }
    assert_false(pool_join(pool, &tickets[4], &error));
    assert_string_equal(error.code, "busy");
    assert_int_equal(pool_load(pool).waiting, 3);

    Analyst *analyst = pool_wait(&tickets[0], 0, &error);
    assert_non_null(analyst);
    pool_leave(&tickets[1]);
    pool_leave(&tickets[0]);
    assert_null(pool_wait(&tickets[3], 1, &error));
    assert_string_equal(error.code, "busy");
    assert_ptr_equal(pool_wait(&tickets[2], 0, &error), analyst);

    for (int i = 0; i < 5; i++) {
        pool_leave(&tickets[i]);
    }
    assert_int_equal(pool_load(pool).busy, 0);
    assert_int_equal(pool_load(pool).waiting, 0);
    pool_close(pool);
}

static void test_only_as_many_spare_loans_are_recalled_as_are_needed(void **state) {
    (void)state;
    Pool *pool = open_pool(2, 0);
    atomic_bool recalled[3] = {false, false, false};
    PoolTicket spares[3] = {
        {.cancel = &recalled[0]}, {.cancel = &recalled[1]}, {.cancel = &recalled[2]}};
    assert_non_null(pool_borrow_spare(pool, &spares[0]));
    assert_non_null(pool_borrow_spare(pool, &spares[1]));
    assert_null(pool_borrow_spare(pool, &spares[2]));

    PoolTicket ticket = {0};
    Error error;
    assert_true(pool_join(pool, &ticket, &error));
    assert_true(recalled[0]);
    assert_false(recalled[1]);
    pool_leave(&spares[0]);
    assert_non_null(pool_wait(&ticket, 0, &error));

    pool_leave(&ticket);
    pool_leave(&spares[1]);
    pool_close(pool);
}

static void set_flag(void *flag) {
    atomic_store((atomic_bool *)flag, true);
}

static void test_another_thread_can_cancel_a_wait(void **state) {
    (void)state;
    Pool *pool = open_pool(1, 1);
    atomic_bool cancel = false;
    PoolTicket holder = {0};
    PoolTicket waiter = {.cancel = &cancel};
    Error error;
    assert_true(pool_join(pool, &holder, &error) && pool_join(pool, &waiter, &error));
    Thread thread;
    assert_true(thread_start(&thread, set_flag, &cancel));
    assert_null(pool_wait(&waiter, LONG_WAIT_MS, &error));
    assert_string_equal(error.code, "cancelled");
    thread_join(&thread);
    pool_leave(&waiter);
    pool_leave(&holder);
    pool_close(pool);
}

typedef struct Borrower {
    Pool *pool;
    Thread thread;
    Analysis expected;
    int right_count;
} Borrower;

static bool analyse_start(Pool *pool, Analysis *analysis) {
    Position start;
    Game game;
    Error error;
    fen_parse(FEN_START, &start, NULL, &error);
    game_init(&game, &start);
    PoolTicket ticket = {0};
    Analyst *analyst =
        pool_join(pool, &ticket, &error) ? pool_wait(&ticket, LONG_WAIT_MS, &error) : NULL;
    if (analyst != NULL) {
        analyst_reset(analyst);
    }
    const AnalysisRequest request = {.game = &game, .effort = {.depth = 3}};
    const bool done = analyst != NULL && analyst_analyse(analyst, &request, analysis, &error);
    pool_leave(&ticket);
    return done;
}

static void borrow_repeatedly(void *argument) {
    Borrower *borrower = argument;
    for (int i = 0; i < ROUNDS; i++) {
        Analysis analysis;
        borrower->right_count +=
            analyse_start(borrower->pool, &analysis) && analysis.nodes == borrower->expected.nodes;
    }
}

static void test_threads_never_share_an_analyst(void **state) {
    (void)state;
    Pool *pool = open_pool(2, THREAD_COUNT);
    Analysis expected;
    assert_true(analyse_start(pool, &expected));
    Borrower borrowers[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        borrowers[i] = (Borrower){.pool = pool, .expected = expected};
        assert_true(thread_start(&borrowers[i].thread, borrow_repeatedly, &borrowers[i]));
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        thread_join(&borrowers[i].thread);
        assert_int_equal(borrowers[i].right_count, ROUNDS);
    }
    pool_close(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_turns_come_in_order_and_the_queue_is_bounded),
        cmocka_unit_test(test_only_as_many_spare_loans_are_recalled_as_are_needed),
        cmocka_unit_test(test_another_thread_can_cancel_a_wait),
        cmocka_unit_test(test_threads_never_share_an_analyst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
