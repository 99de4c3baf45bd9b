#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/fen.h"
#include "explain/contrast/judgement.h"
#include "explain/contrast/temptation.h"
#include "support/explaining.h"
#include "support/positions.h"

// After 1.e4 e5 2.Nf3 Nc6 3.Bc4 Nd4, where 4.Nxe5 is a well-known trap.
static const char SHILLING[] = "r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4";

static Score cp(int amount) {
    return (Score){SCORE_CENTIPAWNS, amount};
}

static Score mate(int moves) {
    return (Score){SCORE_MATE, moves};
}

static void labels_follow_the_loss_of_winning_chances(void **state) {
    (void)state;
    assert_float_equal(win_percent(cp(100)), 59.10, 0.01);
    assert_float_equal(win_percent(mate(7)), 97.54, 0.01);
    assert_int_equal(move_label_of(cp(0), cp(-54)), LABEL_GOOD);
    assert_int_equal(move_label_of(cp(0), cp(-55)), LABEL_INACCURACY);
    assert_int_equal(move_label_of(cp(0), cp(-111)), LABEL_MISTAKE);
    assert_int_equal(move_label_of(cp(0), cp(-169)), LABEL_BLUNDER);
    assert_int_equal(move_label_of(cp(-900), cp(-1400)), LABEL_GOOD);
    assert_int_equal(move_label_of(cp(20), cp(90)), LABEL_GOOD);
}

static void mates_have_rules_of_their_own(void **state) {
    (void)state;
    assert_int_equal(move_label_of(mate(1), mate(9)), LABEL_GOOD);
    assert_int_equal(move_label_of(mate(-9), mate(-1)), LABEL_GOOD);
    assert_int_equal(move_label_of(mate(2), mate(-5)), LABEL_BLUNDER);
    assert_int_equal(move_label_of(mate(2), cp(1000)), LABEL_INACCURACY);
    assert_int_equal(move_label_of(mate(2), cp(701)), LABEL_MISTAKE);
    assert_int_equal(move_label_of(mate(2), cp(700)), LABEL_BLUNDER);
    assert_int_equal(move_label_of(cp(-1000), mate(-3)), LABEL_INACCURACY);
    assert_int_equal(move_label_of(cp(-700), mate(-3)), LABEL_BLUNDER);
}

// Judges from given lines and with no engine, as game review does.
static Explanation *judge(const char *fen, const char *best, Score best_score, const char *played,
                          Score played_score) {
    const Position position = position_from_fen(fen);
    Game game;
    game_init(&game, &position);
    const Analysis analysis = analysis_from_text(&position, best, best_score);
    const Analysis other = analysis_from_text(&position, played, played_score);
    const JudgementRequest request = {.study = {.game = &game, .analysis = &analysis},
                                      .move = other.lines[0].line.moves[0],
                                      .played = &other.lines[0]};
    Explanation *explanation = judgement_create(NULL, &request, NULL);
    assert_non_null(explanation);
    assert_int_equal(explanation->rejected_count, 0);
    return explanation;
}

static void room_that_the_error_makes_too_is_no_reason(void **state) {
    (void)state;
    static const char FEN[] = "6k1/pp3ppp/1n6/8/8/2B5/P3NPPP/6K1 w - - 0 28";
    static const char BEST[] = "Bd2 Kf8 Nc3 Ke7";
    expect_claim(judge(FEN, BEST, cp(100), "h4 Kf8", cp(0)), CLAIM_MAKES_ROOM,
                 "Better is 28.Bd2, which makes way for the knight on e2 to reach c3.");
    expect_claim(judge(FEN, BEST, cp(100), "Ba1 Kf8", cp(0)), CLAIM_MAKES_ROOM, NULL);
}

static void an_error_is_told_by_its_cause_and_refutation(void **state) {
    (void)state;
    static const char FEN[] = "3r2k1/5ppp/8/8/8/8/P4PPP/4R1K1 w - - 0 1";
    expect_claim(judge(FEN, "Kf1 Kf8", cp(80), "Re7 Rd1+ Re1 Rxe1#", mate(-2)), CLAIM_REFUTATION,
                 "Black then mates with 1...Rd1+ 2.Re1 Rxe1#.");
    expect_claim(judge(FEN, "Kf1 Kf8", cp(80), "Re7 Rd1+ Re1 Rxe1#", mate(-2)), CLAIM_ALLOWS,
                 "It takes the rook away from the defence of d1.");
    static const char PINNED[] =
        "rnbqkb1r/ppp2ppp/4pn2/3p2B1/2PP4/2N5/PP2PPPP/R2QKBNR b KQkq - 3 4";
    expect_claim(judge(PINNED, "Be7 e3", cp(-20), "Ne4 Bxd8 Kxd8 e3 f5", cp(-700)), CLAIM_ALLOWS,
                 "It opens the way for White's bishop on g5 to d8.");
}

static void a_loss_that_the_best_move_shares_is_no_refutation(void **state) {
    (void)state;
    static const char FORKED[] = "r3k3/2N2ppp/8/8/8/8/5PPP/4K2R b - - 0 1";
    expect_claim(judge(FORKED, "Kd7 Nxa8 Kc6 Ke2 h6", cp(-500), "Kf8 Nxa8 Ke7 Ke2 h6", cp(-900)),
                 CLAIM_REFUTATION, NULL);
}

static void a_missed_mate_and_a_stalemate_are_named(void **state) {
    (void)state;
    static const char FEN[] = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";
    expect_claim(judge(FEN, "Qg7#", mate(1), "Qg6", cp(0)), CLAIM_REFUTATION,
                 "The game is drawn by stalemate.");
    expect_claim(judge(FEN, "Qg7#", mate(1), "Qg6", cp(0)), CLAIM_MOVE_EFFECT,
                 "Better is 1.Qg7#, which is checkmate.");
    expect_claim(judge(FEN, "Qg7#", mate(1), "Qg6", cp(0)), CLAIM_MOVE_RESULT, NULL);
    Explanation *slower = judge(FEN, "Qg7#", mate(1), "Kf7 Kh7 Qg7#", mate(2));
    assert_int_equal(slower->judgement.label, LABEL_GOOD);
    explanation_free(slower);
}

static void a_structural_error_is_told_by_what_it_concedes(void **state) {
    (void)state;
    static const char FEN[] = "rnbqkbnr/pppp1ppp/8/4p3/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2";
    expect_claim(judge(FEN, "d6 Nf3 Nd7", cp(0), "Nh6 Bxh6 gxh6 Nf3 d6", cp(-90)), CLAIM_CONCESSION,
                 "After 3.Bxh6 gxh6, Black is left with doubled pawns on h6 and h7.");
}

static void a_small_weakness_does_not_explain_a_large_loss(void **state) {
    (void)state;
    static const char FEN[] =
        "r2q1rk1/pb1pn1b1/1p4pp/2p1pP2/2P2P1P/1PNP1P2/PB1QB3/2KR2R1 b - - 0 16";
    static const char BEST[] = "Rxf5 fxe5 Bxe5 Kb1 Qf8 Ne4";
    static const char PLAYED[] = "gxf5 fxe5 Kh7 d4 d5 Kb1 a6";
    expect_claim(judge(FEN, BEST, cp(0), PLAYED, cp(-90)), CLAIM_CONCESSION,
                 "After 17.fxe5, Black is left with an isolated pawn on f5.");
    expect_claim(judge(FEN, BEST, cp(0), PLAYED, cp(-430)), CLAIM_CONCESSION, NULL);
}

static void lost_time_and_room_are_reasons_too(void **state) {
    (void)state;
    static const char FEN[] = "rnbqkbnr/ppp2ppp/8/3pp3/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 3";
    expect_claim(judge(FEN, "d4 Nc6 Nf3", cp(0), "Qf3 e4 Qd1 Nf6", cp(-90)), CLAIM_CONCESSION,
                 "After 3...e4, Black gains time by attacking the queen on f3, which moves again.");
    expect_claim(judge(FEN, "d4 Nc6 Nf3", cp(0), "Ne2 Nf6 d4 Nc6", cp(-60)), CLAIM_CONCESSION,
                 "The knight on e2 shuts in White's bishop on f1.");
    expect_claim(judge(FEN, "d4 Nc6 Nf3", cp(0), "Ne2 Nf6 Ng3 Nc6", cp(-60)), CLAIM_CONCESSION,
                 NULL);
}

static void the_better_move_is_told_by_what_the_played_one_lacks(void **state) {
    (void)state;
    static const char FEN[] = "rnbqkbnr/ppp2ppp/8/3pp3/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 3";
    expect_claim(judge(FEN, "Bb5+ c6 Be2 Nf6", cp(0), "Bd3 a6 h3 h6", cp(-90)), CLAIM_DEVELOPS,
                 NULL);
    expect_claim(judge(FEN, "Bb5+ c6 Be2 Nf6", cp(0), "h4 a6 a3 h6", cp(-90)), CLAIM_DEVELOPS,
                 "Better is 3.Bb5+, which develops the bishop.");
}

static void the_better_move_is_not_praised_for_a_rescue_that_both_make(void **state) {
    (void)state;
    static const char FEN[] = "rn1qkbnr/ppp2ppp/3p4/4p3/2B1P1b1/5N1P/PPPP1PP1/RNBQK2R b KQkq - 0 4";
    expect_claim(judge(FEN, "Bh5 d3 Nf6 Nc3", cp(0), "Bxf3 Qxf3 Nf6 d3", cp(-90)), CLAIM_PROTECTS,
                 NULL);
}

static void a_recapture_that_the_line_declines_is_counted(void **state) {
    (void)state;
    const Game game = game_from_moves("r5k1/5ppp/2p5/3q4/8/2N5/5PPP/1R4K1 w - - 3 1", "");
    const Analysis analysis = analysis_from_text(&game.position, "Nxd5 h6 Ne3 Kh7", cp(300));
    Error error;
    Analyst *analyst = analyst_open(&(AnalystSettings){.hash_mb = 2}, &error);
    assert_non_null(analyst);
    const StudyRequest request = {.game = &game, .analysis = &analysis};
    expect_claim(explanation_create(analyst, &request, &error), CLAIM_WINS_MATERIAL,
                 "White gets back a queen for a knight with 1.Nxd5 cxd5.");
    analyst_close(analyst);
}

static void a_recapture_that_fails_is_refuted(void **state) {
    (void)state;
    const Game game =
        game_from_moves("r1q2rk1/pp2R1p1/2p1b2p/2PpN3/3P2P1/7P/PP1Q4/R5K1 w - - 0 25", "");
    const Analysis best = analysis_from_text(&game.position, "Re1 b6 b4 a5", cp(250));
    const Analysis played =
        analysis_from_text(&game.position, "Rf1 Rxf1+ Kg2 Qf8 Qe2 Rf4", cp(-500));
    const JudgementRequest request = {.study = {.game = &game, .analysis = &best},
                                      .move = played.lines[0].line.moves[0],
                                      .played = &played.lines[0]};
    Analyst *analyst = analyst_open(&(AnalystSettings){.hash_mb = 2}, NULL);
    Explanation *explanation = judgement_create(analyst, &request, NULL);
    const Claim *claim = found_claim(explanation, CLAIM_TEMPTING_REPLY);
    assert_non_null(claim);
    assert_non_null(strstr(claim->text, "does not help: 26.Kxf1 is met by 26...Qf8+"));
    explanation_free(explanation);
    analyst_close(analyst);
}

static void a_pawn_that_both_moves_take_is_not_missed(void **state) {
    (void)state;
    static const char FEN[] = "2r1kb1r/5pp1/p3Pn1p/4N3/1p2P3/5P2/P5PP/R1B2RK1 b k - 0 21";
    static const char BEST[] = "Bc5+ Kh1 fxe6 Ng6 Rg8 Bb2 Nd7";
    expect_claim(judge(FEN, BEST, cp(0), "fxe6 Be3 Nd7 Ng6 Rg8", cp(-144)), CLAIM_MOVE_EFFECT,
                 NULL);
    expect_claim(judge(FEN, BEST, cp(0), "g6 Be3 Bd6 Nd3 Ke7", cp(-144)), CLAIM_MOVE_EFFECT,
                 "It misses 21...Bc5+, which gets back a pawn after 22.Kh1 fxe6.");
}

static void a_pawn_given_back_does_not_hide_a_lost_piece(void **state) {
    (void)state;
    static const char FEN[] = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
    expect_claim(
        judge(FEN, "Bb5 a6 Ba4", cp(20), "Nxe5 Nxe5 d4 Ng6 Bd3 d5 exd5 Nf6 O-O Be7", cp(-310)),
        CLAIM_REFUTATION, "Black then wins a knight for a pawn with 3...Nxe5.");
}

static void a_lost_piece_is_told_though_some_comes_back(void **state) {
    (void)state;
    static const char FEN[] = "r1b1k1nr/pppqb2p/5pp1/3Nn3/2B4Q/8/PPP2PPP/R1B1R1K1 b kq - 3 15";
    static const char PLAYED[] = "Qc6 Bb5 Qxb5 Nxc7+ Kf7 Nxb5 Bd7 Qg3 Bxb5 Rxe5 fxe5 Qxe5 Nf6 h3";
    expect_claim(judge(FEN, "Qd6 Bb3 Bf5", cp(110), PLAYED, cp(-615)), CLAIM_REFUTATION,
                 "White then wins a queen and a pawn for a bishop with 16.Bb5 Qxb5 17.Nxc7+ Kf7 "
                 "18.Nxb5.");
    expect_claim(judge(FEN, "Qd6 Bb3 Bf5", cp(110), PLAYED, cp(-100)), CLAIM_REFUTATION, NULL);
}

static void a_trade_is_no_gain_because_the_line_declines_it(void **state) {
    (void)state;
    Explanation *explanation = explain_with_probes("8/8/8/3kp3/4R1K1/5P2/8/3r4 b - - 33 102",
                                                   "Rd4 Kg3 Rxe4 Kf2 Rb4 Kg3 Rf4", 860);
    Buffer text = {0};
    explanation_append_text(explanation, &text);
    assert_non_null(strstr(buffer_text(&text), "pins the rook on e4"));
    assert_null(strstr(buffer_text(&text), "a rook"));
    buffer_free(&text);
    explanation_free(explanation);
}

static void only_a_kind_of_man_that_is_missing_is_won_back(void **state) {
    (void)state;
    const Position position = position_from_fen("7k/p6p/1b4p1/2pbP3/8/BP1B4/P1P3PP/6K1 b - - 1 28");
    const MaterialEdge pawn = {.men[PAWN] = 1};
    assert_true(material_is_regained(&position, BLACK, pawn));
    assert_false(material_is_regained(&position, WHITE, pawn));
    assert_false(material_is_regained(&position, BLACK, (MaterialEdge){.men = {-1, 0, 1}}));
}

static void a_race_does_not_deal_with_a_promotion(void **state) {
    (void)state;
    expect_claim(explain_with_probes("8/8/2P3k1/1K3pP1/5p2/8/8/8 b - - 0 50",
                                     "f3 c7 f2 c8=Q f1=Q+ Ka5 Qe1+", 140),
                 CLAIM_STOPS_THREAT, NULL);
}

static void a_perpetual_check_is_the_point_of_the_better_move(void **state) {
    (void)state;
    static const char FEN[] = "6k1/pp3pp1/2p3P1/3p4/3P3P/P1P1RR2/1r5r/2K5 b - - 0 34";
    expect_claim(judge(FEN, "Rbc2+ Kb1 Rb2+ Kc1 Rbc2+", cp(0), "fxg6 Re8+ Kh7", cp(-350)),
                 CLAIM_PERPETUAL_CHECK,
                 "Black draws by perpetual check: 34...Rbc2+ 35.Kb1 Rb2+ 36.Kc1, and so on.");
}

static void more_support_is_a_reason_only_for_a_man_that_falls(void **state) {
    (void)state;
    static const char FEN[] = "r4r1k/p5p1/2p4p/5pq1/8/P7/1B3Q1P/R3R2K b - - 3 32";
    expect_claim(judge(FEN, "Rf7 Re6 f4 Qf3", cp(-250), "Rad8 Rg1 Qh5 Rac1 Rf7", cp(-400)),
                 CLAIM_PROTECTS, NULL);
    expect_claim(judge(FEN, "Rf7 Re6 f4 Qf3", cp(-250), "Rad8 Qxa7 Rg8 Rg1 Qh5", cp(-400)),
                 CLAIM_PROTECTS, "Better is 32...Rf7, which gives the pawn on a7 more support.");
}

static void a_man_that_only_seems_to_hang_is_explained(void **state) {
    (void)state;
    Explanation *explanation =
        explain_by_search("r1r3k1/4ppbp/p2pPnp1/q5B1/1pP1P3/1PN5/P2QB1PP/2R2RK1 b - - 0 16", "");
    const Claim *claim = found_claim(explanation, CLAIM_TEMPTING_REPLY);
    assert_non_null(claim);
    // Whether White picks up a second pawn afterwards is up to the search.
    assert_non_null(strstr(claim->text, "cannot afford to take on c3: 17.Qxc3 loses a bishop for"));
    assert_non_null(strstr(claim->text, "to 17...Qxg5"));
    explanation_free(explanation);
}

static void a_free_looking_pawn_tempts_and_a_guarded_one_does_not(void **state) {
    (void)state;
    Game game;
    MoveList moves;
    Position position = position_from_fen(SHILLING);
    game_init(&game, &position);
    tempting_moves(&game, move_from_text(&position, "O-O"), &moves);
    assert_int_equal(moves.moves[0], move_from_text(&position, "Nxe5"));
    assert_false(move_list_contains(&moves, move_from_text(&position, "Bxf7+")));
    assert_false(move_list_contains(&moves, move_from_text(&position, "O-O")));
}

static void the_tempting_move_is_refuted(void **state) {
    (void)state;
    Explanation *explanation = explain_by_search("4r1k1/p4ppp/8/1p6/8/8/P4PPP/1R4K1 w - - 0 1", "");
    expect_claim(explanation, CLAIM_TEMPTING_MOVE, "The tempting 1.Rxb5 runs into mate: 1...Re1#.");
}

static void expect_weaker_capture(int centipawns, const char *text) {
    const Game game = game_from_moves("4r1k1/p4ppp/8/1p6/8/7P/P4PP1/1R4K1 w - - 0 1", "");
    Analysis analysis = analysis_from_text(&game.position, "Kf1 Kf8", cp(300));
    analysis.lines[analysis.line_count++] =
        analysis_from_text(&game.position, "Rxb5 Re2 a4 h6", cp(centipawns)).lines[0];
    expect_claim(explain_by_analysis(&game, &analysis), CLAIM_TEMPTING_MOVE, text);
}

static void a_weaker_move_that_keeps_an_edge_is_not_made_to_sound_good(void **state) {
    (void)state;
    expect_weaker_capture(80, "The tempting 1.Rxb5 falls short: after 1...Re2 White is slightly "
                              "better, but no more.");
    expect_weaker_capture(
        0, "The tempting 1.Rxb5 falls short: after 1...Re2 the position is balanced.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_follow_the_loss_of_winning_chances),
        cmocka_unit_test(mates_have_rules_of_their_own),
        cmocka_unit_test(room_that_the_error_makes_too_is_no_reason),
        cmocka_unit_test(an_error_is_told_by_its_cause_and_refutation),
        cmocka_unit_test(a_loss_that_the_best_move_shares_is_no_refutation),
        cmocka_unit_test(a_missed_mate_and_a_stalemate_are_named),
        cmocka_unit_test(a_structural_error_is_told_by_what_it_concedes),
        cmocka_unit_test(a_small_weakness_does_not_explain_a_large_loss),
        cmocka_unit_test(lost_time_and_room_are_reasons_too),
        cmocka_unit_test(the_better_move_is_told_by_what_the_played_one_lacks),
        cmocka_unit_test(the_better_move_is_not_praised_for_a_rescue_that_both_make),
        cmocka_unit_test(a_recapture_that_the_line_declines_is_counted),
        cmocka_unit_test(a_recapture_that_fails_is_refuted),
        cmocka_unit_test(a_pawn_that_both_moves_take_is_not_missed),
        cmocka_unit_test(a_pawn_given_back_does_not_hide_a_lost_piece),
        cmocka_unit_test(a_lost_piece_is_told_though_some_comes_back),
        cmocka_unit_test(a_trade_is_no_gain_because_the_line_declines_it),
        cmocka_unit_test(only_a_kind_of_man_that_is_missing_is_won_back),
        cmocka_unit_test(a_race_does_not_deal_with_a_promotion),
        cmocka_unit_test(a_perpetual_check_is_the_point_of_the_better_move),
        cmocka_unit_test(more_support_is_a_reason_only_for_a_man_that_falls),
        cmocka_unit_test(a_man_that_only_seems_to_hang_is_explained),
        cmocka_unit_test(a_free_looking_pawn_tempts_and_a_guarded_one_does_not),
        cmocka_unit_test(the_tempting_move_is_refuted),
        cmocka_unit_test(a_weaker_move_that_keeps_an_edge_is_not_made_to_sound_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
