// Colours, men and squares.
#ifndef KIBITZ_CHESS_TYPES_H
#define KIBITZ_CHESS_TYPES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/numbers.h"

typedef enum Color {
    WHITE,
    BLACK,
} Color;

typedef enum PieceType {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING,
    NO_PIECE_TYPE,
} PieceType;

// A man of one colour: see piece_make(). The type of NO_PIECE is NO_PIECE_TYPE.
typedef uint8_t Piece;

// a1 is 0, b1 is 1 and h8 is 63. Files and ranks count from 0.
typedef int Square;

enum {
    COLOR_COUNT = 2,
    PIECE_TYPE_COUNT = 6,
    PIECE_COUNT = 12,
    NO_PIECE = 12,
    FILE_COUNT = 8,
    RANK_COUNT = 8,
    SQUARE_COUNT = 64,
    NO_SQUARE = 64,
};

// clang-format off
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };
enum { RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 };
enum {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
};
// clang-format on

static inline Color color_opponent(Color color) {
    return (Color)(color ^ 1);
}

static inline const char *color_name(Color color) {
    return color == WHITE ? "White" : "Black";
}

static inline Piece piece_make(Color color, PieceType type) {
    return (Piece)(type * 2 + color);
}

static inline PieceType piece_type(Piece piece) {
    return (PieceType)(piece >> 1);
}

static inline Color piece_color(Piece piece) {
    return (Color)(piece & 1);
}

// The FEN letter, or '.' for NO_PIECE.
static inline char piece_letter(Piece piece) {
    return "PpNnBbRrQqKk."[piece];
}

// The value that players count with: 1, 3, 3, 5, 9. The king and NO_PIECE_TYPE count 0.
static inline int piece_type_points(PieceType type) {
    static const int POINTS[] = {1, 3, 3, 5, 9, 0, 0};
    return POINTS[type];
}

static inline Square square_make(int file, int rank) {
    return rank * FILE_COUNT + file;
}

static inline int square_file(Square square) {
    return square & 7;
}

static inline int square_rank(Square square) {
    return square >> 3;
}

// The square as `color` sees it from its own side: ranks are flipped for Black.
static inline Square square_relative(Color color, Square square) {
    return color == WHITE ? square : square ^ A8;
}

static inline int square_relative_rank(Color color, Square square) {
    return square_rank(square_relative(color, square));
}

// The number of king steps between two squares.
static inline int square_distance(Square a, Square b) {
    return int_max(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)));
}

// What a step forward adds to the square of a pawn.
static inline int pawn_step(Color color) {
    return color == WHITE ? FILE_COUNT : -FILE_COUNT;
}

// "a1" to "h8".
const char *square_name(Square square);

// The square that the first two characters of `text` name, or NO_SQUARE.
Square square_parse(const char *text);

#endif
