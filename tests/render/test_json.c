#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/random.h"
#include "render/json.h"
#include "render/safe_text.h"

static void check_line(json_t *value, const char *expected) {
    Buffer line = {0};
    render_json_line(&line, value);
    assert_false(line.failed);
    assert_string_equal(buffer_text(&line), expected);
    buffer_free(&line);
    json_decref(value);
}

static void a_refusal_holds_only_the_places_that_are_known(void **state) {
    (void)state;
    Error error;
    error_set(&error, "bad", "why");
    check_line(render_json_refusal(&error),
               "{\"schema\":1,\"error\":{\"code\":\"bad\",\"message\":\"why\"}}\n");
    error = (Error){.code = "bad", .line = 3, .move = 12, .token = "Ke9"};
    check_line(render_json_error(&error),
               "{\"code\":\"bad\",\"message\":\"\",\"line\":3,\"move\":12,\"token\":\"Ke9\"}\n");
}

static void scores_and_chances(void **state) {
    (void)state;
    check_line(render_json_score((Score){SCORE_CENTIPAWNS, 34}), "{\"cp\":34}\n");
    check_line(render_json_score((Score){SCORE_MATE, -3}), "{\"mate\":-3}\n");
    check_line(render_json_wdl((Wdl){100, 850, 50}), "[100,850,50]\n");
}

static void controls_are_escaped_and_invalid_bytes_replaced(void **state) {
    (void)state;
    check_line(json_pack("[o]", render_json_text("\x1B\x7F\xC2\x9B½\xFF")),
               "[\"\\u001B\\u007F\\u009B½\xEF\xBF\xBD\"]\n");
}

static void a_missing_value_fails_the_buffer(void **state) {
    (void)state;
    Buffer line = {0};
    render_json_line(&line, NULL);
    assert_true(line.failed);
    buffer_free(&line);
}

// jansson is the judge of what is valid UTF-8.
static void any_bytes_become_valid_text(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < 20000; round++) {
        char bytes[5] = {0};
        for (size_t i = 0; i + 1 < sizeof bytes; i++) {
            bytes[i] = (char)(1 + random_below(&random, 255));
        }
        json_t *strict = json_string(bytes);
        json_t *mended = render_json_text(bytes);
        assert_non_null(mended);
        Buffer kept = {0};
        safe_text_append_utf8(&kept, bytes);
        assert_int_equal(strcmp(buffer_text(&kept), bytes) == 0, strict != NULL);
        buffer_free(&kept);
        json_decref(strict);
        json_decref(mended);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_holds_only_the_places_that_are_known),
        cmocka_unit_test(scores_and_chances),
        cmocka_unit_test(controls_are_escaped_and_invalid_bytes_replaced),
        cmocka_unit_test(a_missing_value_fails_the_buffer),
        cmocka_unit_test(any_bytes_become_valid_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
