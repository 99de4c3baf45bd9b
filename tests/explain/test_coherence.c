// Sentences that are each true, but would mislead together or out of turn.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "explain/coherence.h"
#include "explain/script.h"
#include "support/explaining.h"
#include "support/positions.h"

static const char ITALIAN[] =
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R w KQkq - 1 5";

static Claim claim_of(ClaimKind kind, Color side, const char *after, const char *line) {
    const Position root = game_from_moves(ITALIAN, "").position;
    Claim claim = claim_make(kind, side, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim.after = line_from_text(&root, after);
    Position start;
    line_replay(&root, &claim.after, &start);
    claim.line = line_from_text(&start, line);
    if (claim.line.length > 0) {
        claim_add_man(&claim, &start, move_from(claim.line.moves[0]));
    }
    return claim;
}

static bool can_follow(Claim said, Claim claim) {
    return coherence_allows(&said, 1, &claim);
}

static void expect_start(Explanation *explanation, const char *start) {
    Buffer text = {0};
    explanation_append_text(explanation, &text);
    if (strncmp(buffer_text(&text), start, strlen(start)) != 0) {
        fail_msg("\"%s\" does not begin \"%s\"", buffer_text(&text), start);
    }
    buffer_free(&text);
    explanation_free(explanation);
}

static void no_plan_aims_for_the_move_that_is_shown_to_fail(void **state) {
    (void)state;
    const Claim error = claim_of(CLAIM_TEMPTING_MOVE, WHITE, "", "b4 Bxb4");
    assert_false(can_follow(error, claim_of(CLAIM_PLAN, WHITE, "d3 d6", "b4")));
    assert_true(can_follow(error, claim_of(CLAIM_PLAN, WHITE, "d3 d6", "a4")));
}

static void a_motif_needs_the_moves_that_it_leaves_out(void **state) {
    (void)state;
    Claim fork = claim_of(CLAIM_FORK, BLACK, "Ng5 Nxe4 Nxe4 d5", "");
    fork.told_plies = fork.after.length;
    assert_false(can_follow(claim_of(CLAIM_BEST_MOVE, WHITE, "", "Ng5"), fork));
    assert_true(can_follow(claim_of(CLAIM_WINS_MATERIAL, BLACK, "", "Ng5 Nxe4 Nxe4 d5"), fork));
}

static void the_pawn_of_a_gambit_is_lost_once(void **state) {
    (void)state;
    Claim gain = claim_of(CLAIM_PROSPECT, BLACK, "", "b4 Bxb4");
    claim_set_material(&gain, (MaterialEdge){.men = {[PAWN] = 1}});
    assert_false(can_follow(claim_of(CLAIM_GAMBIT, WHITE, "", "b4 Bxb4"), gain));
    assert_true(can_follow(claim_of(CLAIM_BEST_MOVE, WHITE, "", "b4"), gain));
}

static void a_line_is_shown_once_and_after_its_first_move(void **state) {
    (void)state;
    expect_start(explain_by_line("6k1/5ppp/8/8/P7/r5P1/5P1P/6K1 w - - 0 30",
                                 "Kh1 Rxa4 Kg1 Kf8 h4 Ke7", -700),
                 "Black is winning. White's best try is 30.Kh1. After 30.Kh1 Rxa4,");
}

static void a_lost_side_is_told_first_that_it_is_in_check(void **state) {
    (void)state;
    expect_start(explain_by_line("6k1/5ppp/8/3r4/8/7P/5P1p/2n3K1 w - - 0 30",
                                 "Kxh2 Kf8 Kg2 Ke7 Kf3 Ke6", -900),
                 "White is in check from the pawn on h2.");
}

static Claim feature_of(ClaimKind kind, Color side) {
    return claim_make(kind, side, SECTION_ADVANTAGE, WEIGHT_FEATURE);
}

static bool opposes(Claim before, Claim objection) {
    return coherence_opposes(&before, &objection);
}

static void but_follows_only_what_speaks_for_the_other_side(void **state) {
    (void)state;
    const Claim for_black = feature_of(CLAIM_ISOLATED_PAWN, WHITE);
    assert_true(opposes(feature_of(CLAIM_BISHOP_PAIR, WHITE), for_black));
    assert_true(opposes(feature_of(CLAIM_MOBILITY, BLACK), for_black));
    assert_false(opposes(feature_of(CLAIM_MOBILITY, WHITE), for_black));
    assert_false(opposes(feature_of(CLAIM_OUTPOST, BLACK), for_black));
    assert_false(opposes(feature_of(CLAIM_STRUCTURE, WHITE), for_black));
}

static void a_quoted_objection_needs_something_to_oppose(void **state) {
    (void)state;
    const Game game = game_from_moves("r5k1/p1p2ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 30", "");
    const Analysis analysis = analysis_from_text(&game.position, "Kf1 Kf8", (Score){0});
    Script *script = script_open(NULL, &(StudyRequest){.game = &game, .analysis = &analysis}, NULL);
    Claim objection = feature_of(CLAIM_ISOLATED_PAWN, BLACK);
    objection.is_objection = true;
    claim_add_man(&objection, &game.position, A7);
    assert_true(script_say(script, &objection));
    expect_start(script_finish(script, NULL), "Black's pawn on a7 is isolated.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_plan_aims_for_the_move_that_is_shown_to_fail),
        cmocka_unit_test(a_motif_needs_the_moves_that_it_leaves_out),
        cmocka_unit_test(the_pawn_of_a_gambit_is_lost_once),
        cmocka_unit_test(a_line_is_shown_once_and_after_its_first_move),
        cmocka_unit_test(a_lost_side_is_told_first_that_it_is_in_check),
        cmocka_unit_test(but_follows_only_what_speaks_for_the_other_side),
        cmocka_unit_test(a_quoted_objection_needs_something_to_oppose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
