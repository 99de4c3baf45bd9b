// Static exchange evaluation: what a move wins once both sides have finished capturing on its
// square, cheapest man first, each free to stop. It sees x-rays and pins to the king, and nothing
// that happens on other squares.
#ifndef KIBITZ_CHESS_EXCHANGE_H
#define KIBITZ_CHESS_EXCHANGE_H

#include "chess/position.h"

enum {
    EXCHANGE_PAWN = 100,
};

static inline int exchange_piece_value(PieceType type) {
    return EXCHANGE_PAWN * piece_type_points(type);
}

// Whether the legal move wins at least `threshold`, which may be negative.
bool exchange_at_least(const Position *position, Move move, int threshold);

// What the legal move wins: a multiple of EXCHANGE_PAWN.
int exchange_value(const Position *position, Move move);

#endif
