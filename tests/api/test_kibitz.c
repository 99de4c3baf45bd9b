#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include <jansson.h>

#include "kibitz.h"

static void a_handle_explains_as_json_and_as_text(void **state) {
    (void)state;
    Kibitz *kibitz = kibitz_open();
    assert_true(kibitz_set(kibitz, "nodes", "20000"));
    json_t *result = json_loads(
        kibitz_explain(kibitz, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 30", KIBITZ_JSON), 0, NULL);
    assert_int_equal(json_integer_value(json_object_get(json_object_get(result, "score"), "mate")),
                     1);
    json_decref(result);

    assert_true(kibitz_set(kibitz, "level", "beginner"));
    assert_true(kibitz_set(kibitz, "hash", "1"));
    const char *text = kibitz_explain(kibitz, "1.f3 e5 2.g4", KIBITZ_TEXT);
    assert_non_null(strstr(text, "Black can give checkmate in one move."));
    assert_string_equal(kibitz_error_code(kibitz), "");
    kibitz_close(kibitz);
}

static void a_handle_survives_refusals(void **state) {
    (void)state;
    Kibitz *kibitz = kibitz_open();
    assert_false(kibitz_set(kibitz, "colour", "red"));
    assert_string_equal(kibitz_error_code(kibitz), "unknown_setting");
    assert_false(kibitz_set(kibitz, "depth", "deep"));
    assert_string_equal(kibitz_error_code(kibitz), "bad_setting");
    assert_true(kibitz_set(kibitz, "depth", "3"));
    assert_null(kibitz_explain(kibitz, NULL, KIBITZ_JSON));
    assert_null(kibitz_explain(kibitz, "k7/8/8/8/8/8/8/R3K3 w - - 0 1", KIBITZ_JSON));
    assert_non_null(strstr(kibitz_error_message(kibitz), "Black is in check but White is to move"));

    assert_true(kibitz_set(kibitz, "engine", "/no/such/engine"));
    assert_null(kibitz_explain(kibitz, "startpos", KIBITZ_JSON));
    assert_true(kibitz_set(kibitz, "engine", NULL));
    assert_non_null(kibitz_explain(kibitz, "1k6/8/8/8/8/8/8/R3K3 w KQ - 0 1", KIBITZ_JSON));
    assert_string_not_equal(kibitz_notes(kibitz), "");
    kibitz_close(kibitz);
}

static void a_game_is_reviewed(void **state) {
    (void)state;
    Kibitz *kibitz = kibitz_open();
    assert_true(kibitz_set(kibitz, "nodes", "10000"));
    assert_non_null(strstr(kibitz_review(kibitz, "1.f3 e5 2.g4 Qh4#", KIBITZ_TEXT), "2.g4??"));
    assert_null(kibitz_review(kibitz, "1.f3 e5 2.g5", KIBITZ_JSON));
    assert_string_equal(kibitz_error_code(kibitz), "illegal_move");
    assert_null(kibitz_review(kibitz, NULL, KIBITZ_JSON));
    assert_string_equal(kibitz_error_code(kibitz), "no_games");
    kibitz_close(kibitz);
}

static void moves_and_questions_are_explained(void **state) {
    (void)state;
    static const char SCHOLAR[] = "1.e4 e5 2.Bc4 Nc6 3.Qh5";
    Kibitz *kibitz = kibitz_open();
    assert_true(kibitz_set(kibitz, "nodes", "20000"));
    assert_non_null(strstr(kibitz_explain_move(kibitz, SCHOLAR, "Nf6", KIBITZ_JSON), "blunder"));
    assert_non_null(strstr(kibitz_ask(kibitz, SCHOLAR, "any threat?", KIBITZ_TEXT), "4.Qxf7#"));
    assert_null(kibitz_explain_move(kibitz, SCHOLAR, "f6", KIBITZ_JSON));
    assert_string_equal(kibitz_error_code(kibitz), "illegal_move");
    kibitz_close(kibitz);
}

static void commentary_is_checked(void **state) {
    (void)state;
    Kibitz *kibitz = kibitz_open();
    assert_true(kibitz_set(kibitz, "nodes", "5000"));
    const char *result = kibitz_check(kibitz, "startpos", "White is a rook up.", KIBITZ_JSON);
    assert_non_null(strstr(result, "refuted"));
    assert_null(kibitz_check(kibitz, "8/8", NULL, KIBITZ_TEXT));
    kibitz_close(kibitz);
}

static void human_moves_are_predicted_and_weighed(void **state) {
    (void)state;
    static const char FOOL[] = "1.f3 e5 2.g4";
    Kibitz *kibitz = kibitz_open();
    assert_true(kibitz_set(kibitz, "nodes", "20000"));
    assert_true(kibitz_set(kibitz, "rating", "2000"));
    json_t *result = json_loads(kibitz_predict(kibitz, FOOL, KIBITZ_JSON), 0, NULL);
    const json_t *likeliest = json_array_get(json_object_get(result, "moves"), 0);
    assert_string_equal(json_string_value(json_object_get(likeliest, "san")), "Qh4#");
    assert_int_equal(json_integer_value(json_object_get(result, "rating")), 2000);
    json_decref(result);
    assert_non_null(strstr(kibitz_chances(kibitz, "1.e4 e5", KIBITZ_TEXT), "a 2000"));
    assert_null(kibitz_chances(kibitz, NULL, KIBITZ_JSON));
    assert_null(kibitz_predict(kibitz, "1.e5", KIBITZ_TEXT));
    kibitz_close(kibitz);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_questions_are_explained),
        cmocka_unit_test(a_game_is_reviewed),
        cmocka_unit_test(commentary_is_checked),
        cmocka_unit_test(human_moves_are_predicted_and_weighed),
        cmocka_unit_test(a_handle_explains_as_json_and_as_text),
        cmocka_unit_test(a_handle_survives_refusals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
