// The first pass: what each side attacks, which the other topics read, and mobility.
#ifndef KIBITZ_EVAL_CLASSICAL_SURVEY_H
#define KIBITZ_EVAL_CLASSICAL_SURVEY_H

#include "eval/classical/evaluation.h"

static inline void add_attacks(Side *side, PieceType type, Bitboard attacks) {
    side->attacks[type] |= attacks;
    side->attacked_twice |= side->attacked & attacks;
    side->attacked |= attacks;
}

// A piece's safe squares are those it attacks that hold no friendly man and that no enemy pawn
// guards. A pinned piece keeps to the line of the pin.
static inline void survey_pieces(Evaluation *evaluation, Color us, PieceType type,
                                 TermGroups groups) {
    const Position *position = evaluation->position;
    const Color them = color_opponent(us);
    const Bitboard unsafe =
        position->by_color[us] | attacks_pawns(them, position_pieces(position, them, PAWN));
    const Bitboard enemy_zone = king_zone(position, them);
    Side *side = &evaluation->sides[us];

    for (Bitboard pieces = position_pieces(position, us, type); pieces != 0;) {
        const Square square = bitboard_pop(&pieces);
        const Bitboard attacks =
            attacks_of(piece_make(us, type), square, position_occupied(position));
        add_attacks(side, type, attacks);
        side->king_attackers |= (attacks & enemy_zone) != 0 ? bitboard_of(square) : 0;
        side->king_zone_attacks += bitboard_count(attacks & enemy_zone);

        Bitboard safe = attacks & ~unsafe;
        if (bitboard_has(side->pinned, square)) {
            safe &= line_through(side->king, square);
        }
        if (groups & GROUP_MOBILITY) {
            award(evaluation, us, (Term)(TERM_KNIGHT_MOBILITY + type - KNIGHT),
                  bitboard_count(safe), 1, bitboard_of(square), safe);
        }
    }
}

static inline void survey_side(Evaluation *evaluation, Color us, TermGroups groups) {
    const Position *position = evaluation->position;
    const Bitboard advanced = bitboard_forward(us, position_pieces(position, us, PAWN));
    Side *side = &evaluation->sides[us];
    side->king = position_king(position, us);
    side->pinned = us == position->side_to_move
                       ? position->pinned
                       : position_king_blockers(position, us) & position->by_color[us];
    add_attacks(side, PAWN, bitboard_east(advanced));
    add_attacks(side, PAWN, bitboard_west(advanced));
    add_attacks(side, KING, attacks_king(side->king));
    survey_pieces(evaluation, us, KNIGHT, groups);
    survey_pieces(evaluation, us, BISHOP, groups);
    survey_pieces(evaluation, us, ROOK, groups);
    survey_pieces(evaluation, us, QUEEN, groups);
}

#endif
