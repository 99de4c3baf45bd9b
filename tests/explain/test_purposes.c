// What a move does. Every case feeds a fixed line, so none depends on a search.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "chess/movegen.h"
#include "explain/plans/purposes.h"
#include "explain/wording.h"
#include "support/explaining.h"
#include "support/positions.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

typedef struct PurposeCase {
    const char *fen;
    const char *played; // before the position
    const char *line;
    ClaimKind kind;
    const char *text; // NULL where the move only seems to have a purpose of that kind
} PurposeCase;

static const PurposeCase CASES[] = {
    {START, "", "Nf3 d5", CLAIM_DEVELOPS, "1.Nf3 develops the knight with an eye on d4 and e5."},
    {START, "e4 e5 Nf3 Nc6", "Bc4 Bc5", CLAIM_DEVELOPS,
     "3.Bc4 develops the bishop and clears the way to castle kingside."},
    {"6k1/5ppp/8/8/8/8/5PPP/1N4K1 w - - 0 40", "", "Nc3 Kf8", CLAIM_DEVELOPS, NULL},
    {START, "d4 d5", "e3 e6", CLAIM_OPENS_DIAGONAL, "2.e3 opens a diagonal for the bishop on f1."},
    {START, "", "g3 d5 Bg2", CLAIM_OPENS_DIAGONAL,
     "1.g3 prepares to put the bishop on f1 on the long diagonal, at g2."},
    {"6k1/8/8/8/p7/8/1P6/6K1 w - - 0 40", "", "b4 Kf7", CLAIM_PAWN_ADVANCE, NULL},
    {START, "", "a3 d5", CLAIM_OPENS_DIAGONAL, NULL},
    {START, "e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O Nf6", CLAIM_CASTLES,
     "4.O-O shelters the king behind the pawns on f2, g2 and h2."},
    {START, "e4 e5 Nf3 Nc6 Bc4 Bc5", "Kf1 Nf6", CLAIM_CASTLES, NULL},

    {START, "d4 d5 c4 c6 Nf3 Nf6", "e3 e6", CLAIM_OPENS_DIAGONAL,
     "4.e3 opens a diagonal for the bishop on f1, so that it defends the pawn on c4."},
    {START, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3", "a5 O-O", CLAIM_RESTRAINS,
     "4...a5 guards b4, from where the pawn on b2 could drive away the bishop on c5."},
    {START, "e4 e5 Nf3 Nc6 Bc4 Be7 d3", "a5 O-O", CLAIM_RESTRAINS, NULL},
    {START, "e4 c5 c3 Nc6 d4 cxd4 cxd4 e6", "d5 exd5 exd5", CLAIM_PAWN_BREAK,
     "5.d5 pushes forward in the centre, against the pawn on e6 and the knight on c6."},
    {START, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7", "Bxf6 Bxf6", CLAIM_TRADE,
     "5.Bxf6 trades off the knight on f6, a defender of the pawn on d5."},
    {"2rr2k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 30", "", "Re2 h6 Rae1", CLAIM_MAKES_ROOM,
     "30.Re2 prepares to double rooks on the e-file."},
    {"6k1/5ppp/8/r2N4/8/8/5PPP/6K1 w - - 0 30", "", "Ne7+ Kf8", CLAIM_KING_ATTACK,
     "30.Ne7+ gives check; the best reply is 30...Kf8."},
    {"2r3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 30", "", "Ne7+ Kf8", CLAIM_KING_ATTACK,
     "30.Ne7+ gives check and attacks the rook on c8 at the same time."},

    {START, "e4 e6 d4 d5 e5", "c5 c3", CLAIM_PAWN_BREAK,
     "3...c5 attacks White's pawn chain at d4, the support of e5."},
    {START, "d4 d5", "c4 e6", CLAIM_PAWN_BREAK, "2.c4 strikes at Black's centre, on d5."},
    {START, "e4 e6 d4 d5 e5", "c6 c3", CLAIM_PAWN_BREAK, NULL},
    {START, "e4 e5 Nf3 Nc6 Bc4 Bc5", "c3 d6 d4", CLAIM_PREPARES_PUSH,
     "4.c3 prepares the pawn break on d4, against the pawn on e5."},
    {START, "e4 e5 Nf3 Nc6 Bc4 Bc5", "a3 d6 d4", CLAIM_PREPARES_PUSH, NULL},
    {START, "e4 e6 d4 d5", "e5 c5", CLAIM_PAWN_ADVANCE,
     "3.e5 closes the centre rather than trade with the pawn on d5."},
    {"r5k1/5ppp/8/1P6/8/8/5PPP/1R4K1 w - - 0 40", "", "b6 Rb8", CLAIM_PAWN_ADVANCE,
     "40.b6 pushes the passed pawn to within two steps of queening."},
    {START, "", "h3 e5", CLAIM_PAWN_ADVANCE, NULL},
    {START, "e4 e5 Nf3 d6", "h3 Be7", CLAIM_RESTRAINS, "3.h3 keeps the bishop on c8 out of g4."},
    {START, "e4 e5 Nf3 Nc6", "h3 Be7", CLAIM_RESTRAINS, NULL},

    {"r5k1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R5K1 w - - 0 30", "", "Rd1 Kf8", CLAIM_TAKES_FILE,
     "30.Rd1 takes the open d-file."},
    {"r4k2/ppp2ppp/4p3/8/8/4P3/PPP2PPP/3R2K1 w - - 0 30", "", "Rd7 Rc8", CLAIM_TAKES_FILE,
     "30.Rd7 brings the rook to the seventh rank, where it attacks the pawns on c7 and f7."},
    {"r5k1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R5K1 w - - 0 30", "", "Rb1 Kf8", CLAIM_TAKES_FILE, NULL},
    {"r4bk1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/R5K1 w - - 0 30", "", "Nd5 h6", CLAIM_IMPROVES_PIECE,
     "30.Nd5 plants the knight on an outpost, backed by the pawn on e4 and out of reach of Black's "
     "pawns."},
    {"r4bk1/ppp2ppp/3p4/4p3/4P3/2N5/PPP2PPP/R5K1 w - - 0 30", "", "Nd5 c6", CLAIM_IMPROVES_PIECE,
     "30.Nd5 centralises the knight."},
    {"r4bk1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/R5K1 w - - 0 30", "", "Nb1 h6", CLAIM_IMPROVES_PIECE,
     NULL},
    {"r4bk1/pp3ppp/3p4/4p3/4P3/8/PPPN1PPP/R5K1 w - - 0 30", "", "Nf1 h6 Ne3 a6 Nd5", CLAIM_REROUTES,
     "30.Nf1 starts the knight on its way to the outpost on d5, through e3."},
    {"r4bk1/pp3ppp/3p4/4p3/4P3/8/PPPN1PPP/R5K1 w - - 0 30", "", "Nf1 h6 Nd2 a6", CLAIM_REROUTES,
     NULL},
    {"r4bk1/pp3ppp/8/3p4/8/4PN2/PP3PPP/R5K1 w - - 0 30", "", "Nd4 h6", CLAIM_BLOCKADES,
     "30.Nd4 blockades the isolated pawn on d5."},
    {"r4bk1/pp3ppp/4p3/3p4/8/4PN2/PP3PPP/R5K1 w - - 0 30", "", "Nd4 h6", CLAIM_BLOCKADES, NULL},
    {"r5k1/ppp2ppp/8/8/8/8/PPP2PPP/R4K2 w - - 0 30", "", "Ke2 h6", CLAIM_ACTIVATES_KING,
     "30.Ke2 brings the king towards the centre."},
    {"r1q3k1/ppp2ppp/8/8/8/8/PPP2PPP/R1Q2K2 w - - 0 30", "", "Ke2 h6", CLAIM_ACTIVATES_KING, NULL},
    {START, "d4 d5 Bf4 e6 e3 Nf6", "h3 Nh5 Bh2", CLAIM_MAKES_ROOM,
     "4.h3 gives the bishop on f4 a square to retreat to, on h2."},
    {"r5k1/pp3ppp/8/2b5/8/2P5/P4PPP/R4BK1 b - - 0 22", "", "Bb6 h3 Rc8", CLAIM_MAKES_ROOM,
     "22...Bb6 clears the c-file for the rook on a8."},
    {START, "d4 d5 Bf4 e6 e3 Nf6", "h3 Be7 Nf3", CLAIM_MAKES_ROOM, NULL},

    {START, "d4 d5 c4 e6 Nc3 Nf6", "Bg5 Be7", CLAIM_PRESSURE,
     "4.Bg5 pins the knight on f6 to the queen."},
    {START, "d4 e6 a3 Nf6 h3 Be7", "Bg5 O-O", CLAIM_PRESSURE, NULL},
    {START, "e4 e5 Nf3 Nc6", "Bb5 a6", CLAIM_PRESSURE,
     "3.Bb5 attacks the knight on c6, a defender of the pawn on e5."},
    {START, "e4 d5 exd5 Qxd5", "Nc3 Qa5", CLAIM_PRESSURE,
     "3.Nc3 gains time by attacking the queen on d5."},
    {"r1bq1rk1/pppn1ppp/4p3/8/8/3B4/PPP2PPP/R2Q1RK1 w - - 0 15", "", "Qh5 g6", CLAIM_KING_ATTACK,
     "15.Qh5 brings the queen to join the bishop on d3 against the king, aiming at f7 and h7."},
    {"r1bq1rk1/pppn1ppp/4p3/8/8/3B4/PPP2PPP/R2Q1RK1 w - - 0 15", "", "Qd2 g6", CLAIM_KING_ATTACK,
     NULL},
    {START, "e4 e5 Nf3", "Nc6 Bb5", CLAIM_PROTECTS,
     "2...Nc6 defends the pawn on e5 against the knight on f3."},
    {START, "e4 e5 Nf3 Nc6 Bb5 a6", "Ba4 Nf6", CLAIM_PROTECTS,
     "4.Ba4 gets the bishop out of the attack by the pawn on a6."},
    {START, "d4 d5 c4 e6 Nc3 Nf6 Bg5", "Be7 e3", CLAIM_PROTECTS,
     "4...Be7 frees the knight on f6 from the pin by the bishop on g5."},
    {START, "e4 e5 Nf3", "a6 Nxe5", CLAIM_PROTECTS, NULL},
    {"3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 30", "", "h3 h6", CLAIM_KING_CARE,
     "30.h3 gives the king a way off the back rank, at h2."},
    {"3r2k1/5ppp/8/8/8/6P1/5P1P/2R3K1 w - - 0 30", "", "h3 h6", CLAIM_KING_CARE, NULL},

    {START, "d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3+", "Qxc3 b6", CLAIM_RECAPTURE,
     "6.Qxc3 takes back without doubling the pawns."},
    {START, "e4 d5", "exd5 Qxd5", CLAIM_RECAPTURE, NULL},
    {START, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 O-O", CLAIM_TRADE,
     "4.Bxc6 trades on c6 and, after 4...dxc6, leaves Black with doubled pawns on c6 and c7."},
    {START, "d4 d5 Bf4 Nf6 e3 Nh5 Nf3", "Nxf4 exf4 e6", CLAIM_TRADE,
     "4...Nxf4 trades the knight for a bishop and leaves Black with the only bishop pair."},
    {"3rr1k1/5ppp/8/8/8/8/PP3PPP/3R1RK1 w - - 0 30", "", "Rxd8 Rxd8 h3 h6", CLAIM_TRADE,
     "30.Rxd8 trades off the rook on d8: with fewer pieces, the extra material counts for more."},
    {START, "e4 d5", "e5 c5", CLAIM_TRADE, NULL},
    {"3q2k1/5ppp/8/8/8/2P5/1P3PPP/Q5K1 w - - 0 30", "", "Qa4 h6 Qd4", CLAIM_OFFERS_TRADE, NULL},
    {"3q2k1/pp3ppp/8/8/Q7/2P5/1P3PPP/6K1 w - - 0 30", "", "Qd4 Qxd4 cxd4", CLAIM_OFFERS_TRADE,
     "30.Qd4 offers a trade of queens."},
    {START, "d4 d5 Bf4 Nf6 e3 Nh5", "Bg5 h6", CLAIM_AVOIDS_TRADE,
     "4.Bg5 keeps both bishops by stepping away from the knight on h5."},
    {START, "d4 d5 Bf4 Nf6 e3 Nh5", "Bg3 e6", CLAIM_AVOIDS_TRADE, NULL},
};

static Study *open_study(const Game *game, const Analysis *analysis, Level level) {
    Error error;
    Study *study = study_open(
        NULL, &(StudyRequest){.game = game, .analysis = analysis, .level = level}, &error);
    assert_non_null(study);
    return study;
}

static Study *study_of(const char *fen, const char *played, const char *line, Level level) {
    const Game game = game_from_moves(fen, played);
    const Analysis analysis =
        analysis_from_text(&game.position, line, (Score){SCORE_CENTIPAWNS, 150});
    return open_study(&game, &analysis, level);
}

static void moves_have_their_purposes(void **state) {
    (void)state;
    int wrong = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const PurposeCase *example = &CASES[i];
        Study *study = study_of(example->fen, example->played, example->line, LEVEL_CLUB);
        Purposes purposes;
        purposes_find(study, study->best, 0, &purposes);
        const char *text = "(none)";
        for (int j = 0; j < purposes.count; j++) {
            assert_true(wording_speak(&purposes.claims[j], study->position, LEVEL_CLUB));
            text = purposes.claims[j].kind == example->kind ? purposes.claims[j].text : text;
        }
        if (strcmp(text, example->text ? example->text : "(none)") != 0) {
            print_error("%s, %s: %s\n", example->line, claim_kind_name(example->kind), text);
            wrong++;
        }
        study_close(study);
    }
    assert_int_equal(wrong, 0);
}

static void a_piece_that_is_simply_taken_has_no_purpose(void **state) {
    (void)state;
    Study *study = study_of(START, "e4 e5", "Ba6 Nxa6", LEVEL_CLUB);
    assert_int_equal(purposes_merit(study, study->best, 0), 0);
    study_close(study);
}

static void the_role_and_the_level_change_the_words(void **state) {
    (void)state;
    static const struct {
        MoveRole role;
        Level level;
        const char *text;
    } VOICES[] = {
        {ROLE_ADVISED, LEVEL_BEGINNER,
         "White should play 30.h3, which gives the king an escape square on h2."},
        {ROLE_ADVISED, LEVEL_EXPERT, "Best is 30.h3, which makes luft on h2."},
        {ROLE_BEST_TRY, LEVEL_EXPERT, "White's best try is 30.h3, which makes luft on h2."},
        {ROLE_AGAIN, LEVEL_EXPERT, "30.h3 also makes luft on h2."},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(VOICES); i++) {
        Study *study =
            study_of("3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 30", "", "h3 h6", VOICES[i].level);
        Purposes purposes;
        purposes_find(study, study->best, 0, &purposes);
        purposes.claims[0].role = VOICES[i].role;
        assert_true(wording_speak(&purposes.claims[0], study->position, VOICES[i].level));
        assert_string_equal(purposes.claims[0].text, VOICES[i].text);
        study_close(study);
    }
}

static void the_purpose_replaces_the_bare_advice(void **state) {
    (void)state;
    Explanation *explanation = explain_by_line(START, "e4 e5 Nf3 Nc6", 20);
    assert_null(spoken_claim(explanation, CLAIM_BEST_MOVE));
    assert_string_equal(
        spoken_claim(explanation, CLAIM_PAWN_ADVANCE)->text,
        "White should play 1.e4, which puts a pawn in the centre, where it controls d5 and f5.");
    assert_string_equal(spoken_claim(explanation, CLAIM_OPENS_DIAGONAL)->text,
                        "It also opens a diagonal for the bishop on f1.");
    explanation_free(explanation);
}

static Line random_line(const Position *start, int plies, uint64_t *seed) {
    Line line = {0};
    Position position = *start;
    MoveList moves;
    for (movegen_legal(&position, &moves); moves.count > 0 && line.length < plies;
         movegen_legal(&position, &moves)) {
        *seed = *seed * 6364136223846793005U + 1442695040888963407U;
        const Move move = moves.moves[(*seed >> 33) % (uint64_t)moves.count];
        line.moves[line.length++] = move;
        position_play(&position, move, &position);
    }
    return line;
}

static int check_every_purpose(const Study *study) {
    int count = 0;
    for (int ply = 0; ply < study->best->line.length; ply++) {
        Purposes purposes;
        purposes_find(study, study->best, ply, &purposes);
        for (int i = 0; i < purposes.count; i++, count++) {
            Claim *claim = &purposes.claims[i];
            if (!claim_check(claim, study->position) ||
                !wording_speak(claim, study->position, study->level)) {
                fail_msg("%s %s", claim_kind_name(claim->kind),
                         claim->details.variant ? claim->details.variant : "");
            }
        }
    }
    return count;
}

static void purposes_in_random_chess960_games_replay_and_have_words(void **state) {
    (void)state;
    uint64_t seed = 1;
    int count = 0;
    for (int number = 0; number < CHESS960_START_COUNT; number += 2) {
        Position position;
        position_init_chess960(&position, number);
        const Line opening = random_line(&position, number % MAX_LINE_LENGTH, &seed);
        assert_true(line_replay(&position, &opening, &position));
        Game game;
        game_init(&game, &position);
        const Analysis analysis = {
            .lines = {{.line = random_line(&position, VARIATION_MAX_PLIES, &seed)}},
            .line_count = 1};
        Study *study = open_study(&game, &analysis, (Level)(number % 3 - 1));
        count += check_every_purpose(study);
        study_close(study);
    }
    assert_true(count > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_have_their_purposes),
        cmocka_unit_test(a_piece_that_is_simply_taken_has_no_purpose),
        cmocka_unit_test(the_role_and_the_level_change_the_words),
        cmocka_unit_test(the_purpose_replaces_the_bare_advice),
        cmocka_unit_test(purposes_in_random_chess960_games_replay_and_have_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
