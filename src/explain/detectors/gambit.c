// A best move that gives up material for play, with no forced return in sight.
#include "explain/detectors/detectors.h"

#include "chess/exchange.h"
#include "explain/board.h"
#include "explain/probe.h"
#include "explain/tactics/tactics.h"

enum {
    PIECE_GAMBIT_WEIGHT = WEIGHT_POINT + 3,
    PAWN_GAMBIT_WEIGHT = WEIGHT_IMPORTANT + 9,
    COMPENSATION_WEIGHT = WEIGHT_IMPORTANT,
    // Material that comes back within so many plies was only lent.
    UNRETURNED_PLIES = 5,
    FREED_BISHOP_SQUARES = 2,
};

// What the opponent has gained after so many plies of the line.
static MaterialEdge price_after(const Variation *line, int plies) {
    return material_edge_between(&line->positions[0], &line->positions[plies],
                                 color_opponent(line->side));
}

// A piece takes a pawn beside the king, and a check follows: a sacrifice, whatever it wins later.
static bool breaks_open_king(const Variation *line) {
    const Position *position = &line->positions[0];
    const Move move = line->line.moves[0];
    return piece_type(position->board[move_from(move)]) != PAWN && variation_checks(line, 2) &&
           bitboard_has(king_cover_pawns(position, color_opponent(line->side)), move_to(move));
}

// The offer, its capture, and the checks and captures that follow at the same price. 0 if the first
// move is no gambit.
static int gambit_plies(const Study *study, const Variation *line) {
    const Move move = line->line.moves[0];
    const int horizon = UNRETURNED_PLIES + variation_captures(line, UNRETURNED_PLIES);
    if (line->line.length < UNRETURNED_PLIES || !variation_captures(line, 1) ||
        move_capture_square(line->line.moves[1]) != move_to(move) ||
        material_edge_points(price_after(line, 3)) <= 0 || variation_captures(line, 3) ||
        (material_edge_points(price_after(line, horizon)) <= 0 && !breaks_open_king(line))) {
        return 0;
    }
    int plies = variation_captures(line, 2) || variation_checks(line, 2) ? 3 : 2;
    while (plies % 2 == 1 && plies + 2 <= study_line_plies(study) &&
           variation_checks(line, plies + 1) && !variation_captures(line, plies) &&
           !variation_captures(line, plies + 1)) {
        plies += 2;
    }
    return plies;
}

static void add_aim(const Study *study, const Variation *line, Claim *claim) {
    const Position *position = study->position;
    const int plies = claim->line.length;
    if (plies > 2 && variation_checks(line, plies - 1) &&
        position_pieces(position, study->side, QUEEN)) {
        const bool may_castle = position->castling_rooks & position->by_color[study->opponent];
        claim->details.variant = may_castle ? "uncastled_king" : "king";
        claim_add_man(claim, position, position_king(position, study->opponent));
        return;
    }
    const Position *end = &line->positions[2];
    for (Bitboard bishops = position_pieces(position, study->side, BISHOP) &
                            position_pieces(end, study->side, BISHOP);
         bishops;) {
        const Square bishop = bitboard_pop(&bishops);
        // The offer must open the diagonal, and its capture leave it open.
        const int before = board_scope(position, bishop);
        const int after =
            int_min(board_scope(&line->positions[1], bishop), board_scope(end, bishop));
        if (after >= before + FREED_BISHOP_SQUARES || (before == 0 && after > 0)) {
            claim->details.variant = "frees_bishop";
            claim_add_man(claim, position, bishop);
            return;
        }
    }
}

static bool is_pawn(const Claim *gambit) {
    return piece_type(gambit->men[0].piece) == PAWN;
}

bool gambit_find(const Study *study, const Variation *line, Claim *claim) {
    const Move move = line->line.moves[0];
    const int plies = gambit_plies(study, line);
    if (plies == 0 || study->position->checkers) {
        return false;
    }
    *claim = claim_make(CLAIM_GAMBIT, study->side, SECTION_PLAN, PIECE_GAMBIT_WEIGHT);
    claim->line = variation_start(line, plies);
    claim_add_man(claim, study->position, move_from(move));
    claim_add_move_arrow(claim, ARROW_MOVE, move);
    claim_set_material(claim, price_after(line, plies));
    add_aim(study, line, claim);
    // What a side sheds because it is worse, or would lose anyway, is no gambit.
    return variation_standing(line, study->side) >=
               (is_pawn(claim) ? STANDING_CLEARLY_WORSE : STANDING_LEVEL) &&
           board_winning_attacker(study->position, move_from(move)) == NO_SQUARE;
}

// What makes the defence hard: pieces that are still at home, and one that is pinned.
static void add_compensation(Study *study) {
    const Position *position = study->position;
    const Bitboard at_home = minors_at_home(position, study->opponent);
    if (bitboard_count(at_home) >=
        bitboard_count(minors_at_home(position, study->side)) + DEVELOPMENT_LEAD) {
        Claim claim =
            claim_make(CLAIM_DEVELOPMENT, study->opponent, SECTION_ADVANTAGE, COMPENSATION_WEIGHT);
        claim_add_men(&claim, position, at_home);
        claim_add_squares(&claim, at_home);
        claim_cover(&claim, FACT_MAN, claim.men[0].square);
        study_add(study, &claim);
    }
    Bitboard sliders =
        board_sliders(position, study->side) & ~bitboard_of(move_from(study->best->line.moves[0]));
    while (sliders) {
        const Square slider = bitboard_pop(&sliders);
        LinePin pin;
        if (board_pin_by(position, slider, &pin)) {
            Claim claim = claim_make(CLAIM_PREDICAMENT, study->opponent, SECTION_ADVANTAGE,
                                     COMPENSATION_WEIGHT - 1);
            claim.details.variant = "pinned";
            claim_add_man(&claim, position, slider);
            claim_add_man(&claim, position, pin.pinned);
            claim_add_man(&claim, position, pin.behind);
            claim_add_arrow(&claim, ARROW_ATTACK, slider, pin.behind);
            study_add(study, &claim);
            return;
        }
    }
}

static bool offer_is_explained(const Study *study) {
    for (int i = 0; i < study->claims.count; i++) {
        if (tactic_is_declined(&study->claims.claims[i])) {
            return true;
        }
    }
    return false;
}

// The best defence may leave a piece alone, and lose something less. The reader still sees a
// sacrifice, so it is told by the line that takes it.
static bool find_declined_gambit(Study *study, const Claim *namer, Claim *claim) {
    const Variation *best = study->best;
    const Move move = best->line.moves[0];
    const Move capture = board_best_capture(&best->positions[1], move_to(move));
    if (namer->kind != CLAIM_WINS_MATERIAL || namer->side != study->side ||
        material_edge_points(namer->details.material) >= piece_type_points(KNIGHT) ||
        capture == MOVE_NONE || variation_is_recaptured(best, 0) || offer_is_explained(study) ||
        board_type(study->position, move_from(move)) == PAWN ||
        exchange_at_least(study->position, move, 0)) {
        return false;
    }
    const Line offer = {.length = 2, .moves = {move, capture}};
    const Variation *accepted = probe_line(study, NULL, &offer, PROBE_NORMAL);
    if (!accepted || !gambit_find(study, accepted, claim) ||
        variation_standing(accepted, study->side) < variation_standing(best, study->side)) {
        return false;
    }
    claim->weight = namer->weight + 1;
    claim_cover(claim, FACT_GAIN, (int)study->side);
    return true;
}

void detect_gambit(Study *study) {
    const Claim *namer = best_move_namer(study);
    const bool needs_point = namer->weight < WEIGHT_POINT || namer->kind == CLAIM_STOPS_THREAT;
    Claim claim;
    if (!(needs_point && gambit_find(study, study->best, &claim)) &&
        !find_declined_gambit(study, namer, &claim)) {
        return;
    }
    claim.stage = STAGE_LEAD;
    claim.role = ROLE_ADVISED;
    claim_cover(&claim, FACT_BEST_MOVE, 0);
    claim_cover(&claim, FACT_MOVE_PURPOSE, claim.line.moves[0]);
    if (is_pawn(&claim)) {
        claim.weight = PAWN_GAMBIT_WEIGHT;
    } else {
        claim_cover(&claim, FACT_THREAT, (int)study->opponent);
        claim_cover(&claim, FACT_KIND, CLAIM_STOPS_THREAT);
        add_compensation(study);
    }
    study_add(study, &claim);
}
