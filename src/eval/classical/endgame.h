// The king as a fighting piece, mating a bare king, and endings that are hard to win.
#ifndef KIBITZ_EVAL_CLASSICAL_ENDGAME_H
#define KIBITZ_EVAL_CLASSICAL_ENDGAME_H

#include "eval/classical/evaluation.h"

enum {
    MINOR_PIECE_POINTS = 3,
    FEW_PAWNS = 3,
};

static inline int officer_points(const Position *position, Color color) {
    return position_material_points(position, color) -
           bitboard_count(position_pieces(position, color, PAWN));
}

// Whether these pieces can force mate on a bare king.
static inline bool can_force_mate(const Position *position, Color us) {
    const Bitboard knights = position_pieces(position, us, KNIGHT);
    return (position_straight_sliders(position) & position->by_color[us]) != 0 ||
           has_bishop_pair(position, us) ||
           (knights != 0 && position_pieces(position, us, BISHOP) != 0) ||
           bitboard_count(knights) > 2;
}

// 0 on the long diagonal that the bishop cannot reach, and 7 in the corners that it can.
static inline int nearness_to_bishop_corner(Square king, Bitboard bishops) {
    const int file = square_file(king);
    const int rank = square_rank(king);
    return (bishops & DARK_SQUARES) != 0 ? abs(file + rank - FILE_H) : abs(file - rank);
}

static inline void score_bare_king(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Square hunter = evaluation->sides[us].king;
    const Square prey = evaluation->sides[color_opponent(us)].king;
    const Bitboard men = bitboard_of(hunter);
    const Bitboard squares = bitboard_of(prey);
    award(evaluation, us, TERM_BARE_KING_EDGE, 0, steps_from_centre(prey), men, squares);
    award(evaluation, us, TERM_BARE_KING_CHASE, 0, FILE_COUNT - square_distance(hunter, prey), men,
          squares);

    const Bitboard bishops = position_pieces(position, us, BISHOP);
    const Bitboard others = position_officers(position, us) & ~position->by_type[KNIGHT];
    if (bitboard_count(bishops) == 1 && others == bishops) {
        award(evaluation, us, TERM_BARE_KING_CORNER, 0, nearness_to_bishop_corner(prey, bishops),
              men, squares);
    }
}

static inline void score_endgame(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Side *ours = &evaluation->sides[us];
    const Bitboard king = bitboard_of(ours->king);
    const Bitboard targets =
        position_pieces(position, them, PAWN) & ~evaluation->sides[them].attacks[PAWN];
    award(evaluation, us, TERM_KING_ACTIVITY, placement_grade(us, ours->king), 1, king, 0);
    award_squares(evaluation, us, TERM_KING_NEAR_PAWNS, 0, king, targets & ours->attacks[KING]);
    if (!bitboard_has_several(position->by_color[them]) && can_force_mate(position, us)) {
        score_bare_king(evaluation, us);
    }
}

// Whether our pawns are all on one rook file, their king holds its corner, and we have no piece
// that could drive it out.
static inline bool is_rook_pawn_draw(const Position *position, Color us) {
    const Bitboard pawns = position_pieces(position, us, PAWN);
    if ((pawns & ~bitboard_file(FILE_A)) != 0 && (pawns & ~bitboard_file(FILE_H)) != 0) {
        return false;
    }
    const Square corner = promotion_square(us, bitboard_first(pawns));
    const Bitboard wrong_bishops = position->by_type[BISHOP] & ~squares_of_same_color(corner);
    return (position_officers(position, us) & ~wrong_bishops) == 0 &&
           square_distance(position_king(position, color_opponent(us)), corner) <= 1;
}

static inline bool leads_by_at_most_a_minor(const Position *position, Color us) {
    return officer_points(position, us) - officer_points(position, color_opponent(us)) <=
           MINOR_PIECE_POINTS;
}

static inline Discount find_discount(const Position *position, Color us) {
    const Discount none = {TERM_COUNT, 0, 0, 0};
    const Bitboard pawns = position_pieces(position, us, PAWN);
    const Bitboard pieces = position_officers(position, us);
    if (pawns == 0) {
        if (!can_force_mate(position, us)) {
            return (Discount){TERM_NO_MATING_MATERIAL, 0, pieces, 0};
        }
        return leads_by_at_most_a_minor(position, us) ? (Discount){TERM_NO_PAWNS, 0, pieces, 0}
                                                      : none;
    }
    if (is_rook_pawn_draw(position, us)) {
        return (Discount){TERM_ROOK_PAWN_DRAW, 0, pawns | pieces,
                          bitboard_of(promotion_square(us, bitboard_first(pawns)))};
    }
    if (has_opposite_bishops(position)) {
        const Bitboard bishops = position->by_type[BISHOP];
        const Bitboard others =
            (pieces | position_officers(position, color_opponent(us))) & ~bishops;
        return (Discount){TERM_OPPOSITE_BISHOPS, others != 0, bishops & pieces, bishops & ~pieces};
    }
    const int pawn_count = bitboard_count(pawns);
    if (pawn_count <= FEW_PAWNS && position_officers(position, color_opponent(us)) != 0 &&
        leads_by_at_most_a_minor(position, us)) {
        return (Discount){TERM_FEW_PAWNS, pawn_count, pawns, 0};
    }
    return none;
}

#endif
