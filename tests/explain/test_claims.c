#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "explain/selection.h"
#include "support/explaining.h"
#include "support/positions.h"

static void the_check_refuses_what_does_not_replay(void **state) {
    (void)state;
    const Position root = position_from_fen(FEN_START);
    Claim sound = claim_make(CLAIM_THREAT, WHITE, SECTION_PLAN, WEIGHT_POINT);
    claim_add_man(&sound, &root, G1);
    sound.after = line_from_text(&root, "e4");
    sound.line = line_of_move(MOVE_NULL);
    assert_true(claim_check(&sound, &root));

    Claim claim = sound;
    claim.after = line_from_text(&root, "Nf3");
    assert_false(claim_check(&claim, &root)); // the knight has left

    claim = sound;
    claim.line = line_from_text(&root, "d4");
    assert_false(claim_check(&claim, &root)); // it is Black's move

    claim = sound;
    claim.after = line_from_text(&root, "e4 f6 Qh5+");
    assert_false(claim_check(&claim, &root)); // a pass in check

    claim = sound;
    claim_add_man(&claim, &root, D5);
    assert_false(claim_check(&claim, &root)); // nothing stands there

    claim = sound;
    claim_add_men(&claim, &root, root.by_color[BLACK]);
    assert_false(claim_check(&claim, &root)); // the list would be incomplete
}

static Claim *add(ClaimList *list, const char *text, Section section, int weight) {
    Claim claim = claim_make(CLAIM_THREAT, WHITE, section, weight);
    memcpy(claim.text, text, strlen(text) + 1);
    claim_list_add(list, &claim);
    return &list->claims[list->count - 1];
}

static void expect_spoken(ClaimList *list, Level level, const char *initials) {
    char spoken[CLAIM_LIST_CAPACITY + 1] = {0};
    const int count = selection_choose(list, level);
    for (int i = 0; i < count; i++) {
        spoken[i] = list->claims[i].text[0];
        assert_int_equal(list->claims[i].id, i + 1);
    }
    assert_string_equal(spoken, initials);
}

static void no_fact_is_said_twice_or_left_dangling(void **state) {
    (void)state;
    ClaimList list = {0};
    claim_cover(add(&list, "a", SECTION_PLAN, 40), FACT_MAN, E4);
    claim_cover(add(&list, "b", SECTION_PLAN, 50), FACT_MAN, E4);
    claim_cover(add(&list, "c", SECTION_PLAN, 45), FACT_MAN, D4);
    add(&list, "d", SECTION_PLAN, 35)->needs = (Fact){FACT_MAN, D4};
    add(&list, "e", SECTION_PLAN, 35)->needs = (Fact){FACT_MAN, C4};
    expect_spoken(&list, LEVEL_CLUB, "bcd");
}

static void the_point_leads_and_silences_detail(void **state) {
    (void)state;
    ClaimList list = {0};
    add(&list, "outcome", SECTION_OUTCOME, WEIGHT_FEATURE);
    add(&list, "feature", SECTION_ADVANTAGE, WEIGHT_FEATURE);
    add(&list, "material", SECTION_ADVANTAGE, WEIGHT_IMPORTANT);
    add(&list, "best", SECTION_PLAN, WEIGHT_REASON);
    Claim *verdict = add(&list, "verdict", SECTION_ADVANTAGE, WEIGHT_HIGHEST);
    verdict->stage = STAGE_SETTING;
    verdict->details.variant = "level";
    expect_spoken(&list, LEVEL_CLUB, "bvmfo");
    list.claims[1].details.variant = "winning";
    expect_spoken(&list, LEVEL_CLUB, "vmfbo");
    add(&list, "point", SECTION_PLAN, WEIGHT_POINT + 5);
    expect_spoken(&list, LEVEL_CLUB, "pbvmo");
}

static void the_level_decides_what_is_worth_saying(void **state) {
    (void)state;
    ClaimList list = {0};
    add(&list, "detail", SECTION_PLAN, WEIGHT_DETAIL);
    add(&list, "basic", SECTION_PLAN, WEIGHT_IMPORTANT)->highest_level = LEVEL_BEGINNER;
    add(&list, "subtle", SECTION_PLAN, WEIGHT_IMPORTANT)->lowest_level = LEVEL_CLUB;
    expect_spoken(&list, LEVEL_BEGINNER, "b");
    expect_spoken(&list, LEVEL_CLUB, "s");
    expect_spoken(&list, LEVEL_EXPERT, "sd");
}

static void the_text_keeps_to_its_length(void **state) {
    (void)state;
    char long_text[351] = {0};
    memset(long_text, 'x', sizeof long_text - 1);
    ClaimList list = {0};
    for (int i = 0; i < 3; i++) {
        add(&list, long_text, SECTION_PLAN, WEIGHT_IMPORTANT);
    }
    add(&list, "short", SECTION_PLAN, WEIGHT_FEATURE);
    expect_spoken(&list, LEVEL_CLUB, "xxs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_check_refuses_what_does_not_replay),
        cmocka_unit_test(no_fact_is_said_twice_or_left_dangling),
        cmocka_unit_test(the_point_leads_and_silences_detail),
        cmocka_unit_test(the_level_decides_what_is_worth_saying),
        cmocka_unit_test(the_text_keeps_to_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
