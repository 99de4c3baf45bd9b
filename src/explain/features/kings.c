// Kings that are short of cover, or have enemies near.
#include "explain/features/finders.h"

// Holes of one colour near a king whose bishop of that colour is gone, while the enemy's remains.
Value feature_weak_colour(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard near_king = weak_squares(position, view->opponent) &
                               board_king_wing(position, view->opponent) &
                               bitboard_relative_rank(view->opponent, RANK_3);
    for (Bitboard bishops = position_pieces(position, view->side, BISHOP); bishops;) {
        const Square bishop = bitboard_pop(&bishops);
        const Bitboard colour = squares_of_same_color(bishop);
        if (bitboard_has_several(near_king & colour) &&
            !(position_pieces(position, view->opponent, BISHOP) & colour) &&
            position_pieces(position, view->side, QUEEN)) {
            *claim = claim_make(CLAIM_WEAK_SQUARES, view->opponent, SECTION_ADVANTAGE, 0);
            claim->details.variant = colour == LIGHT_SQUARES ? "light" : "dark";
            claim_add_man(claim, position, bishop);
            claim_add_squares(claim, near_king & colour);
            claim_cover(claim, FACT_KING, (int)view->opponent);
            return int_max(feature_group_balance(view, GROUP_KING_SAFETY), 0) -
                   view->trace->terms[TERM_WEAK_SQUARES][view->opponent];
        }
    }
    return 0;
}

// A pawn that has made one step still covers the king.
static bool has_pawn_nearby(const Position *position, Color side) {
    const Bitboard files = files_of(attacks_king(position_king(position, side)));
    const Bitboard ranks =
        bitboard_relative_rank(side, RANK_2) | bitboard_relative_rank(side, RANK_3);
    return position_pieces(position, side, PAWN) & files & ranks;
}

Value feature_king_danger(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    if (!position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square king = position_king(position, view->opponent);
    const Bitboard pawns = position_pieces(position, view->opponent, PAWN);
    const Bitboard ahead = squares_ahead(view->opponent, bitboard_of(king));
    const Bitboard attackers = board_king_attackers(position, view->side);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim_add_square(claim, king);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    if (bitboard_has_several(attackers) && (attackers & position_straight_sliders(position))) {
        claim->details.variant = "attacked";
        claim_add_men(claim, position, attackers);
        for (Bitboard rest = attackers; rest;) {
            const Square attacker = bitboard_pop(&rest);
            claim_add_arrow(claim, ARROW_ATTACK, attacker,
                            bitboard_first(board_reach(position, attacker) & attacks_king(king)));
        }
    } else if (feature_men(view->trace, TERM_KING_IN_CENTRE, view->opponent) &&
               board_is_middlegame(position)) {
        claim->details.variant = "in_centre";
    } else if (!(pawns & ahead) &&
               !(ahead & attacks_king(king) & position_pieces(position, view->opponent, BISHOP)) &&
               !(position->castling_rooks & position->by_color[view->opponent])) {
        claim->details.variant = "uncovered";
    } else if (board_king_wing(position, view->opponent) &&
               square_relative_rank(view->opponent, king) == RANK_1 &&
               !has_pawn_nearby(position, view->opponent)) {
        claim->details.variant = "loosened";
    } else {
        return 0;
    }
    return feature_group_balance(view, GROUP_KING_SAFETY);
}

// A king that has yet to castle, while the other has left the centre and lines are opening there.
// In Chess960 a king that may castle need not be in the centre.
Value feature_uncastled_king(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard own_pawns = position_pieces(position, view->side, PAWN);
    const bool opening = CENTRE_FILES & ~files_of(own_pawns);
    if (!view->leads_clearly || !(position->castling_rooks & position->by_color[view->opponent]) ||
        board_king_wing(position, view->opponent) || !opening ||
        !board_king_wing(position, view->side) || !position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square king = position_king(position, view->opponent);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim->details.variant = "uncastled";
    claim_add_square(claim, king);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    return feature_group_balance(view, GROUP_KING_SAFETY) +
           int_max(trace_balance(view->trace, TERM_UNDEVELOPED_MINOR, view->side), 0);
}

// A rook that looks down a file of the enemy king's wing, which has lost its pawn there.
Value feature_file_against_king(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Square king = position_king(position, view->opponent);
    const Bitboard files = board_king_wing(position, view->opponent) &
                           files_of(attacks_king(king)) &
                           ~files_of(position_pieces(position, view->opponent, PAWN));
    const Bitboard rooks = position_pieces(position, view->side, ROOK) & files &
                           board_king_attackers(position, view->side);
    if (!rooks || !position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square rook = bitboard_first(rooks);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim->details.variant = "open_file";
    claim_add_man(claim, position, rook);
    claim_add_square(claim, king);
    claim_add_square(claim, rook);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    claim_cover(claim, FACT_FILE, square_file(rook));
    return feature_group_balance(view, GROUP_KING_SAFETY) +
           int_max(trace_balance(view->trace, TERM_ROOK_OPEN_FILE, view->side), 0);
}

// A pawn that has reached the sixth rank on the wing of the enemy king.
Value feature_wedge(const FeatureView *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard pawns = position_pieces(position, view->side, PAWN) &
                           board_king_wing(position, view->opponent) &
                           bitboard_relative_rank(view->side, RANK_6);
    if (!pawns || !position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square king = position_king(position, view->opponent);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim->details.variant = "wedge";
    claim_add_man(claim, position, bitboard_first(pawns));
    claim_add_square(claim, king);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    return feature_group_balance(view, GROUP_KING_SAFETY);
}
