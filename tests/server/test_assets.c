// Embedded files, whether or not this build has the page.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <string.h>

#include "server/assets.h"

static const char SHORT[] = "<p>";
static const char ZEROS[1000] = {0};

static void test_files_get_their_type_and_lifetime(void **state) {
    (void)state;
    const EmbeddedFile files[] = {
        {"/index.html", SHORT, SHORT + strlen(SHORT)},
        {"/assets/page-1a2b.js", ZEROS, ZEROS + sizeof ZEROS},
        {"/empty", ZEROS, ZEROS},
        {0},
    };
    Assets *assets = assets_open(files);
    const Asset *index = assets_find(assets, "/");
    assert_ptr_equal(index->bytes, SHORT);
    assert_string_equal(index->cache_control, "no-cache");
    assert_null(index->gzip);

    const Asset *script = assets_find(assets, "/assets/page-1a2b.js");
    assert_string_equal(script->content_type, "text/javascript; charset=utf-8");
    assert_non_null(strstr(script->cache_control, "immutable"));
    assert_in_range(script->gzip_size, 1, sizeof ZEROS / 10);
    assert_string_not_equal(script->etag, index->etag);

    assert_string_equal(assets_find(assets, "/empty")->content_type, "application/octet-stream");
    assert_null(assets_find(assets, "/assets"));
    assets_close(assets);
}

static void test_a_note_stands_in_for_a_missing_page(void **state) {
    (void)state;
    Assets *assets = assets_open(&(EmbeddedFile){0});
    assert_non_null(strstr(assets_find(assets, "/")->bytes, "web/dist"));
    assets_close(assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_files_get_their_type_and_lifetime),
        cmocka_unit_test(test_a_note_stands_in_for_a_missing_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
