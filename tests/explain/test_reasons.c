// Which of the things that a quiet move does is given as the reason for it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "support/explaining.h"
#include "support/positions.h"

#define ITALIAN "r1bq1rk1/ppppbppp/2n2n2/4p3/2B1P3/3P1N2/PPP2PPP/RNBQ1RK1 w - - 3 6"
#define QUEENS_GAMBIT "r1bqkb1r/1p3ppp/p1n1pn2/2p5/P1BP4/2N1PN2/1P3PPP/R1BQK2R w KQkq - 1 8"

typedef struct ScoredLine {
    const char *moves; // NULL for no line
    int centipawns;
} ScoredLine;

typedef struct ReasonCase {
    const char *fen;
    ScoredLine lines[STUDY_DEFAULT_LINES];
    const char *start; // of the text
} ReasonCase;

static const ReasonCase CASES[] = {
    // A square is worth guarding only if a weaker move lets something in.
    {QUEENS_GAMBIT,
     {{"h3 Be7 O-O O-O", 30}, {"O-O Ng4 h3 Nf6", -10}},
     "White should play 8.h3, which keeps the knight on f6 out of g4."},
    {QUEENS_GAMBIT,
     {{"h3 Be7 O-O O-O", 30}, {"O-O Be7 h3 O-O", 25}},
     "The position is balanced. No one move stands out: White can play 8.h3 or 8.O-O. 8.O-O "
     "shelters the king"},
    {"2kr2br/1ppn2pp/1n3p2/pP2p3/P1P1P3/R4NPP/3N1P2/4RBK1 b - - 0 21",
     {{"Nc5 Rc1 Kb8 h4", 90}, {"Kb8 Nb3 Nc8 Rc1", 30}, {"h6 Nb3 Kb8 Rc1", 20}},
     "Black should play 21...Nc5, which guards b3, where White's knight on d2 would like to go."},
    // Among equal moves, the position is the point.
    {ITALIAN,
     {{"h3 d6 a4 h6", 20}, {"Re1 d6 a4 h6", 20}},
     "The position is balanced. The pawns on e4 and e5 block each other."},
    {"r2r2k1/pp2bppp/2p1q3/4p3/4P3/2P1B3/PP2QPPP/R3R1K1 w - - 2 18",
     {{"Qc2 b6 h3 h6", 10}, {"a4 b6 Red1 h6", 10}},
     "The position is balanced. Black's rook on d8 holds the open d-file. White means to fight for "
     "the open d-file with Red1."},
    {"8/8/1p2rpk1/5p1p/PR5P/5PP1/5K2/8 b - - 0 56",
     {{"Kf7 Rd4 Kg6", 0}, {"Kh7 Rd4 Kg6", 0}},
     "The position is balanced. In this ending neither side has more material or a passed pawn"},
    // A pawn may prepare a break that comes much later.
    {"r1bq1rk1/ppp1ppbp/2np1np1/8/2PP4/2N2NP1/PP2PPBP/R1BQ1RK1 b - - 1 7",
     {{"a6 h3 Bd7 e4 e5 d5 Na5 b3 b5", -30}},
     "Black should play 7...a6, which prepares the pawn break on b5"},
    {"r1b1kbnr/ppp2ppp/2n5/3P4/3P1p1q/2N5/PPP2KPP/R1BQ1BNR w kq - 5 8",
     {{"g3 fxg3+ hxg3 Qe7 Nf3", 0}},
     "The best way out of check is 8.g3, which puts the pawn in the way of the queen on h4."},
    {"r1bqkb1r/p4pp1/2n1p2n/1pppP2p/5P2/P1PP1N2/1P2B1PP/RNBQ1RK1 w kq - 0 12",
     {{"Ng5 Be7 Nf3 O-O", 30}},
     "White should play 12.Ng5, which opens a diagonal for the bishop on e2, so that it attacks "
     "the "
     "pawn on h5."},
    // A check is told by what comes of it.
    {"8/8/R7/4kp1K/7P/6P1/p5r1/8 w - - 1 49",
     {{"Ra5+ Kd4 Kg5 Rxg3+ Kxf5 Rg2", 0}},
     "White should play 49.Ra5+, which drives the king off: after 49...Kd4 it no longer guards "
     "the pawn on f5."},
    // An isolated pawn is a reason to trade only if it can be got at.
    {"2r2rk1/1b1nqppp/pp2pn2/3pN3/P1PP1P2/1PB5/4B1PP/2RQ1RK1 b - - 0 15",
     {{"dxc4 bxc4 Ne4 Qe1", 0}},
     "Black should play 15...dxc4, which trades pawns and opens the long diagonal"},
    {"r1bq1rk1/pp2bppp/2n1pn2/3p4/2P5/2N2NP1/PP2PPBP/R1BQ1RK1 w - - 0 9",
     {{"cxd5 Nxd5 Nxd5 exd5 Be3 Bf6", 30}},
     "White should play 9.cxd5, which starts an even exchange and, after 9...Nxd5 10.Nxd5 exd5, "
     "leaves Black with an isolated pawn on d5."},
};

static Explanation *explain_case(const ReasonCase *example) {
    const Game game = game_from_moves(example->fen, "");
    Analysis analysis = {0};
    for (int i = 0; i < STUDY_DEFAULT_LINES && example->lines[i].moves; i++) {
        const Score score = {SCORE_CENTIPAWNS, example->lines[i].centipawns};
        analysis.lines[analysis.line_count++] =
            analysis_from_text(&game.position, example->lines[i].moves, score).lines[0];
    }
    return explain_by_analysis(&game, &analysis);
}

// Frees the explanation.
static bool starts_with(Explanation *explanation, const char *start) {
    Buffer text = {0};
    explanation_append_text(explanation, &text);
    const bool starts = strncmp(buffer_text(&text), start, strlen(start)) == 0;
    if (!starts) {
        print_error("%s\n", buffer_text(&text));
    }
    buffer_free(&text);
    explanation_free(explanation);
    return starts;
}

static void the_lines_decide_what_is_a_reason(void **state) {
    (void)state;
    int wrong = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        wrong += !starts_with(explain_case(&CASES[i]), CASES[i].start);
    }
    assert_int_equal(wrong, 0);
}

static void a_slow_threat_comes_before_its_answer(void **state) {
    (void)state;
    static const char FEN[] = "2kr4/pp2q1p1/1nn1pp2/8/3r3P/6Q1/PPPB1PB1/2KR3R w - - 3 23";
    assert_true(
        starts_with(explain_by_search(FEN, ""), "Given a free move, Black would play 23...Qd7"));
}

static void a_quiet_move_is_told_by_the_attack_that_it_prepares(void **state) {
    (void)state;
    static const char FEN[] = "r2q1rk1/pp1n1ppp/2pb1nb1/6B1/3P4/P1N3N1/BP3PPP/R2Q1RK1 w - - 0 13";
    expect_claim(explain_with_probes(FEN, "f4 Qc7 Qd2 Rae8 f5 Bh5 Bh4", 100), CLAIM_PRESSURE,
                 "White should play 13.f4, which prepares f5, to attack the bishop on g6.");
}

static void a_hidden_defence_is_shown_by_its_reply(void **state) {
    (void)state;
    static const char FEN[] = "8/1b6/8/1p1N1P2/3K2p1/1P2P1k1/8/8 b - - 0 48";
    expect_claim(explain_by_search(FEN, ""), CLAIM_RESTRAINS,
                 "Black should play 48...Bc6, which prepares to meet 49.f6 with 49...Be8.");
}

static void the_worth_of_a_turn_is_no_danger(void **state) {
    (void)state;
    Explanation *explanation = explain_by_search(ITALIAN, "");
    assert_null(found_claim(explanation, CLAIM_DANGER));
    assert_int_not_equal(explanation->claims.claims[0].role, ROLE_WISH);
    explanation_free(explanation);
}

static void a_perpetual_check_may_stop_at_its_first_repetition(void **state) {
    (void)state;
    Explanation *explanation = explain_by_line(
        "r4rk1/p2nRpp1/2p2n2/1p3NpP/3P4/4Q3/1P1B1P2/q1KR4 w - - 6 28", "Kc2 Qa4+ Kc1 Qa1+", 0);
    assert_non_null(spoken_claim(explanation, CLAIM_PERPETUAL_CHECK));
    assert_int_equal(explanation->wdl.win + explanation->wdl.loss, 0);
    explanation_free(explanation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lines_decide_what_is_a_reason),
        cmocka_unit_test(a_slow_threat_comes_before_its_answer),
        cmocka_unit_test(a_quiet_move_is_told_by_the_attack_that_it_prepares),
        cmocka_unit_test(a_hidden_defence_is_shown_by_its_reply),
        cmocka_unit_test(the_worth_of_a_turn_is_no_danger),
        cmocka_unit_test(a_perpetual_check_may_stop_at_its_first_repetition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
