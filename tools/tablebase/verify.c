// Makes our own tables afresh, and holds them against Syzygy's and against the move generator.
//
//     kibitz-verify-tables SYZYGY_FOLDER STEP [ENDING...]
//
// It checks every STEP-th entry, so 1 is all of them. It exits with 1 on any disagreement.
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/parse.h"
#include "base/random.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "knowledge/tables/lookup.h"
#include "knowledge/tables/syzygy.h"

enum {
    // These checks try every move, so only one position in so many gets them.
    DISTANCE_SAMPLING = 100,
    ZEROING_SAMPLING = 2000,
    MAX_SHOWN_FAULTS = 5,
};

typedef struct Tally {
    uint64_t positions;
    uint64_t en_passant;
    uint64_t distances;
    uint64_t zeroings;
    uint64_t faults;
    int longest_plies;
} Tally;

typedef struct Verifier {
    TableSource tables;
    Syzygy *syzygy;
    Random random;
    Tally tally;
} Verifier;

static void expect(Verifier *verifier, bool holds, const Position *position, const char *what) {
    if (!holds && verifier->tally.faults++ < MAX_SHOWN_FAULTS) {
        printf("wrong %s: %s\n", what, fen_format(position).text);
    }
}

// Where each distance follows from those one move on, and the mates are right, all are right.
static void check_distance(Verifier *verifier, const Position *position, Entry entry) {
    MoveList legal;
    movegen_legal(position, &legal);
    int best = position->checkers != 0 ? entry_loss(0) : ENTRY_DRAW;
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        const Entry worth = entry_before(lookup_entry(&verifier->tables, &next, METRIC_MATE));
        best = i == 0 ? worth : int_max(best, worth);
    }
    verifier->tally.distances++;
    expect(verifier, best == entry, position, "distance to mate");
}

// Syzygy's distances may be one ply short.
static void check_zeroing(Verifier *verifier, const Position *position, TableOutcome outcome) {
    Rulings rulings;
    if (!syzygy_rule_moves(verifier->syzygy, position, &rulings)) {
        expect(verifier, false, position, "DTZ file");
        return;
    }
    int theirs = outcome == OUTCOME_WIN ? FIFTY_MOVE_PLIES : 0;
    for (int i = 0; i < rulings.count; i++) {
        const TableRuling *ruling = &rulings.moves[i].ruling;
        if (ruling->outcome == outcome) {
            theirs = (outcome == OUTCOME_WIN ? int_min : int_max)(theirs, ruling->zeroing_plies);
        }
    }
    const Entry ours = lookup_entry(&verifier->tables, position, METRIC_ZEROING);
    const int excess = entry_plies(ours) - theirs;
    verifier->tally.zeroings++;
    expect(verifier, ours * outcome > 0 && (excess == 0 || excess == 1), position,
           "distance to zeroing");
}

static void check_position(Verifier *verifier, const Position *position) {
    const Entry entry = lookup_entry(&verifier->tables, position, METRIC_MATE);
    const TableOutcome outcome = (TableOutcome)((entry > 0) - (entry < 0));
    TableRuling theirs;
    expect(verifier,
           entry != ENTRY_ILLEGAL && syzygy_rule(verifier->syzygy, position, &theirs) &&
               theirs.outcome == outcome && theirs.unhurried_outcome == outcome,
           position, "result");
    Tally *tally = &verifier->tally;
    tally->positions++;
    tally->longest_plies = int_max(tally->longest_plies, entry > 0 ? entry_plies(entry) : 0);
    if (random_below(&verifier->random, DISTANCE_SAMPLING) == 0) {
        check_distance(verifier, position, entry);
    }
    if (outcome != OUTCOME_DRAW && random_below(&verifier->random, ZEROING_SAMPLING) == 0) {
        check_zeroing(verifier, position, outcome);
    }
}

// Every double step that could be answered en passant.
static void check_en_passant(Verifier *verifier, const Position *position) {
    MoveList legal;
    movegen_quiet(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        if (square_distance(move_from(move), move_to(move)) == 2) {
            Position next;
            position_play(position, move, &next);
            if (next.en_passant != NO_SQUARE) {
                verifier->tally.en_passant++;
                check_position(verifier, &next);
                check_distance(verifier, position,
                               lookup_entry(&verifier->tables, position, METRIC_MATE));
            }
        }
    }
}

// The entry's position, mirrored and recoloured at random so that the look-up is tested as well.
static bool set_up(Verifier *verifier, const Material *material, size_t index, Position *position) {
    const size_t rows = material_row_count(material);
    Square squares[TABLE_MAX_MEN];
    material_row_squares(material, index / SQUARE_COUNT % rows, squares);
    squares[material->count - 1] = (Square)(index % SQUARE_COUNT);
    const Symmetry symmetry =
        (Symmetry)random_below(&verifier->random, material->pawn_count > 0 ? 2 : 8);
    const Color first = (Color)random_below(&verifier->random, COLOR_COUNT);
    Setup setup;
    setup_init(&setup);
    setup.side_to_move = index / SQUARE_COUNT < rows ? first : color_opponent(first);
    for (int man = 0; man < material->count; man++) {
        const Square square = square_relative(first, symmetry_apply(symmetry, squares[man]));
        const PieceType type = piece_type(material->men[man]);
        const bool is_back_rank = square_rank(square) == RANK_1 || square_rank(square) == RANK_8;
        if (setup.board[square] != NO_PIECE || (type == PAWN && is_back_rank)) {
            return false;
        }
        setup.board[square] = piece_make((Color)(piece_color(material->men[man]) ^ first), type);
    }
    position_init(position, &setup);
    const Square waiting_king = position_king(position, color_opponent(setup.side_to_move));
    return (position_attackers(position, waiting_king, position_occupied(position)) &
            position->by_color[setup.side_to_move]) == 0;
}

static bool verify(Verifier *verifier, int id, size_t step) {
    const Material material = material_of(id);
    for (MaterialSet rest = material_successors(&material); rest != 0;) {
        stock_get(verifier->tables.stock, bitboard_pop(&rest), METRIC_MATE, FETCH_WAIT, NULL);
    }
    const clock_t start = clock();
    const Entry *table = stock_get(verifier->tables.stock, id, METRIC_MATE, FETCH_WAIT, NULL);
    const double core_seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    verifier->tally = (Tally){0};
    for (size_t index = 0; table != NULL && index < material_entry_count(&material);
         index += step) {
        Position position;
        if (!set_up(verifier, &material, index, &position)) {
            verifier->tally.faults += table[index] != ENTRY_ILLEGAL;
            continue;
        }
        check_position(verifier, &position);
        if (material.pawn_count == 2 && material.men[0] != material.men[1]) {
            check_en_passant(verifier, &position);
        }
    }
    const Tally *tally = &verifier->tally;
    printf("%-6s %12.3f %7d %10" PRIu64 " %10" PRIu64 " %9" PRIu64 " %8" PRIu64 " %6" PRIu64 "\n",
           material_name(&material).text, core_seconds, (tally->longest_plies + 1) / 2,
           tally->positions, tally->en_passant, tally->distances, tally->zeroings, tally->faults);
    (void)fflush(stdout);
    return table != NULL && tally->faults == 0;
}

int main(int count, char **arguments) {
    int64_t step = 0;
    MaterialSet wanted = count > 3 ? 0 : ~(MaterialSet)0;
    bool is_understood = count >= 3 && parse_integer(arguments[2], 1, INT32_MAX, &step);
    for (int i = 3; i < count && is_understood; i++) {
        const int id = material_parse(arguments[i]);
        is_understood = id >= 0;
        wanted |= is_understood ? (MaterialSet)1 << id : 0;
    }
    if (!is_understood) {
        (void)fprintf(stderr, "usage: %s SYZYGY_FOLDER STEP [ENDING...]\n", arguments[0]);
        return 2;
    }
    Buffer notes = {0};
    Verifier verifier = {.tables = {.stock = stock_open(NULL, 1), .fetch = FETCH_WAIT},
                         .syzygy = syzygy_open(arguments[1], &notes)};
    (void)fputs(buffer_text(&notes), stderr);
    const bool is_ready = verifier.tables.stock != NULL && verifier.syzygy != NULL;
    bool agrees = is_ready;
    puts("ending core-seconds longest  positions en-passant distances zeroings faults");
    for (int stage = 0; stage < MATERIAL_STAGE_COUNT && is_ready; stage++) {
        for (int id = 0; id < MATERIAL_COUNT; id++) {
            const Material material = material_of(id);
            if (bitboard_has(wanted, id) && material_stage(&material) == stage) {
                agrees = verify(&verifier, id, (size_t)step) && agrees;
            }
        }
    }
    syzygy_close(verifier.syzygy);
    stock_close(verifier.tables.stock);
    buffer_free(&notes);
    return agrees ? 0 : 1;
}
