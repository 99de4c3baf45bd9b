#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "explain/phrases/catalogue.h"
#include "explain/phrases/words.h"
#include "explain/wording.h"
#include "support/explaining.h"
#include "support/positions.h"

// A claim that has something for every slot.
static Claim rich_claim(const Position *root) {
    Claim claim = claim_make(CLAIM_THREAT, BLACK, SECTION_PLAN, WEIGHT_POINT);
    claim.after = line_from_text(root, "e4 e5 Nf3 Nc6 Bb5");
    Position position;
    line_replay(root, &claim.after, &position);
    claim.line = line_from_text(&position, "a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3");
    const Square men[] = {C6, A8, H8, A7, B7, C7, B5, E1};
    for (size_t i = 0; i < ARRAY_LENGTH(men); i++) {
        claim_add_man(&claim, &position, men[i]);
        claim_add_square(&claim, D4 + (int)i);
    }
    claim_add_alternative(&claim, move_from_text(&position, "Nf6"));
    claim_add_alternative(&claim, move_from_text(&position, "f5"));
    claim_set_material(&claim, (MaterialEdge){.men = {[PAWN] = 2}});
    claim_set_score(&claim, (Score){SCORE_CENTIPAWNS, 5}, BLACK);
    claim_add_amount(&claim, "mate_in", 3);
    assert_true(claim_check(&claim, root));
    return claim;
}

// `expected` is NULL if the phrase must be refused.
static void expect_filled(const Claim *claim, const char *phrase, const char *expected) {
    const Position root = position_from_fen(FEN_START);
    Buffer text = {0};
    const bool filled = wording_fill(phrase, claim, &root, LEVEL_BEGINNER, &text);
    assert_string_equal(filled ? buffer_text(&text) : "(refused)",
                        expected ? expected : "(refused)");
    buffer_free(&text);
}

static void slots_are_filled_from_the_claim(void **state) {
    (void)state;
    const Position root = position_from_fen(FEN_START);
    const Claim claim = rich_claim(&root);
    expect_filled(&claim, "{man} and {opponent}. {piece:1}", "The knight on c6 and White. Rook");
    expect_filled(&claim, "{owned_men:1-6}",
                  "Black's rooks on a8 and h8, pawns on a7, b7 and c7 and White's bishop on b5");
    expect_filled(&claim, "{at} {men_at:6} {squares:0-1}", "c6 b5 and e1 d4 and e4");
    expect_filled(&claim, "{file:1}, {rank}", "e-file, fifth rank");
    expect_filled(&claim, "{san} {move:1} {line:2-3} {last}", "a6 4.Ba4 4...Nf6 5.O-O 3.Bb5");
    expect_filled(&claim, "{line_start}", "3...a6 4.Ba4 Nf6 5.O-O Be7");
    expect_filled(&claim, "{path:4-5}; {alternatives}", "3.Bb5 a6; 3...Nf6 and 3...f5");
    expect_filled(&claim, "{material} {score} {count:mate_in}", "Two pawns -0.05 three");
    expect_filled(&claim, "pawn{plural:men:7||s} {plural:mate_in|is|are}", "Pawn are");
}

static void a_promoted_man_is_never_said_to_be_won(void **state) {
    (void)state;
    const Position root = position_from_fen(FEN_START);
    Claim claim = claim_make(CLAIM_WINS_MATERIAL, WHITE, SECTION_PLAN, WEIGHT_POINT);
    claim.line = line_from_text(&root, "a4 b5 axb5 h6 b6 h5 bxc7 h4 cxb8=Q h3 Qb3");
    claim_set_material(&claim, (MaterialEdge){.men = {[PAWN] = 1, [KNIGHT] = 1, [QUEEN] = 1}});
    expect_filled(&claim, "wins {winnings}", "Wins material");
    claim.line = line_from_text(&root, "a4 b5 axb5 h6 b6 h5 bxc7 h4 cxb8=Q Rxb8");
    claim_set_material(&claim, (MaterialEdge){.men = {[PAWN] = 1, [KNIGHT] = 1}});
    expect_filled(&claim, "wins {winnings}", "Wins a knight and a pawn");
}

static void empty_and_unknown_slots_never_reach_the_reader(void **state) {
    (void)state;
    const Claim bare = claim_make(CLAIM_THREAT, WHITE, SECTION_PLAN, WEIGHT_POINT);
    expect_filled(&bare, "[after {after}, ]it is {side}'s", "It is White's");
    expect_filled(&bare, "{man}", NULL);
    expect_filled(&bare, "{number:absent}", NULL);
    expect_filled(&bare, "[{misspelt}]", NULL);
    expect_filled(&bare, "[{side}", NULL);
    expect_filled(&bare, "{side", NULL);
}

static void a_threat_is_spoken_without_its_pass(void **state) {
    (void)state;
    const Position root = position_from_fen(FEN_START);
    Claim claim = claim_make(CLAIM_THREAT, BLACK, SECTION_PLAN, WEIGHT_POINT);
    claim.line = line_from_text(&root, "-- e5 e4");
    expect_filled(&claim, "{move}; {line}", "1...e5; 1...e5 2.e4");
}

static void expect_material(MaterialEdge edge, Level level, const char *expected) {
    Buffer text = {0};
    words_material(&text, edge, level);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void imbalances_have_their_proper_names(void **state) {
    (void)state;
    expect_material((MaterialEdge){{0, -1, 0, 1, 0}}, LEVEL_CLUB, "the exchange");
    expect_material((MaterialEdge){{0, -1, 0, 1, 0}}, LEVEL_BEGINNER, "a rook for a knight");
    expect_material((MaterialEdge){{-1, 0, -1, 1, 0}}, LEVEL_CLUB, "the exchange for a pawn");
    expect_material((MaterialEdge){{1, 0, -1, 1, 0}}, LEVEL_CLUB, "the exchange and a pawn");
    expect_material((MaterialEdge){{0, 2, -1, 0, 0}}, LEVEL_CLUB, "a piece");
    expect_material((MaterialEdge){{1, 1, -1, 0, 0}}, LEVEL_CLUB, "a pawn");
    expect_material((MaterialEdge){{0, 0, 0, -2, 1}}, LEVEL_CLUB, "a queen for two rooks");
    expect_material((MaterialEdge){{0, 1, -1, 0, 0}}, LEVEL_CLUB, "");
}

static void expect_resolves(const char *phrase) {
    const Position root = position_from_fen(FEN_START);
    Claim claim = rich_claim(&root);
    claim.details.amount_count = 0;
    // Amounts are named freely, so the claim is given those that the phrase asks for.
    char names[CLAIM_MAX_AMOUNTS + 1][64];
    for (const char *slot = strchr(phrase, '{'); slot; slot = strchr(slot + 1, '{')) {
        char *name = names[claim.details.amount_count];
        if ((sscanf(slot, "{number:%63[a-z_]", name) == 1 ||
             sscanf(slot, "{standing:%63[a-z_]", name) == 1 ||
             sscanf(slot, "{rated:%63[a-z_]", name) == 1 ||
             sscanf(slot, "{often:%63[a-z_]", name) == 1 ||
             sscanf(slot, "{count:%63[a-z_]", name) == 1 ||
             sscanf(slot, "{plural:%63[a-z_]", name) == 1) &&
            !claim_find_amount(&claim, name)) {
            claim_add_amount(&claim, name, 2);
        }
    }
    Buffer text = {0};
    if (!wording_fill(phrase, &claim, &root, LEVEL_CLUB, &text) || text.length == 0 ||
        !strchr(".?", text.data[text.length - 1])) {
        fail_msg("not a whole sentence: %s", phrase);
    }
    buffer_free(&text);
}

static void every_phrase_resolves_and_is_reachable(void **state) {
    (void)state;
    for (size_t i = 0; catalogue_phrase(i); i++) {
        const Phrase *phrase = catalogue_phrase(i);
        Claim claim = claim_make(phrase->kind, WHITE, SECTION_PLAN, 0);
        claim.details.variant = phrase->variant;
        assert_string_equal(catalogue_find(&claim, LEVEL_CLUB), phrase->text);
        for (int level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
            expect_resolves(catalogue_find(&claim, (Level)level));
        }
    }
}

static void every_kind_has_a_phrase(void **state) {
    (void)state;
    bool has_phrase[CLAIM_KIND_COUNT] = {0};
    for (size_t i = 0; catalogue_phrase(i); i++) {
        has_phrase[catalogue_phrase(i)->kind] = true;
    }
    for (int kind = 0; kind < CLAIM_KIND_COUNT; kind++) {
        if (!has_phrase[kind]) {
            fail_msg("%s has no phrase", claim_kind_name((ClaimKind)kind));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_are_filled_from_the_claim),
        cmocka_unit_test(a_promoted_man_is_never_said_to_be_won),
        cmocka_unit_test(empty_and_unknown_slots_never_reach_the_reader),
        cmocka_unit_test(a_threat_is_spoken_without_its_pass),
        cmocka_unit_test(imbalances_have_their_proper_names),
        cmocka_unit_test(every_phrase_resolves_and_is_reachable),
        cmocka_unit_test(every_kind_has_a_phrase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
