// Material, and the squares that it stands on.
#ifndef KIBITZ_EVAL_CLASSICAL_MATERIAL_H
#define KIBITZ_EVAL_CLASSICAL_MATERIAL_H

#include "eval/classical/evaluation.h"

static inline void score_material(Evaluation *evaluation, Color us) {
    for (PieceType type = PAWN; type < KING; type++) {
        const Bitboard men = position_pieces(evaluation->position, us, type);
        award(evaluation, us, TERM_MATERIAL, (int)type, bitboard_count(men), men, 0);
    }
}

static inline void score_placement(Evaluation *evaluation, Color us) {
    const Position *position = evaluation->position;
    for (Bitboard men = position->by_color[us]; men != 0;) {
        const Square square = bitboard_pop(&men);
        const Term term = (Term)(TERM_PAWN_PLACEMENT + piece_type(position->board[square]));
        award(evaluation, us, term, placement_grade(us, square), 1, bitboard_of(square), 0);
    }
}

#endif
