// The squares that men attack, and the lines between squares.
#ifndef KIBITZ_CHESS_ATTACKS_H
#define KIBITZ_CHESS_ATTACKS_H

#include "chess/bitboard.h"

// PEXT is microcode on AMD's processors before Zen 3, and far slower there than a multiplication.
// Every file must agree on the method, so only a build that is native throughout may use it.
#if defined(KIBITZ_NATIVE) && defined(__BMI2__) && !defined(__bdver4__) && !defined(__znver1__) && \
    !defined(__znver2__)
#define SLIDERS_USE_PEXT
#endif

// Finds a slider's attacks by hashing the men that could block it.
typedef struct SliderIndex {
    Bitboard blockers;
    uint64_t multiplier;
    const Bitboard *attacks;
    unsigned shift;
} SliderIndex;

typedef struct AttackTables {
    SliderIndex bishop[SQUARE_COUNT];
    SliderIndex rook[SQUARE_COUNT];
    Bitboard pawn[COLOR_COUNT][SQUARE_COUNT];
    Bitboard knight[SQUARE_COUNT];
    Bitboard king[SQUARE_COUNT];
    Bitboard bishop_rays[SQUARE_COUNT];
    Bitboard rook_rays[SQUARE_COUNT];
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT];
    Bitboard line[SQUARE_COUNT][SQUARE_COUNT];
} AttackTables;

// Filled before main() and constant from then on. Read it through the functions below.
extern AttackTables attack_tables; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static inline uint64_t slider_slot(const SliderIndex *index, Bitboard occupied) {
#ifdef SLIDERS_USE_PEXT
    return __builtin_ia32_pext_di(occupied, index->blockers);
#else
    return ((occupied & index->blockers) * index->multiplier) >> index->shift;
#endif
}

static inline Bitboard attacks_pawn(Color color, Square square) {
    return attack_tables.pawn[color][square];
}

// Every square that one of `pawns` attacks.
static inline Bitboard attacks_pawns(Color color, Bitboard pawns) {
    return bitboard_forward(color, bitboard_east(pawns) | bitboard_west(pawns));
}

static inline Bitboard attacks_knight(Square square) {
    return attack_tables.knight[square];
}

static inline Bitboard attacks_king(Square square) {
    return attack_tables.king[square];
}

static inline Bitboard attacks_bishop(Square square, Bitboard occupied) {
    const SliderIndex *index = &attack_tables.bishop[square];
    return index->attacks[slider_slot(index, occupied)];
}

static inline Bitboard attacks_rook(Square square, Bitboard occupied) {
    const SliderIndex *index = &attack_tables.rook[square];
    return index->attacks[slider_slot(index, occupied)];
}

static inline Bitboard attacks_queen(Square square, Bitboard occupied) {
    return attacks_bishop(square, occupied) | attacks_rook(square, occupied);
}

// A bishop's and a rook's attacks on an empty board.
static inline Bitboard bishop_rays(Square square) {
    return attack_tables.bishop_rays[square];
}

static inline Bitboard rook_rays(Square square) {
    return attack_tables.rook_rays[square];
}

static inline Bitboard attacks_of(Piece piece, Square square, Bitboard occupied) {
    switch (piece_type(piece)) {
    case PAWN:
        return attacks_pawn(piece_color(piece), square);
    case KNIGHT:
        return attacks_knight(square);
    case BISHOP:
        return attacks_bishop(square, occupied);
    case ROOK:
        return attacks_rook(square, occupied);
    case QUEEN:
        return attacks_queen(square, occupied);
    case KING:
        return attacks_king(square);
    default:
        return 0;
    }
}

// The squares strictly between two that share a rank, file or diagonal; otherwise none.
static inline Bitboard squares_between(Square a, Square b) {
    return attack_tables.between[a][b];
}

// The whole rank, file or diagonal through two different squares, edge to edge; otherwise none.
static inline Bitboard line_through(Square a, Square b) {
    return attack_tables.line[a][b];
}

#endif
