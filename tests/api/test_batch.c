// The batch's threads, with a job that searches nothing and finishes its games out of order.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <inttypes.h>
#include <stdlib.h>

#include "api/batch.h"
#include "base/clock.h"

enum {
    GAME_COUNT = 120,
    TEAM_SIZE = 3,
    BROKEN_EVERY = 7,
    SKIPPED_EVERY = 5,
    FAILING_EVERY = 11,
    LONG_WAIT_MS = 60000,
};

// What the threads report to.
typedef struct Ledger {
    atomic_int works[GAME_COUNT + 1]; // by the game's number
    atomic_bool is_overtaken;         // the second game was finished before the first
    atomic_bool cancel;
} Ledger;

typedef struct Rig {
    Ledger *ledger;
    int64_t failing_delivery; // the number of that game; 0 for none
    int64_t cancelling_delivery;
    int64_t last_delivered;
    int delivered_count;
    BatchProgress progress;
    Error error;
} Rig;

static GamePlan plan(void *context, const FedGame *item) {
    (void)context;
    return item->number % SKIPPED_EVERY == 0 ? PLAN_SKIP : PLAN_PLAIN;
}

static bool work(const void *context, const GameTask *task, Buffer *result, Error *error) {
    Ledger *ledger = ((const Rig *)context)->ledger;
    const int64_t number = task->item->number;
    if (number == 1) {
        const int64_t deadline = clock_now_ms() + LONG_WAIT_MS;
        while (ledger->works[2] == 0 && clock_now_ms() < deadline) {
            clock_sleep_ms(1);
        }
        ledger->is_overtaken = ledger->works[2] > 0;
    }
    buffer_printf(result, "%" PRId64, number);
    ledger->works[number]++;
    return number % FAILING_EVERY != 0 || error_set(error, "test_failure", "as planned");
}

static bool deliver(void *context, const FedGame *item, GamePlan game_plan, const Buffer *result,
                    Error *error) {
    Rig *rig = context;
    assert_int_equal(game_plan, PLAN_PLAIN);
    assert_true(item->number > rig->last_delivered);
    if (item->number % BROKEN_EVERY == 0 || item->number % FAILING_EVERY == 0) {
        assert_int_equal(item->status, PGN_GAME_REFUSED);
        assert_string_equal(item->error.code,
                            item->number % BROKEN_EVERY == 0 ? "illegal_move" : "test_failure");
        assert_int_equal(result->length, 0);
    } else {
        assert_int_equal(strtoll(buffer_text(result), NULL, 10), item->number);
    }
    rig->last_delivered = item->number;
    rig->delivered_count++;
    rig->ledger->cancel = item->number == rig->cancelling_delivery;
    return item->number != rig->failing_delivery || error_set(error, "io_error", "as planned");
}

static bool run(Rig *rig) {
    Buffer pgn = {0};
    for (int number = 1; number <= GAME_COUNT; number++) {
        buffer_printf(&pgn, "[Round \"%d\"]\n\n1. %s *\n\n", number,
                      number % BROKEN_EVERY == 0 ? "e5" : "e4");
    }
    const GameInput input = {.name = "games", .text = buffer_text(&pgn)};
    GameFeed feed = {.inputs = &input, .input_count = 1};
    Analyst *unused[TEAM_SIZE] = {0};
    const ReviewTeam team = {unused, TEAM_SIZE};
    Batch batch = {.feed = &feed, .team = &team, .cancel = &rig->ledger->cancel};

    const bool done = batch_run(&batch, &(BatchJob){plan, work, deliver, rig}, &rig->error);
    rig->progress = batch.progress;
    game_feed_close(&feed);
    buffer_free(&pgn);
    return done;
}

static void each_game_is_worked_on_once_and_delivered_in_order(void **state) {
    (void)state;
    Ledger ledger = {0};
    Rig rig = {.ledger = &ledger};
    assert_true(run(&rig));
    assert_true(ledger.is_overtaken);

    int failed = 0;
    for (int number = 1; number <= GAME_COUNT; number++) {
        const bool is_wanted = number % SKIPPED_EVERY != 0 && number % BROKEN_EVERY != 0;
        assert_int_equal(ledger.works[number], is_wanted);
        failed += is_wanted && number % FAILING_EVERY == 0;
    }
    assert_int_equal(rig.delivered_count, GAME_COUNT - GAME_COUNT / SKIPPED_EVERY);
    assert_int_equal(rig.progress.games, GAME_COUNT);
    assert_int_equal(rig.progress.failed, failed);
}

static void a_failed_delivery_ends_the_run(void **state) {
    (void)state;
    Ledger ledger = {0};
    Rig rig = {.ledger = &ledger, .failing_delivery = 13};
    assert_false(run(&rig));
    assert_string_equal(rig.error.code, "io_error");
    assert_int_equal(rig.last_delivered, 13);
    assert_int_equal(ledger.works[GAME_COUNT / 2 + 1], 0); // it reads only a little ahead
}

static void nothing_is_delivered_after_a_cancellation(void **state) {
    (void)state;
    Ledger ledger = {0};
    Rig rig = {.ledger = &ledger, .cancelling_delivery = 13};
    assert_false(run(&rig));
    assert_string_equal(rig.error.code, "cancelled");
    assert_int_equal(rig.last_delivered, 13);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_is_worked_on_once_and_delivered_in_order),
        cmocka_unit_test(a_failed_delivery_ends_the_run),
        cmocka_unit_test(nothing_is_delivered_after_a_cancellation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
