#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "render/board_svg.h"

static int occurrences(const Buffer *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(buffer_text(text), part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static Claim claim_with_arrow(int weight, ArrowKind kind, Square from, Square to) {
    Claim claim = claim_make(CLAIM_THREAT, WHITE, SECTION_PLAN, weight);
    claim_add_arrow(&claim, kind, from, to);
    claim_add_square(&claim, to);
    return claim;
}

static void text_stays_text(void **state) {
    (void)state;
    Position position;
    position_init_start(&position);
    Buffer svg = {0};
    render_board_svg(&svg, &(Diagram){.position = &position,
                                      .title = "</title><b a=\"'\">&",
                                      .description = "\x01\xFF \xC3\xA9"});
    assert_int_equal(
        occurrences(&svg, "<title>&lt;/title&gt;&lt;b a=&quot;&#39;&quot;&gt;&amp;</title>"), 1);
    assert_int_equal(occurrences(&svg, "<desc>\xEF\xBF\xBD\xEF\xBF\xBD \xC3\xA9</desc>"), 1);
    buffer_free(&svg);
}

static void a_page_defines_the_men_once(void **state) {
    (void)state;
    Position position;
    position_init_start(&position);
    Buffer page = {0};
    render_board_svg_drawings(&page);
    for (int i = 0; i < 3; i++) {
        render_board_svg_inline(&page, &(Diagram){.position = &position});
    }
    assert_int_equal(occurrences(&page, " id="), PIECE_TYPE_COUNT);
    assert_int_equal(occurrences(&page, "<use "), 3 * 32);
    buffer_free(&page);
}

static void only_claims_about_the_board_shown_are_marked(void **state) {
    (void)state;
    Claim claims[] = {claim_with_arrow(50, ARROW_MOVE, E2, E4),
                      claim_with_arrow(60, ARROW_THREAT, E7, E5)};
    claims[1].after = line_of_move(move_make(E2, E4, MOVE_NORMAL));
    Diagram root = {0};
    diagram_add_claims(&root, claims, 2, NULL);
    assert_int_equal(root.arrow_count, 1);
    assert_true(root.squares == bitboard_of(E4));
    Diagram later = {0};
    diagram_add_claims(&later, claims, 2, &claims[1].after);
    assert_int_equal(later.arrow_count, 1);
    assert_true(later.squares == bitboard_of(E5));
}

static void the_heaviest_claims_get_the_arrows(void **state) {
    (void)state;
    Claim claims[FILE_COUNT + 1];
    for (int file = FILE_A; file <= FILE_H; file++) {
        claims[file] = claim_with_arrow(20 + file, ARROW_MOVE, A2 + file, A4 + file);
    }
    claims[FILE_COUNT] = claim_with_arrow(90, ARROW_ATTACK, H4, H2);
    Diagram diagram = {0};
    diagram_add_claims(&diagram, claims, FILE_COUNT + 1, NULL);
    assert_int_equal(diagram.arrow_count, DIAGRAM_MAX_ARROWS);
    assert_int_equal(diagram.arrows[0].kind, ARROW_ATTACK);
    assert_int_equal(diagram.arrows[1].from, G2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(a_page_defines_the_men_once),
        cmocka_unit_test(only_claims_about_the_board_shown_are_marked),
        cmocka_unit_test(the_heaviest_claims_get_the_arrows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
