// For the files of this folder: what aims at a king, and what stands in the way.
#ifndef KIBITZ_CHESS_PINS_H
#define KIBITZ_CHESS_PINS_H

#include "chess/position.h"

// The enemy sliders that would attack the king of `color` on an empty board.
static inline Bitboard snipers_at_king(const Position *position, Color color) {
    const Square king = position_king(position, color);
    return ((bishop_rays(king) & position_diagonal_sliders(position)) |
            (rook_rays(king) & position_straight_sliders(position))) &
           position->by_color[color_opponent(color)];
}

// The men of `occupied` that alone stand between the king and one of the snipers.
static inline Bitboard lone_blockers(Square king, Bitboard snipers, Bitboard occupied) {
    Bitboard blockers = 0;
    while (snipers != 0) {
        const Bitboard between = squares_between(king, bitboard_pop(&snipers)) & occupied;
        blockers |= bitboard_has_several(between) ? 0 : between;
    }
    return blockers;
}

#endif
