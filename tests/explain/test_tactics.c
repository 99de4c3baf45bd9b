// Each motif where it holds, and where it only seems to. Lines are given, so that nothing depends
// on what a search finds.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "explain/tactics/tactics.h"
#include "support/explaining.h"
#include "support/positions.h"

enum {
    WINS = 500,
    LEVEL = 0,
};

typedef struct Example {
    ClaimKind kind;
    const char *fen;
    const char *line;
    int centipawns;   // for the side to move, unless the line ends in mate
    const char *text; // NULL if the motif must not be found
} Example;

static Study *open_study(const Game *game, const char *line, int centipawns, Level level) {
    Score score = {SCORE_CENTIPAWNS, centipawns};
    if (strchr(line, '#')) {
        const int plies = line_from_text(&game->position, line).length;
        score = (Score){SCORE_MATE, plies % 2 ? (plies + 1) / 2 : -plies / 2};
    }
    const Analysis analysis = analysis_from_text(&game->position, line, score);
    Error error;
    Study *study = study_open(
        NULL, &(StudyRequest){.game = game, .analysis = &analysis, .level = level}, &error);
    assert_non_null(study);
    return study;
}

static void add_motifs(Study *study, const TacticsRequest *request) {
    Tactics tactics;
    tactics_find(study, request, &tactics);
    for (int i = 0; i < tactics.count; i++) {
        assert_true(study_add(study, &tactics.claims[i]));
        assert_true(tactics.claims[i].arrow_count > 0 && tactics.claims[i].square_count > 0);
    }
}

// Every level must be able to speak the motifs; the club player's words are compared.
static bool holds(const Example *example, const char *history) {
    const Game game = game_from_moves(example->fen, history);
    bool same = true;
    for (int level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
        Study *study = open_study(&game, example->line, example->centipawns, (Level)level);
        add_motifs(study, &(TacticsRequest){.variation = study->best, .side = study->side});
        const Claim *claim = claim_list_find(&study->claims, example->kind);
        const char *text = claim ? claim->text : "(none)";
        if (level == LEVEL_CLUB && strcmp(text, example->text ? example->text : "(none)") != 0) {
            print_error("%s, %s: %s\n", example->fen, example->line, text);
            same = false;
        }
        study_close(study);
    }
    return same;
}

static void check_examples(const Example *examples, size_t count) {
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        failures += !holds(&examples[i], "");
    }
    assert_int_equal(failures, 0);
}

static const char KNIGHT_FORK[] = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 3 30";

static void forks_must_win_something(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_FORK, KNIGHT_FORK, "Nc7+ Kd7 Nxa8 h6 h3", WINS,
         "30.Nc7+ forks the king on e8 and the rook on a8."},
        {CLAIM_FORK, "6k1/7p/2n1n3/8/3P4/8/7P/3R2K1 w - - 3 30", "d5 Ne5 dxe6 h6 h3", WINS,
         "30.d5 forks the knights on c6 and e6."},
        // The knight is simply taken.
        {CLAIM_FORK, "r3k3/7p/3b4/3N4/8/8/7P/4K3 w - - 3 30", "Nc7+ Bxc7 h3 h6", -WINS, NULL},
        // The rook slips away with check.
        {CLAIM_FORK, "7k/7p/2r1n3/8/3P4/8/7P/3R2K1 w - - 3 30", "d5 Rc5 h3 h6", LEVEL, NULL},
        {CLAIM_DOUBLE_ATTACK, "r4rk1/p4ppp/8/8/8/3B4/4QPPP/6K1 w - - 3 30", "Qe4 g6 Qb7 a6 h3",
         LEVEL, NULL},
        {CLAIM_DOUBLE_ATTACK, "5rk1/1n3ppp/8/8/8/3B4/4QPPP/6K1 w - - 3 30", "Qe4 g6 Qxb7 h6 h3",
         WINS, "30.Qe4 is a double attack: it threatens both mate on h7 and the knight on b7."},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void pins_must_be_used(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_PIN, "4k3/7p/8/4q3/8/8/5K1P/R7 w - - 3 30", "Re1 Qxe1+ Kxe1 h6 h3", WINS,
         "30.Re1 pins the queen on e5 to the king on e8."},
        {CLAIM_PIN, "4k3/7p/3p4/4n3/8/8/5P1P/4R1K1 w - - 3 30", "f4 Kd7 fxe5 dxe5 h3 h6", WINS,
         "30.f4 attacks the knight on e5, which the rook on e1 pins to the king on e8."},
        {CLAIM_PIN, "3q2k1/5ppp/5n2/6B1/4P3/8/5PPP/R5K1 w - - 3 30", "e5 h6 exf6 g6 h3", WINS,
         "30.e5 attacks the knight on f6, which the bishop on g5 pins to the queen on d8."},
        {CLAIM_PIN, "6k1/5p1p/6n1/8/2B5/8/6QP/6K1 w - - 3 30", "h3 h6 h4", LEVEL, NULL},
        {CLAIM_PIN, "6k1/5p2/6n1/8/2B5/8/6QP/6K1 w - - 3 30", "Qxg6+ Kf8 h3 Ke7", WINS,
         "30.Qxg6+ works because the pawn on f7 cannot take on g6: the bishop on c4 pins it to the "
         "king."},
        // The old pin on the knight has nothing to do with winning the rook.
        {CLAIM_PIN, "4k3/3n3p/8/1B6/8/8/r6P/R5K1 w - - 3 30", "Rxa2 h6 h3", WINS, NULL},
        // The pinned rook takes the pinner, and that is a trade.
        {CLAIM_PIN, "4k3/7p/8/4r3/8/8/5K1P/R7 w - - 3 30", "Re1 Rxe1 Kxe1 h6 h3", LEVEL, NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void skewers_and_x_rays(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_SKEWER, "8/7p/8/3k2r1/8/8/7P/R6K w - - 3 30", "Ra5+ Ke6 Rxg5 h6 h3", WINS,
         "30.Ra5+ skewers the king on d5 and the rook on g5 behind it."},
        // The rook is guarded.
        {CLAIM_SKEWER, "8/8/7p/3k2r1/8/8/7P/R6K w - - 3 30", "Ra5+ Ke6 Rxg5 hxg5 h3 Kf5", LEVEL,
         NULL},
        {CLAIM_X_RAY, "2r3k1/5ppp/8/3q4/8/8/5PPP/3RQ1K1 w - - 3 30", "Rxd5 h6 h3", WINS, NULL},
        {CLAIM_X_RAY, "2Rr2k1/5ppp/8/8/8/8/5PPP/4Q1K1 w - - 3 30", "Qe8+ Rxe8 Rxe8#", WINS,
         "30.Qe8+ relies on an x-ray: the rook on c8 guards e8 through the rook on d8."},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void discoveries(void **state) {
    (void)state;
    static const char BATTERY[] = "6k1/5ppp/8/3q4/8/3B4/5PPP/3R2K1 w - - 3 30";
    static const char BEHIND_KNIGHT[] = "r3k3/1q5p/8/8/4N3/8/7P/4R1K1 w - - 3 30";
    static const Example EXAMPLES[] = {
        {CLAIM_DISCOVERED_ATTACK, BATTERY, "Bxh7+ Kxh7 Rxd5 g6 h3", WINS,
         "30.Bxh7+ is a discovered attack with check: the rook on d1 now hits the queen on d5."},
        {CLAIM_DISCOVERED_ATTACK, BATTERY, "Be2 Qe6 h3 h6", -WINS, NULL},
        {CLAIM_DISCOVERED_ATTACK, BEHIND_KNIGHT, "Nc5+ Kf8 Nxb7 h6 h3", WINS,
         "30.Nc5+ gives a discovered check from the rook on e1 and attacks the queen on b7."},
        {CLAIM_DOUBLE_CHECK, BEHIND_KNIGHT, "Nd6+ Kf8 Nxb7 h6 h3", WINS,
         "30.Nd6+ is a double check from the knight on d6 and the rook on e1, so the king must "
         "move."},
        {CLAIM_DOUBLE_CHECK, BEHIND_KNIGHT, "Nc5+ Kf8 Nxb7 h6 h3", WINS, NULL},
        {CLAIM_DOUBLE_CHECK, BEHIND_KNIGHT, "Nf6+ Kf7 h3 Kxf6 h4", -WINS, NULL},
        {CLAIM_CLEARANCE, "2q3k1/p3Rppp/8/3N4/8/8/5PPP/6K1 w - - 3 30",
         "Rb7 a6 Ne7+ Kf8 Nxc8 h6 h3", WINS,
         "30.Rb7 is a clearance: it frees e7 for the knight on d5."},
        {CLAIM_CLEARANCE, "2q3k1/p4ppp/8/3N4/8/8/1R3PPP/6K1 w - - 3 30",
         "Rb3 a6 Ne7+ Kf8 Nxc8 h6 h3", WINS, NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void loose_and_trapped_men(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_HANGING_PIECE, "6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 3 30", "Rxd5 h6 h3", WINS,
         "Black's knight on d5 is hanging, and 30.Rxd5 wins it."},
        {CLAIM_HANGING_PIECE, "6k1/5ppp/4p3/3r4/8/2N5/5PPP/6K1 w - - 3 30", "Nxd5 exd5 h3 h6", WINS,
         NULL},
        {CLAIM_TRAPPED_PIECE, "6k1/5ppp/8/8/8/1P6/b1P2PPP/2K5 w - - 3 30", "Kb2 Bxb3 cxb3 h6 h3",
         WINS, "30.Kb2 traps the bishop on a2, which has no safe square."},
        // Without the pawn on b3 the bishop could have walked away.
        {CLAIM_TRAPPED_PIECE, "6k1/5ppp/8/8/8/8/b1P2PPP/2K5 w - - 3 30", "Kb2 h6 Kxa2 g6 h3", WINS,
         NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void an_in_between_move_puts_off_a_recapture(void **state) {
    (void)state;
    static const char FEN[] = "6k1/1b3ppp/8/8/4N3/3B4/5PPP/R5K1 b - - 3 29";
    assert_true(
        holds(&(Example){CLAIM_IN_BETWEEN_MOVE, "3r2k1/5ppp/5b2/3N4/8/8/5PPP/2RR2K1 b - - 3 29",
                         "h3 h6 h4", LEVEL, NULL},
              "g6"));
    assert_true(
        holds(&(Example){CLAIM_IN_BETWEEN_MOVE, "6k1/5ppp/2q2b2/3N4/8/2Q5/1P3PPP/6K1 b - - 3 29",
                         "Nxf6+ gxf6 bxc3 h6 h3", WINS,
                         "30.Nxf6+ is an in-between move: taking back on c3 can wait."},
              "Qxc3"));
    assert_true(
        holds(&(Example){CLAIM_IN_BETWEEN_MOVE, FEN, "h3 h6 Bxe4 g6 h4", WINS, NULL}, "Bxe4"));
    // Taking back is not winning a hanging piece.
    assert_true(holds(&(Example){CLAIM_HANGING_PIECE, FEN, "Bxe4 h6 h3", WINS, NULL}, "Bxe4"));
}

static void defenders_are_taken_off_their_posts(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_DEFLECTION, "3qk3/5p1p/8/8/2B5/8/7P/3Q2K1 w - - 3 30", "Bxf7+ Kxf7 Qxd8 h6 h3", WINS,
         "30.Bxf7+ deflects the king on e8 from the defence of the queen on d8."},
        {CLAIM_DEFLECTION, "3r2k1/5ppp/8/8/8/8/3Q1PPP/4R1K1 w - - 3 30", "Qxd8#", WINS, NULL},
        {CLAIM_DEFLECTION, "4r1k1/3q1ppp/8/8/8/8/4RPPP/3QR1K1 w - - 3 30",
         "Qa4 Qxa4 Rxe8+ Qxe8 Rxe8#", WINS, NULL},
        {CLAIM_DEFLECTION, "2r3k1/5ppp/8/8/8/8/2Q2PPP/4R1K1 w - - 3 30", "Qc7 Rxc7 Re8#", WINS,
         "30.Qc7 sacrifices the queen to deflect the rook on c8 from the mating square, e8."},
        {CLAIM_OVERLOADING, "6k1/3r1pp1/7p/n2n4/8/8/5PPP/R2R2K1 w - - 3 30", "Rxa5 g6 h3", WINS,
         NULL},
        {CLAIM_OVERLOADING, "6k1/n2r1pp1/7p/3n4/8/1B6/5PPP/R5K1 w - - 3 30", "Bxd5 Rxd5 Rxa7 g6 h3",
         WINS, "30.Bxd5 overloads the rook on d7: taking back deflects it from the knight on a7."},
        {CLAIM_REMOVING_DEFENDER, "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w - - 3 30",
         "Bxf6 gxf6 Rxd5 h6 h3", WINS, "30.Bxf6 removes the defender of the bishop on d5."},
        // This knight was guarding nothing.
        {CLAIM_REMOVING_DEFENDER, "6k1/5ppp/5n2/b5B1/8/8/5PPP/R5K1 w - - 3 30",
         "Bxf6 gxf6 Rxa5 h6 h3", WINS, NULL},
        {CLAIM_INTERFERENCE, "3r2k1/5ppp/8/8/3P4/1N1b3R/5PPP/6K1 w - - 3 30", "Rxd3 h6 h3", WINS,
         NULL},
        {CLAIM_INTERFERENCE, "3r2k1/5ppp/1N6/8/2P5/3b3R/5PPP/6K1 w - - 3 30", "Nd5 h6 Rxd3 g6 h3",
         WINS, "30.Nd5 is an interference: it cuts the rook on d8 off from the bishop on d3."},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void a_trade_is_no_sacrifice(void **state) {
    (void)state;
    static const char LURE[] = "3q2k1/5pp1/8/6N1/8/8/5PP1/6KR w - - 3 30";
    static const char LURING[] = "Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 g6 g3";
    static const Example EXAMPLES[] = {
        {CLAIM_SACRIFICE, LURE, LURING, WINS, "30.Rh8+ sacrifices the rook."},
        {CLAIM_ATTRACTION, LURE, LURING, WINS,
         "30.Rh8+ sacrifices the rook to attract the king to h8."},
        {CLAIM_SACRIFICE, "r2q2k1/5ppp/8/7n/8/8/4BPPP/3Q2K1 w - - 3 30", "Qxd8+ Rxd8 Bxh5 h6 h3",
         WINS, NULL},
        {CLAIM_ATTRACTION, "r2q2k1/5ppp/8/7n/8/8/4BPPP/3Q2K1 w - - 3 30", "Qxd8+ Rxd8 Bxh5 h6 h3",
         WINS, NULL},
        // A rook that is thrown away.
        {CLAIM_SACRIFICE, LURE, "Rh8+ Kxh8 Nf3 g6 g3", -WINS, NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void promotions(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_PROMOTION, "8/1P5p/6k1/8/8/8/7P/6K1 w - - 3 60", "b8=Q h6 h3", WINS,
         "60.b8=Q promotes the pawn to a queen."},
        {CLAIM_PROMOTION, "8/2q1P1kp/8/8/8/8/7P/6K1 w - - 3 60", "e8=N+ Kf7 Nxc7 h6 h3", WINS,
         "60.e8=N+ underpromotes, because a knight on e8 gives check."},
        {CLAIM_PROMOTION, "8/5P1k/5K2/8/8/8/8/8 w - - 3 60", "f8=R Kh6 Rh8#", WINS,
         "60.f8=R underpromotes, because a queen on f8 would give stalemate."},
        {CLAIM_PROMOTION, "7r/1P5p/6k1/8/8/8/7P/6K1 w - - 3 60", "b8=Q Rxb8 h3 h6", -WINS, NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void mates_have_their_names(void **state) {
    (void)state;
    static const Example EXAMPLES[] = {
        {CLAIM_BACK_RANK_MATE, "6k1/5ppp/8/8/8/8/8/R5K1 w - - 3 30", "Ra8#", WINS,
         "30.Ra8# is a back-rank mate: the king on g8 is shut in by the pawns on f7, g7 and h7."},
        {CLAIM_BACK_RANK_MATE, "6k1/8/6K1/8/8/8/8/R7 w - - 3 30", "Ra8#", WINS, NULL},
        {CLAIM_SMOTHERED_MATE, "6rk/6pp/8/6N1/8/8/8/6K1 w - - 3 30", "Nf7#", WINS,
         "30.Nf7# is a smothered mate: the king on h8 is hemmed in by its own men, and the knight "
         "on f7 jumps over them."},
        {CLAIM_SMOTHERED_MATE, "6rk/6p1/8/6N1/8/3B4/8/6K1 w - - 3 30", "Nf7#", WINS, NULL},
        {CLAIM_ANASTASIA_MATE, "8/4N1pk/8/8/8/3R4/8/6K1 w - - 3 30", "Rh3#", WINS,
         "30.Rh3# is Anastasia's mate: the knight on e7 and Black's pawn on g7 hold the king on "
         "the "
         "edge."},
        {CLAIM_ANASTASIA_MATE, "8/5K1k/8/8/8/3R4/8/8 w - - 3 30", "Rh3#", WINS, NULL},
        {CLAIM_HOOK_MATE, "R7/4kp2/5N2/4P3/8/8/8/6K1 w - - 3 30", "Re8#", WINS,
         "30.Re8# is a hook mate: the pawn on e5 guards the knight on f6, which guards the rook."},
        {CLAIM_HOOK_MATE, "R7/4kp2/5N2/4K3/8/8/8/8 w - - 3 30", "Re8#", WINS, NULL},
        {CLAIM_ARABIAN_MATE, "7k/R7/5N2/8/8/8/8/6K1 w - - 3 30", "Rh7#", WINS,
         "30.Rh7# is an Arabian mate: the knight on f6 guards the rook and keeps the king in the "
         "corner."},
        {CLAIM_ARABIAN_MATE, "6rk/R7/8/6N1/8/8/8/7K w - - 3 30", "Rh7#", WINS, NULL},
        {CLAIM_BODEN_MATE, "2kr4/3n4/8/8/5B2/8/4B3/6K1 w - - 3 30", "Ba6#", WINS,
         "30.Ba6# is Boden's mate: the bishops on a6 and f4 cross their diagonals around the "
         "king."},
        {CLAIM_BODEN_MATE, "2kr4/3n4/8/8/5Q2/8/4B3/6K1 w - - 3 30", "Ba6#", WINS, NULL},
        {CLAIM_DOUBLE_BISHOP_MATE, "7k/7p/8/3B4/8/4B3/8/6K1 w - - 3 30", "Bd4#", WINS,
         "30.Bd4# is a double bishop mate: the bishops on d4 and d5 leave the king no square."},
        {CLAIM_DOUBLE_BISHOP_MATE, "7k/7p/7N/8/8/4B3/8/6K1 w - - 3 30", "Bd4#", WINS, NULL},
        {CLAIM_DOVETAIL_MATE, "8/4p3/3pk3/8/6P1/8/8/5QK1 w - - 3 30", "Qf5#", WINS,
         "30.Qf5# is a dovetail mate: Black's pawns on d6 and e7 fill the two squares that the "
         "queen "
         "does not cover."},
        {CLAIM_DOVETAIL_MATE, "4k3/Q7/3K4/8/8/8/8/8 w - - 3 30", "Qe7#", WINS, NULL},
        {CLAIM_SWALLOWS_TAIL_MATE, "3r1r2/4k3/Q7/3P4/8/8/8/6K1 w - - 3 30", "Qe6#", WINS,
         "30.Qe6# is a swallow's tail mate: Black's rooks on d8 and f8 fill the two squares that "
         "the "
         "queen does not cover."},
        {CLAIM_SWALLOWS_TAIL_MATE, "4k3/Q7/3K4/8/8/8/8/8 w - - 3 30", "Qe7#", WINS, NULL},
        {CLAIM_EPAULETTE_MATE, "3rkr2/8/Q7/8/8/8/8/6K1 w - - 3 30", "Qe6#", WINS,
         "30.Qe6# is an epaulette mate: Black's rooks on d8 and f8 block the king on both sides."},
        {CLAIM_EPAULETTE_MATE, "3rk3/8/Q6B/8/8/8/8/6K1 w - - 3 30", "Qe6#", WINS, NULL},
        {CLAIM_OPERA_MATE, "4k3/5p2/8/6B1/8/8/8/3R2K1 w - - 3 30", "Rd8#", WINS,
         "30.Rd8# is an opera mate: the bishop on g5 guards the rook and the square in front of "
         "the "
         "king."},
        {CLAIM_OPERA_MATE, "4k3/4pp2/8/B7/8/8/8/3R2K1 w - - 3 30", "Rd8#", WINS, NULL},
        {CLAIM_MATING_NET, "7k/p7/8/8/8/8/1R6/2R3K1 w - - 3 30", "Rb7 a6 Rc8#", WINS,
         "30.Rb7 closes a mating net by taking g7 and h7 away from the king on h8."},
        {CLAIM_MATING_NET, "7k/pR6/8/8/8/8/8/2R3K1 w - - 3 30", "Kg2 a6 Rc8#", WINS, NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void only_the_weaker_side_saves_a_draw(void **state) {
    (void)state;
    static const char CHECKS[] = "Qe8+ Kh7 Qh5+ Kg8 Qe8+";
    static const Example EXAMPLES[] = {
        {CLAIM_PERPETUAL_CHECK, "6k1/6p1/8/7Q/8/r7/q5PP/7K w - - 3 40", CHECKS, LEVEL,
         "White draws by perpetual check: 40.Qe8+ Kh7 41.Qh5+ Kg8, and so on."},
        // Checks that gain time in a won position are no perpetual.
        {CLAIM_PERPETUAL_CHECK, "6k1/6p1/8/7Q/8/8/6PP/7K w - - 3 40", CHECKS, WINS, NULL},
        {CLAIM_STALEMATE_TRICK, "6k1/8/8/8/8/7p/5q1P/1R5K w - - 3 60", "Rg1+ Qxg1+ Kxg1", LEVEL,
         NULL},
        {CLAIM_STALEMATE_TRICK, "7k/R7/8/8/8/7p/5q1P/7K w - - 3 60", "Rh7+ Kxh7", LEVEL,
         "60.Rh7+ saves the game: taking the rook with 60...Kxh7 is stalemate."},
        // The pawn on a2 can still move.
        {CLAIM_STALEMATE_TRICK, "7k/R7/8/8/8/7p/P4q1P/7K w - - 3 60", "Rh7+ Kxh7 a3", LEVEL, NULL},
    };
    check_examples(EXAMPLES, ARRAY_LENGTH(EXAMPLES));
}

static void a_refutation_is_told_from_where_the_reader_is(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        "29...Ke8 30.Nc7+ forks the king on e8 and the rook on a8. After 30...Kd7 31.Nxa8 White "
        "has "
        "won a rook.",
        "30.Nc7+ forks the king on e8 and the rook on a8.",
    };
    const Game game = game_from_moves("r4k2/7p/8/3N4/8/8/7P/4K3 b - - 3 29", "");
    for (int told = 0; told <= 1; told++) {
        Study *study = open_study(&game, "Ke8 Nc7+ Kd7 Nxa8 h6 h3", -WINS, LEVEL_CLUB);
        const TacticsRequest request = {
            .variation = study->best, .side = WHITE, .told_plies = told, .states_gain = !told};
        Claim claim;
        assert_true(tactics_find_main(study, &request, &claim));
        assert_true(study_word(study, &claim));
        assert_string_equal(claim.text, TEXTS[told]);
        assert_false(tactics_find_main(
            study, &(TacticsRequest){.variation = study->best, .side = BLACK}, &claim));
        study_close(study);
    }
}

static void expect_text_has(Explanation *explanation, const char *part) {
    Buffer text = {0};
    explanation_append_text(explanation, &text);
    if (!strstr(buffer_text(&text), part)) {
        fail_msg("%s", buffer_text(&text));
    }
    buffer_free(&text);
    explanation_free(explanation);
}

static void the_motif_leads_and_says_the_gain_once(void **state) {
    (void)state;
    Explanation *fork = explain_by_line(KNIGHT_FORK, "Nc7+ Kd7 Nxa8 h6 h3", WINS);
    assert_int_equal(fork->claims.claims[0].kind, CLAIM_FORK);
    assert_null(spoken_claim(fork, CLAIM_WINS_MATERIAL));
    assert_null(spoken_claim(fork, CLAIM_BEST_MOVE));
    explanation_free(fork);
    expect_text_has(
        explain_by_line("3q2k1/5pp1/8/6N1/8/8/5PP1/6KR w - - 3 30",
                        "Rh8+ Kxh8 Nxf7+ Kg8 Nxd8 g6 g3", WINS),
        "30.Rh8+ sacrifices the rook to attract the king to h8. 30...Kxh8 31.Nxf7+ forks "
        "the king on h8 and the queen on d8. After 31...Kg8 32.Nxd8 White has won");
    expect_text_has(explain_by_search("6k1/5ppp/8/8/8/8/8/R5K1 w - - 3 30", ""),
                    "It is a back-rank mate");
}

static void a_probe_shows_why_an_offer_is_declined(void **state) {
    (void)state;
    static const char DECLINED[] = "Qxc5 Rf8 h3 Qg6";
    expect_text_has(
        explain_with_probes("2r3k1/5ppp/7q/2n5/8/8/2Q2PPP/4R1K1 w - - 3 30", DECLINED, WINS),
        "It overloads the rook on c8: taking back deflects it "
        "from the mating square, e8. Taking the queen allows mate: 30...Rxc5 31.Re8#.");
    // With air for the king, the queen can simply be taken.
    expect_claim(
        explain_with_probes("2r3k1/5pp1/7q/2n5/8/8/2Q2PPP/4R1K1 w - - 3 30", DECLINED, WINS),
        CLAIM_OVERLOADING, NULL);
}

static void zugzwang_needs_a_pass_that_holds(void **state) {
    (void)state;
    expect_text_has(
        explain_with_probes("8/8/8/2Kp4/3P1k2/8/8/8 b - - 3 60", "Ke4 Kb4 Kxd4 Kb3 Kd3", WINS),
        "60...Ke4 puts White in zugzwang");
    expect_claim(explain_with_probes("8/8/8/4k3/8/8/R7/4K3 w - - 3 60", "Ra4 Kd5 Ke2", WINS),
                 CLAIM_ZUGZWANG, NULL);
}

static void the_winner_is_warned_of_stalemate(void **state) {
    (void)state;
    expect_text_has(explain_by_search("7k/8/8/8/8/8/2Q5/K7 w - - 3 60", ""),
                    "White must avoid 60.Qg6, which is stalemate.");
    expect_claim(explain_by_search("7k/p7/8/8/8/8/2Q5/K7 w - - 3 60", ""), CLAIM_STALEMATE_TRICK,
                 NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forks_must_win_something),
        cmocka_unit_test(pins_must_be_used),
        cmocka_unit_test(skewers_and_x_rays),
        cmocka_unit_test(discoveries),
        cmocka_unit_test(loose_and_trapped_men),
        cmocka_unit_test(an_in_between_move_puts_off_a_recapture),
        cmocka_unit_test(defenders_are_taken_off_their_posts),
        cmocka_unit_test(a_trade_is_no_sacrifice),
        cmocka_unit_test(promotions),
        cmocka_unit_test(mates_have_their_names),
        cmocka_unit_test(only_the_weaker_side_saves_a_draw),
        cmocka_unit_test(a_refutation_is_told_from_where_the_reader_is),
        cmocka_unit_test(the_motif_leads_and_says_the_gain_once),
        cmocka_unit_test(a_probe_shows_why_an_offer_is_declined),
        cmocka_unit_test(zugzwang_needs_a_pass_that_holds),
        cmocka_unit_test(the_winner_is_warned_of_stalemate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
