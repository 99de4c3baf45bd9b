// Sentences that would give a wrong picture of the board, each beside a case where it is right.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "explain/plans/purposes.h"
#include "support/explaining.h"
#include "support/positions.h"

#define KNIGHT_ON_G2 "r2q1rk1/ppp2ppp/2nb4/8/8/4P1P1/PP3PNP/R2Q1RK1 w - - 0 16"
#define OPPOSITE_KINGS "r2q1rk1/pp3ppp/2n1p3/8/8/2N1P3/PPP2PPP/1K1RQ2R w - - 0 16"
#define HOLE_ON_E4 "r5k1/pp3ppp/5n2/3p4/5P2/5NP1/PP2P2P/R5K1 w - - 0 30"
#define CHAINS "The centre is locked"

typedef struct WordingCase {
    const char *fen;
    const char *lines[2]; // equally good; the second may be NULL
    int centipawns;
    const char *said;   // by some claim, unless NULL
    const char *unsaid; // by any claim, unless NULL
} WordingCase;

static const WordingCase CASES[] = {
    // Pawns on one file, and a line that a pawn keeps shut
    {"r5k1/pp3ppp/8/8/5P2/5P2/PP3P1P/R5K1 b - - 0 30", {"Kf8 Kf1"}, 90, "are tripled", "doubled"},
    {"r5k1/pp3ppp/8/8/8/5P2/PP3P1P/R5K1 b - - 0 30", {"Kf8 Kf1"}, 90, "are doubled", "tripled"},
    {"r7/ppp2kpp/4p3/8/8/6P1/PP3P1P/5RK1 b - - 0 30", {"Ke7 Kg2"}, 0, NULL, "off the line"},
    {"r7/ppp2kpp/2n1p3/8/8/6P1/PP2PN1P/5RK1 b - - 0 30", {"Ke7 Kg2"}, 0, "off the line", NULL},
    // Rooks and files
    {"r5k1/ppp2ppp/1n2p3/8/8/1N2P3/PPP2PPP/3R2K1 w - - 0 30",
     {"Kf1 Kf8"},
     60,
     "holds the open d-file",
     NULL},
    {"r5k1/ppp2ppp/1n2p3/8/3N4/4P3/PPP2PPP/3R2K1 w - - 0 30", {"Kf1 Kf8"}, 60, NULL, "holds"},
    {"3r2k1/ppp2ppp/1n2p3/8/8/1N2P3/PPP2PPP/R3K3 w - - 0 30",
     {"Rd1 Kf8"},
     0,
     "contests the open d-file with Black's rook on d8",
     NULL},
    {"3r2k1/ppp2ppp/1n2p3/8/3N4/4P3/PPP2PPP/R5K1 w - - 0 30",
     {"Rd1 Kf8"},
     0,
     "to the open d-file, behind the knight on d4",
     "contests"},
    {"r5k1/ppp2ppp/1n1p4/8/8/1N2P3/PPP2PPP/R5K1 w - - 0 30",
     {"Rd1 Kf8"},
     0,
     "half-open d-file, facing the pawn on d6",
     NULL},
    {"r5k1/ppp2ppp/1n1p4/8/3N4/4P3/PPP2PPP/R5K1 w - - 0 30",
     {"Rd1 Kf8"},
     0,
     "half-open d-file.",
     "facing"},

    // A defender needs an attacker.
    {"1r4k1/p4ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 30", {"Rb1 Kf8"}, 100, "defends the pawn", NULL},
    {"r5k1/p4ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 30", {"Rb1 Kf8"}, 100, NULL, "a defender"},
    {"1r4k1/p4ppp/8/7n/8/5B1P/PP3PP1/R5K1 w - - 0 30", {"Rb1 Rxb2 Bxh5 Rxb1+"}, 0, NULL, "defends"},

    // Structures
    {"rnbqkbnr/ppp2ppp/4p3/3pP3/3P4/8/PPP2PPP/RNBQKBNR w KQkq - 0 4",
     {"Nf3 Ne7"},
     30,
     CHAINS,
     NULL},
    {"rnbqkbnr/pp3ppp/4p3/2ppP3/3P4/8/PPP2PPP/RNBQKBNR w KQkq - 0 4",
     {"c3 Nc6"},
     30,
     "stand in French-type chains",
     CHAINS},
    {"1rbq1rk1/5ppp/3p1n2/3Pp3/4P3/2N5/5PPP/R1BQ1RK1 w - - 0 20",
     {"h3 h6"},
     30,
     "King's Indian-type chains",
     "queenside"},
    {"r1bq1rk1/1pp2ppp/p2p1n2/3Pp3/4P3/2N5/PPP2PPP/R1BQ1RK1 w - - 0 20",
     {"h3 h6"},
     30,
     "more room on the queenside",
     NULL},
    {"r1bq1rk1/1pp2ppp/3p1n2/3Pp3/p3P3/2N5/PPP2PPP/R1BQ1RK1 w - - 0 20",
     {"h3 h6"},
     30,
     "King's Indian-type chains",
     "more room on the queenside"},
    {"3r2k1/pp3ppp/4p3/8/8/8/PPP2PPP/4R1K1 w - - 0 30", {"Kf1 Kf8"}, 0, "majority", NULL},
    {"3r2k1/pp3p1p/4pp2/8/8/8/PPP2PPP/4R1K1 w - - 0 30", {"Kf1 Kf8"}, 0, NULL, "majority"},
    {HOLE_ON_E4, {"a3 h6 Nd2 a6 h3"}, -60, "hole on e4", NULL},
    {HOLE_ON_E4, {"a3 h6 Nd2 a6 e4"}, -60, NULL, "hole"},
    {OPPOSITE_KINGS, {"Qe2 Qe7 Rd2 Rfd8"}, 0, "send pawns", NULL},
    {OPPOSITE_KINGS, {"Ka1 Kh8 Kb1 Kg8 Ka1"}, 0, NULL, "send pawns"},

    // A route needs two lines that follow it to its end, and that have not transposed.
    {KNIGHT_ON_G2, {"a3 a6 Nh4 h6 Nf5 b6", "b3 a6 Nh4 h6 Nf5 b6"}, 0, "heading for f5", NULL},
    {KNIGHT_ON_G2, {"a3 a6 Nh4 h6 Nf5 b6", "b3 a6 Nh4 h6 Ng2 b6"}, 0, NULL, "heading"},
    {KNIGHT_ON_G2, {"a3 a6 b3 b6 Nh4 h6 Nf5", "b3 a6 a3 b6 Nh4 h6 Nf5"}, 0, NULL, "heading"},

    // Material and the verdict
    {"6k1/5ppp/8/3n4/8/8/5PPP/R2R2K1 w - - 0 30",
     {"Rxd5 g6 h3 h6"},
     1100,
     "As things stand, White has",
     NULL},
    {"8/4k3/4b3/8/1P3KP1/4B3/8/8 w - - 0 50", {"g5 Kf7 b5 Kg6"}, 250, "opposite colours", NULL},
    {"8/4k3/5b2/8/1P3KP1/4B3/8/8 w - - 0 50", {"b5 Kf7 b6 Kg6"}, 250, NULL, "opposite colours"},
    {"8/8/2k5/1p6/8/2N5/4K1b1/8 w - - 0 50", {"Nxb5 Kxb5 Kf2"}, 0, "draw", "balanced"},
    {"8/8/2k5/p7/2b5/4N3/5K2/8 w - - 0 50", {"Nxc4 a4 Ke3"}, 0, "should be a draw", NULL},

    // Saying it once
    {"6k1/5ppp/8/1p6/8/8/p4PPP/4KB2 w - - 0 30", {"Bxb5 g6"}, 0, NULL, "which takes"},
    {"r3k2r/pp3ppp/8/8/8/8/PP3PPP/R3K2R w KQkq - 0 20", {"O-O Kf8"}, 0, NULL, "moves the king"},
};

static Explanation *explain_case(const WordingCase *example) {
    const Game game = game_from_moves(example->fen, "");
    const Score score = {SCORE_CENTIPAWNS, example->centipawns};
    Analysis analysis = {0};
    for (size_t i = 0; i < ARRAY_LENGTH(example->lines) && example->lines[i]; i++) {
        analysis.lines[analysis.line_count++] =
            analysis_from_text(&game.position, example->lines[i], score).lines[0];
    }
    return explain_by_analysis(&game, &analysis);
}

static bool says(const Explanation *explanation, int claim_count, const char *words) {
    for (int i = 0; i < claim_count; i++) {
        if (strstr(explanation->claims.claims[i].text, words)) {
            return true;
        }
    }
    return false;
}

static void sentences_give_the_right_picture(void **state) {
    (void)state;
    int wrong = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const WordingCase *example = &CASES[i];
        Explanation *explanation = explain_case(example);
        const int count = explanation->claims.count;
        if ((example->said && !says(explanation, count, example->said)) ||
            (example->unsaid && says(explanation, count, example->unsaid))) {
            Buffer text = {0};
            explanation_append_text(explanation, &text);
            print_error("%s, %s: %s\n", example->fen, example->lines[0], buffer_text(&text));
            buffer_free(&text);
            wrong++;
        }
        explanation_free(explanation);
    }
    assert_int_equal(wrong, 0);
}

// Whether White's second move is said to improve the least mobile piece.
static bool improves_worst_piece(const char *fen, const char *line) {
    const Game game = game_from_moves(fen, "");
    const Analysis analysis = analysis_from_text(&game.position, line, (Score){0});
    Error error;
    Study *study = study_open(NULL, &(StudyRequest){.game = &game, .analysis = &analysis}, &error);
    assert_non_null(study);
    Purposes purposes;
    purposes_find(study, study->best, 2, &purposes);
    bool found = false;
    for (int i = 0; i < purposes.count; i++) {
        found |= claim_is_variant(&purposes.claims[i], "worst");
    }
    study_close(study);
    return found;
}

static void a_rook_is_not_faulted_for_a_square_that_it_has_yet_to_reach(void **state) {
    (void)state;
    assert_true(improves_worst_piece("r2q1rk1/ppp2ppp/2n1p3/4P3/8/2N5/PPP2PPP/3Q1RK1 w - - 0 14",
                                     "a3 a6 Re1 h6"));
    assert_false(improves_worst_piece("r2q1rk1/ppp2ppp/2n1p3/4P3/8/2N5/PPP2PPP/3QK2R w K - 0 14",
                                      "O-O a6 Re1 h6"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_give_the_right_picture),
        cmocka_unit_test(a_rook_is_not_faulted_for_a_square_that_it_has_yet_to_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
