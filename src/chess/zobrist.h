// The random numbers from which position keys are made. They are never stored in a file.
#ifndef KIBITZ_CHESS_ZOBRIST_H
#define KIBITZ_CHESS_ZOBRIST_H

#include "chess/types.h"

typedef struct ZobristKeys {
    uint64_t piece[PIECE_COUNT + 1][SQUARE_COUNT]; // zero for NO_PIECE
    uint64_t castling_rook[SQUARE_COUNT];
    uint64_t en_passant[FILE_COUNT];
    uint64_t black_to_move;
} ZobristKeys;

// Filled before main() and constant from then on.
extern ZobristKeys zobrist_keys; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// What moving a man to an empty square does to the key, change of turn included.
static inline uint64_t zobrist_move(Piece piece, Square from, Square to) {
    return zobrist_keys.piece[piece][from] ^ zobrist_keys.piece[piece][to] ^
           zobrist_keys.black_to_move;
}

#endif
