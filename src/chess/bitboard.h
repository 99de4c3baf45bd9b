// Sets of squares, one bit for each.
#ifndef KIBITZ_CHESS_BITBOARD_H
#define KIBITZ_CHESS_BITBOARD_H

#include "chess/types.h"

typedef uint64_t Bitboard;

#define ALL_SQUARES (~(Bitboard)0)
#define LIGHT_SQUARES ((Bitboard)0x55AA55AA55AA55AAU)
#define DARK_SQUARES (~LIGHT_SQUARES)

static inline Bitboard bitboard_of(Square square) {
    return (Bitboard)1 << square;
}

static inline Bitboard bitboard_file(int file) {
    return (Bitboard)0x0101010101010101U << file;
}

static inline Bitboard bitboard_rank(int rank) {
    return (Bitboard)0xFF << (rank * FILE_COUNT);
}

// The rank as `color` counts it from its own side.
static inline Bitboard bitboard_relative_rank(Color color, int rank) {
    return bitboard_rank(color == WHITE ? rank : RANK_8 - rank);
}

static inline bool bitboard_has(Bitboard squares, Square square) {
    return (squares >> square) & 1;
}

static inline bool bitboard_has_several(Bitboard squares) {
    return (squares & (squares - 1)) != 0;
}

static inline int bitboard_count(Bitboard squares) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    // Without the instruction the builtin becomes a library call, which is slower than this.
    squares -= (squares >> 1) & 0x5555555555555555U;
    squares = (squares & 0x3333333333333333U) + ((squares >> 2) & 0x3333333333333333U);
    squares = (squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (int)((squares * 0x0101010101010101U) >> 56);
#else
    return __builtin_popcountll(squares);
#endif
}

// The lowest square of a set that is not empty.
static inline Square bitboard_first(Bitboard squares) {
    return __builtin_ctzll(squares);
}

// The highest square of a set that is not empty.
static inline Square bitboard_last(Bitboard squares) {
    return H8 - __builtin_clzll(squares);
}

// Removes and returns the lowest square of a set that is not empty.
static inline Square bitboard_pop(Bitboard *squares) {
    const Square square = bitboard_first(*squares);
    *squares &= *squares - 1;
    return square;
}

// Every square moved one rank towards the opponent of `color`.
static inline Bitboard bitboard_forward(Color color, Bitboard squares) {
    return color == WHITE ? squares << FILE_COUNT : squares >> FILE_COUNT;
}

// Every square moved one file towards the h-file.
static inline Bitboard bitboard_east(Bitboard squares) {
    return (squares & ~bitboard_file(FILE_H)) << 1;
}

// Every square moved one file towards the a-file.
static inline Bitboard bitboard_west(Bitboard squares) {
    return (squares & ~bitboard_file(FILE_A)) >> 1;
}

// The squares themselves and all that lie ahead of them, as `color` advances.
static inline Bitboard bitboard_fill_forward(Color color, Bitboard squares) {
    for (int shift = FILE_COUNT; shift < SQUARE_COUNT; shift *= 2) {
        squares |= color == WHITE ? squares << shift : squares >> shift;
    }
    return squares;
}

#endif
