// Men that are given up, and the men that are lured by them.
#include "explain/tactics/motifs.h"

enum {
    // The exchange, or a piece for a pawn. Less is a trade or a gambit.
    SACRIFICE_POINTS = 2,
};

// Whether the reply wins material that the side neither has just gained nor gets back at once.
static bool gives_up_material(const Combination *combination, int ply) {
    // What a lost side sheds is no sacrifice.
    if (combination_taken(combination, ply + 1) == 0 || ply + 2 >= combination->length ||
        variation_standing(combination->variation, combination->side) == STANDING_LOST) {
        return false;
    }
    const int left = combination_lead(combination, ply + 3);
    return left <= combination_lead(combination, combination->first) - SACRIFICE_POINTS &&
           left < combination_lead(combination, ply) &&
           combination_exchange(combination, ply + 1) > combination_taken(combination, ply);
}

bool sacrifices_mover(const Combination *combination, int ply) {
    return gives_up_material(combination, ply) && combination_is_taken(combination, ply) &&
           combination_taken(combination, ply + 1) > piece_type_points(PAWN);
}

void find_sacrifice(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    if (!gives_up_material(combination, ply) ||
        combination_taken(combination, ply + 1) == piece_type_points(PAWN)) {
        return;
    }
    const bool moved = combination_is_taken(combination, ply);
    // A man that is lost to a check was not given up by choice.
    if (!moved && combination->positions[ply].checkers) {
        return;
    }
    const Move capture = combination_move(combination, ply + 1);
    Claim claim = combination_claim_after(combination, CLAIM_SACRIFICE, ply);
    claim.details.variant = moved ? NULL : "left";
    if (moved && board_type(position, move_to(capture)) == ROOK &&
        combination_taken(combination, ply) == piece_type_points(KNIGHT)) {
        claim.details.variant = "exchange";
    }
    claim_add_man(&claim, position, move_to(capture));
    claim_add_man(&claim, position, move_from(capture));
    claim_add_square(&claim, move_to(capture));
    claim_add_move_arrow(&claim, ARROW_THREAT, capture);
    combination_add(combination, &claim);
}

void find_attraction(Combination *combination, int ply) {
    const Position *position = &combination->positions[ply + 1];
    const Move next = combination_move(combination, ply + 2);
    if (next == MOVE_NONE || !combination_is_taken(combination, ply)) {
        return;
    }
    const Move capture = combination_move(combination, ply + 1);
    const Square square = move_to(capture);
    const PieceType lured = board_type(position, move_from(capture));
    if (lured < ROOK ||
        !bitboard_has(board_reach(&combination->positions[ply + 3], move_destination(next)),
                      square) ||
        (lured != KING && !combination_takes(combination, ply + 4, square))) {
        return;
    }
    Claim claim = combination_claim_after(combination, CLAIM_ATTRACTION, ply);
    claim.details.variant = sacrifices_mover(combination, ply) ? "sacrifice" : NULL;
    claim_add_man(&claim, position, square);
    claim_add_man(&claim, position, move_from(capture));
    claim_add_square(&claim, square);
    claim_add_move_arrow(&claim, ARROW_THREAT, capture);
    combination_add(combination, &claim);
}
