#include "explain/endings/assets.h"

#include "eval/features.h"
#include "explain/endings/vocabulary.h"

enum {
    CLEAR_LEAD_STEPS = 2,
    FAR_FILES = 3,
    DECISIVE_POINTS = 3,
};

bool has_more_active_king(const Position *position, Color side) {
    const Color them = color_opponent(side);
    const Square ours = position_king(position, side);
    const Square theirs = position_king(position, them);
    const int further = square_relative_rank(side, ours) - square_relative_rank(them, theirs);
    const int more_central = steps_from_centre(theirs) - steps_from_centre(ours);
    const int rank = square_relative_rank(side, ours);
    return rank >= RANK_3 && rank < RANK_8 && further >= 1 && more_central >= 0 &&
           int_max(further, more_central) >= CLEAR_LEAD_STEPS;
}

static int files_from_edge(Square square) {
    return int_min(square_file(square), FILE_H - square_file(square));
}

static bool is_outside(const Position *position, Color side, Square pawn) {
    const Color them = color_opponent(side);
    const Bitboard their_passers = pawns_passed(position, them);
    const Bitboard rest = position->by_type[PAWN] & ~bitboard_of(pawn) & ~their_passers;
    if (files_from_edge(pawn) > FILE_C || !(rest & position->by_color[side]) ||
        !(rest & position->by_color[them])) {
        return false;
    }
    const int inwards = square_file(pawn) <= FILE_D ? 1 : -1;
    for (Bitboard others = rest | their_passers; others;) {
        const Square other = bitboard_pop(&others);
        const int files = (square_file(other) - square_file(pawn)) * inwards;
        const bool lies_further_in = files > 0 && files_from_edge(other) > files_from_edge(pawn);
        if (bitboard_has(their_passers, other) ? !lies_further_in : files < FAR_FILES) {
            return false;
        }
    }
    return true;
}

Square find_outside_passer(const Position *position, Color side) {
    for (Bitboard passers = pawns_passed(position, side); passers;) {
        const Square pawn = bitboard_pop(&passers);
        if (is_outside(position, side, pawn)) {
            return pawn;
        }
    }
    return NO_SQUARE;
}

Square find_protected_passer(const Position *position, Color side) {
    const Bitboard pawns =
        pawns_passed(position, side) & attacks_pawns(side, position_pieces(position, side, PAWN));
    if (!pawns) {
        return NO_SQUARE;
    }
    return side == WHITE ? bitboard_last(pawns) : bitboard_first(pawns);
}

int asset_weight(const Study *study, Color side) {
    const int lead = material_lead(position_soon(study), side);
    const bool idle = lead >= DECISIVE_POINTS || study->best->score.kind == SCORE_MATE;
    return idle ? WEIGHT_DETAIL : ENDING_ASSET_WEIGHT;
}
