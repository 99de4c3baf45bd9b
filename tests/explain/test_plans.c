// Plans, structures and the advice of the zone, from fixed lines.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "support/explaining.h"
#include "support/positions.h"

#define CARLSBAD "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 0 11"
#define ISOLANI "r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 10"
#define FRENCH "rnbqkbnr/ppp2ppp/4p3/3pP3/3P4/8/PPP2PPP/RNBQKBNR w KQkq - 0 4"
#define DRAGON "r2q1rk1/pp1bppbp/2np1np1/8/3NP3/2N1BP2/PPPQB1PP/2KR3R w - - 0 11"
#define HOLE "r4bk1/pp3ppp/3p4/4p3/4P3/8/PPPN1PPP/R5K1 w - - 0 30"
#define ATTACK "r1bq1rk1/pppn1ppp/4p3/8/8/3BBN2/PPP2PPP/R2Q1RK1 w - - 0 15"

typedef struct PlanCase {
    const char *fen;
    const char *lines[2]; // equally good; the second may be NULL
    int centipawns;
    ClaimKind kind;
    const char *text; // NULL where there is no such claim
} PlanCase;

static const PlanCase CASES[] = {
    {CARLSBAD,
     {"Rab1 g6 b4 Ne6"},
     20,
     CLAIM_STRUCTURE,
     "White's pawns on d4 and e3 against Black's pawns on c6 and d5 make the Carlsbad structure. "
     "In it White usually plays on the queenside, and Black on the kingside."},
    {CARLSBAD,
     {"Rab1 g6 b4 Ne6"},
     20,
     CLAIM_STANDARD_PLAN,
     "White's standard plan is the minority attack on the queenside, with b4."},
    {CARLSBAD, {"h3 g6 Rfe1 Ne6"}, 20, CLAIM_STANDARD_PLAN, NULL},
    {ISOLANI,
     {"Re1 Nb4 Bb1 Nbd5"},
     0,
     CLAIM_STRUCTURE,
     "White has an isolated queen's pawn on d4. "
     "It gives room to the pieces, but grows weaker as they are traded."},
    {ISOLANI,
     {"Re1 Nb4 Bb1 Nbd5"},
     0,
     CLAIM_STANDARD_PLAN,
     "White's isolated pawn calls for a blockade: Black's knight belongs on d5."},
    {"r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PPP2PPP/R1BQ1RK1 w - - 0 10",
     {"a3 b6"},
     0,
     CLAIM_STRUCTURE,
     NULL},
    {"r1bq1rk1/pp2bppp/4pn2/8/2PP4/3B1N2/P4PPP/R1BQ1RK1 w - - 0 12",
     {"Re1 b6"},
     0,
     CLAIM_STRUCTURE,
     "White has hanging pawns on c4 and d4: side by side, with no pawn on the files next to them."},
    {"r1bq1rk1/pp2ppbp/2np1np1/8/2PNP3/2N1B3/PP2BPPP/R2QK2R w KQ - 0 9",
     {"O-O Bd7"},
     30,
     CLAIM_STRUCTURE,
     "White's pawns on c4 and e4 make a Maroczy bind. "
     "It makes Black's pawn breaks hard to arrange."},
    {"rnbq1rk1/pp4pp/2pbpn2/3p1p2/2PP4/5NP1/PP2PPBP/RNBQ1RK1 w - - 0 8",
     {"b3 Qe7"},
     30,
     CLAIM_STRUCTURE,
     "Black's pawns on c6, d5, e6 and f5 make a Stonewall. "
     "It holds the centre, but gives up the squares of the other colour."},
    {FRENCH,
     {"Nf3 c5 c3 Nc6"},
     30,
     CLAIM_STANDARD_PLAN,
     "Black's standard break is ...c5, at the base of White's central chain."},
    {DRAGON,
     {"Kb1 a6 h4 Rc8"},
     30,
     CLAIM_STRUCTURE,
     "The kings stand on opposite wings, on c1 and g8. "
     "Each side can send pawns at the enemy king without baring its own."},
    {DRAGON,
     {"Kb1 a6 h4 Rc8"},
     30,
     CLAIM_STANDARD_PLAN,
     "White's plan is to throw pawns at the enemy king, as with h4."},
    {DRAGON, {"Kb1 a6 a3 Rc8"}, 30, CLAIM_STANDARD_PLAN, NULL},
    {"r5k1/pp3ppp/4p3/8/8/8/PPP2PPP/R5K1 w - - 0 30",
     {"Kf1 Kf8"},
     0,
     CLAIM_STRUCTURE,
     "White has a queenside majority, three pawns to two, and Black has four to three on the "
     "kingside."},

    {HOLE,
     {"g3 h6 Nf1 a6 Ne3 b6 Nd5"},
     60,
     CLAIM_PLAN,
     "White's knight on d2 is heading for the outpost on d5, by way of f1 and e3."},
    {HOLE, {"g3 h6 h4 a6 Kg2 b6"}, 60, CLAIM_PROSPECT, NULL},
    {FRENCH,
     {"c3 a6 Nf3 h6 Bd3 Ra7 O-O"},
     0,
     CLAIM_PLAN,
     "White goes on developing with Nf3, Bd3 and O-O."},
    // Late in one line an idea is chance; in two it is a plan.
    {HOLE, {"g3 h6 a3 a6 h3 b6 Kg2 f5"}, 0, CLAIM_PLAN, NULL},
    {HOLE,
     {"g3 h6 a3 a6 h3 b6 Kg2 f5", "a3 a6 g3 f5"},
     0,
     CLAIM_PLAN,
     "Black aims for the pawn break ...f5, against e4."},
    {"rnbqk1nr/ppp2ppp/4p3/3pP3/1b1P4/2N5/PPP2PPP/R1BQKBNR w KQkq - 0 5",
     {"a3 Bxc3+ bxc3 Ne7 Nf3"},
     0,
     CLAIM_PROSPECT,
     "After 5.a3 Bxc3+ 6.bxc3, only White has the bishop pair."},
    {"r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 40",
     {"h3 h6"},
     0,
     CLAIM_STRUCTURE,
     "All the pawns are on the kingside, which makes it hard to play for a win."},
    {"r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 40", {"h3 h6"}, 300, CLAIM_STRUCTURE, NULL},
    {"rnbqkb1r/pppp1ppp/4pn2/6B1/3P4/8/PPP1PPPP/RN1QKBNR w KQkq - 0 3",
     {"a3 a6"},
     0,
     CLAIM_MOBILITY,
     "Black's knight on f6 is pinned to the queen by the bishop on g5."},
    {"rnbqkb1r/pppp1ppp/4pn2/6B1/3P4/8/PPP1PPPP/RN1QKBNR w KQkq - 0 3",
     {"a3 Be7"},
     0,
     CLAIM_MOBILITY,
     NULL},
    {"6k1/6p1/8/7Q/8/8/qr4PP/7K b - - 0 40",
     {"Rb3 Qe8+ Kh7 Qh5+ Kg8"},
     0,
     CLAIM_PERPETUAL_CHECK,
     "White draws by perpetual check: 40...Rb3 41.Qe8+ Kh7 42.Qh5+ Kg8, and so on."},
    {"6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 40",
     {"h3 Rb3 Qe8+ Kh7 Qh5+ Kg8"},
     0,
     CLAIM_PERPETUAL_CHECK,
     "The main line ends in perpetual check by White: 40.h3 Rb3 41.Qe8+ Kh7 42.Qh5+ Kg8."},

    // An equal move is told by what it alone does.
    {FRENCH,
     {"Nf3 a6", "c4 a6"},
     0,
     CLAIM_PAWN_BREAK,
     "About as good is 4.c4, which strikes at Black's centre, on d5."},
    {FRENCH, {"Nf3 a6", "Nc3 a6"}, 0, CLAIM_EQUAL_MOVES, "4.Nc3 is about as good."},
    // What the other line allows is what the move stops.
    {HOLE, {"a3 h6 g3 b6", "h3 h6"}, 0, CLAIM_RESTRAINS, NULL},
    {HOLE,
     {"a4 h6 g3 g6", "h3 b5"},
     0,
     CLAIM_RESTRAINS,
     "30.a4 guards b5, where Black's pawn on b7 would like to go."},

    {ATTACK, {"Ng5 h6 Ne4 a6"}, 150, CLAIM_APPROACH, "It is time to go for Black's king on g8."},
    {ATTACK, {"a3 h6 b3 a6"}, 150, CLAIM_APPROACH, NULL},
    {HOLE,
     {"Nf1 h6 Ne3 a6 Nd5 b6", "g3 h6"},
     0,
     CLAIM_APPROACH,
     "Nothing is urgent, so there is time to manoeuvre."},
    // The zone of a won pawn ending says attack, and there is nothing to attack.
    {"6k1/5ppp/8/8/8/8/P4PPP/6K1 w - - 0 40", {"Kf1 Kf8 Ke2 Ke7"}, 400, CLAIM_APPROACH, NULL},
};

static Explanation *explain_case(const PlanCase *example) {
    const Game game = game_from_moves(example->fen, "");
    const Score score = {SCORE_CENTIPAWNS, example->centipawns};
    Analysis analysis = analysis_from_text(&game.position, example->lines[0], score);
    if (example->lines[1]) {
        analysis.lines[analysis.line_count++] =
            analysis_from_text(&game.position, example->lines[1], score).lines[0];
    }
    return explain_by_analysis(&game, &analysis);
}

static void plans_come_from_the_lines(void **state) {
    (void)state;
    int wrong = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Explanation *explanation = explain_case(&CASES[i]);
        const Claim *claim = spoken_claim(explanation, CASES[i].kind);
        const char *text = claim ? claim->text : "(none)";
        if (strcmp(text, CASES[i].text ? CASES[i].text : "(none)") != 0) {
            print_error("%s, %s: %s\n", CASES[i].lines[0], claim_kind_name(CASES[i].kind), text);
            wrong++;
        }
        explanation_free(explanation);
    }
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(plans_come_from_the_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
