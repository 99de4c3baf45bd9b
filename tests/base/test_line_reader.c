#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/line_reader.h"

enum {
    LIMIT = 8,
};

// `expected` lists the lines as "[text]", and the refusals as "<code@line>".
static void check_bytes(const char *bytes, size_t size, const char *expected) {
    FILE *file = fmemopen((void *)bytes, size, "r");
    assert_non_null(file);
    LineReader reader = {.file = file, .limit = LIMIT};
    Buffer seen = {0};
    Error error;
    for (LineStatus status; (status = line_reader_next(&reader, &error)) != LINE_END;) {
        if (status == LINE_READ) {
            buffer_printf(&seen, "[%s]", buffer_text(&reader.line));
        } else {
            buffer_printf(&seen, "<%s@%d>", error.code, (int)error.line);
        }
    }
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    line_reader_free(&reader);
    fclose(file);
}

#define CHECK(literal, expected) check_bytes(literal, sizeof(literal) - 1, expected)

static void every_line_end_is_read(void **state) {
    (void)state;
    CHECK("a\nb\r\nc\rd", "[a][b][c][d]");
    CHECK("a\r\n\r\n\nb\r\n", "[a][][][b]");
}

static void byte_order_marks_are_dropped(void **state) {
    (void)state;
    CHECK("\xEF\xBB\xBFx\n\xEF\xBB\xBFy", "[x][y]");
    CHECK("\xFF\xFEx\0\r\0\n\0\xBD\0\x58\x26", "[x][½♘]");
    CHECK("\xFE\xFF\0x\0\n\0y", "[x][y]");
}

static void a_refused_line_does_not_cost_the_next(void **state) {
    (void)state;
    CHECK("12345678\n123456789\r\nx\n", "[12345678]<line_too_long@2>[x]");
    CHECK("x\0y\nz\n123456789", "<not_text@1>[z]<line_too_long@3>");
}

static void an_unreadable_file_fails_once(void **state) {
    (void)state;
    LineReader reader = {.file = fopen(".", "r"), .limit = LIMIT};
    Error error;
    assert_int_equal(line_reader_next(&reader, &error), LINE_FAILED);
    assert_string_equal(error.code, "read_failed");
    assert_int_equal(line_reader_next(&reader, &error), LINE_END);
    fclose(reader.file);
    line_reader_free(&reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_is_read),
        cmocka_unit_test(byte_order_marks_are_dropped),
        cmocka_unit_test(a_refused_line_does_not_cost_the_next),
        cmocka_unit_test(an_unreadable_file_fails_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
