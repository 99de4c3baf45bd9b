// A stream between two threads.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/clock.h"
#include "server/reply.h"

enum {
    PIECE_COUNT = 500,
    LONG_WAIT_MS = 60000,
};

static void write_numbers(void *argument) {
    Reply *reply = argument;
    reply_begin_stream(reply, "text/plain");
    for (int i = 0; i < PIECE_COUNT; i++) {
        const char piece[] = {(char)('0' + i % 10), ' ', '\0'};
        reply_write(reply, piece);
        if (i % 100 == 0) {
            reply_flush(reply);
        }
    }
    reply_finish(reply);
}

static void test_a_small_reader_gets_every_byte_in_order(void **state) {
    (void)state;
    Reply reply;
    reply_init(&reply);
    assert_int_equal(reply_await_head(&reply, clock_now_ms()), REPLY_UNDECIDED);
    Thread writer;
    assert_true(thread_start(&writer, write_numbers, &reply));
    assert_int_equal(reply_await_head(&reply, clock_now_ms() + LONG_WAIT_MS), REPLY_STREAM);
    Buffer received = {0};
    for (bool ended = false; !ended;) {
        char bytes[7];
        const size_t count =
            reply_read(&reply, bytes, sizeof bytes, clock_now_ms() + LONG_WAIT_MS, &ended);
        buffer_append(&received, bytes, count);
    }
    thread_join(&writer);
    assert_int_equal(received.length, 2 * PIECE_COUNT);
    for (int i = 0; i < PIECE_COUNT; i++) {
        assert_int_equal(received.data[2 * i], '0' + i % 10);
    }
    buffer_free(&received);
    reply_destroy(&reply);
}

static void test_a_writer_does_not_wait_for_a_reader_who_left(void **state) {
    (void)state;
    Reply reply;
    reply_init(&reply);
    Thread writer;
    assert_true(thread_start(&writer, write_numbers, &reply));
    reply_abandon(&reply);
    thread_join(&writer);
    assert_true(reply.finished);
    reply_destroy(&reply);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_small_reader_gets_every_byte_in_order),
        cmocka_unit_test(test_a_writer_does_not_wait_for_a_reader_who_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
