#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <fcntl.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "base/process.h"
#include "base/thread.h"

enum {
    AMPLE_MS = 60000, // reached only if the test fails
};

static Process *start_script(const char *script) {
    Process *process = process_start((const char *[]){"sh", "-c", script, NULL}, NULL);
    assert_non_null(process);
    return process;
}

static void expect_line(Process *process, const char *expected) {
    char *line = NULL;
    assert_int_equal(process_read_line(process, clock_now_ms() + AMPLE_MS, &line), PROCESS_OK);
    assert_string_equal(line, expected);
}

static void arguments_meet_no_shell(void **state) {
    (void)state;
    Process *process = process_start((const char *[]){"echo", "$HOME; *", NULL}, NULL);
    expect_line(process, "$HOME; *");
    assert_string_equal(process_finish(process, AMPLE_MS).text, "exited with status 0");
}

static void a_line_past_the_limit_is_skipped_whole(void **state) {
    (void)state;
    Process *process = start_script("printf 'a\\r\\n%50000s\\nb\\n' x");
    expect_line(process, "a");
    expect_line(process, "b");
    char *line = NULL;
    assert_int_equal(process_read_line(process, clock_now_ms() + AMPLE_MS, &line), PROCESS_CLOSED);
    process_finish(process, 0);
}

static void a_closed_input_raises_no_signal(void **state) {
    (void)state;
    Process *process = start_script("exec <&-; echo closed; exit 7");
    expect_line(process, "closed");
    assert_int_equal(process_write(process, "x\n", 2, clock_now_ms() + AMPLE_MS), PROCESS_CLOSED);
    assert_string_equal(process_finish(process, AMPLE_MS).text, "exited with status 7");
}

static void a_deaf_and_mute_child_holds_nobody_up(void **state) {
    (void)state;
    static const char FLOOD[1 << 16] = {0};
    Process *process = start_script("sleep 600");
    char *line = NULL;
    assert_int_equal(process_read_line(process, clock_now_ms() + 10, &line), PROCESS_TIMED_OUT);
    ProcessResult result = PROCESS_OK;
    while (result == PROCESS_OK) {
        result = process_write(process, FLOOD, sizeof FLOOD, clock_now_ms() + 10);
    }
    assert_int_equal(result, PROCESS_TIMED_OUT);
    assert_string_equal(process_finish(process, 0).text, "stopped answering");
}

static int count_descriptors(void) {
    int count = 0;
    for (int descriptor = 0; descriptor < 1024; descriptor++) {
        count += fcntl(descriptor, F_GETFD) != -1;
    }
    return count;
}

// `cat` exits by itself only if no sibling has inherited the other end of its input.
static void converse(void *argument) {
    int *successes = argument;
    for (int i = 0; i < 10; i++) {
        Process *process = process_start((const char *[]){"cat", NULL}, NULL);
        const int64_t deadline = clock_now_ms() + AMPLE_MS;
        char *line = NULL;
        const bool echoed =
            process != NULL && process_write(process, "hello\n", 6, deadline) == PROCESS_OK &&
            process_read_line(process, deadline, &line) == PROCESS_OK && strcmp(line, "hello") == 0;
        const ProcessEnd end = process_finish(process, AMPLE_MS);
        *successes += echoed && strcmp(end.text, "exited with status 0") == 0;
    }
}

static void threads_leave_nothing_behind(void **state) {
    (void)state;
    const int descriptors = count_descriptors();
    Thread threads[4];
    int successes[4] = {0};
    for (size_t i = 0; i < ARRAY_LENGTH(threads); i++) {
        assert_true(thread_start(&threads[i], converse, &successes[i]));
    }
    for (size_t i = 0; i < ARRAY_LENGTH(threads); i++) {
        thread_join(&threads[i]);
        assert_int_equal(successes[i], 10);
    }
    assert_null(process_start((const char *[]){"no-such-program", NULL}, NULL));
    assert_int_equal(count_descriptors(), descriptors);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_meet_no_shell),
        cmocka_unit_test(a_line_past_the_limit_is_skipped_whole),
        cmocka_unit_test(a_closed_input_raises_no_signal),
        cmocka_unit_test(a_deaf_and_mute_child_holds_nobody_up),
        cmocka_unit_test(threads_leave_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
