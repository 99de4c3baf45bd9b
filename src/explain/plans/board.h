// What a coach sees at a glance, beyond the words that eval/features.h defines.
#ifndef KIBITZ_EXPLAIN_PLANS_BOARD_H
#define KIBITZ_EXPLAIN_PLANS_BOARD_H

#include "eval/features.h"

#define QUEENSIDE_FILES ((Bitboard)0x0707070707070707U) // a to c
#define KINGSIDE_FILES ((Bitboard)0xE0E0E0E0E0E0E0E0U)  // f to h
#define QUEENS_HALF ((Bitboard)0x0F0F0F0F0F0F0F0FU)     // a to d, for counting majorities
#define WIDE_CENTRE ((Bitboard)0x00003C3C3C3C0000U)     // c3 to f6
#define LONG_DIAGONALS ((Bitboard)0x8142241818244281U)

typedef struct LinePin {
    Square pinned;
    Square behind;
} LinePin;

static inline Bitboard board_reach(const Position *position, Square square) {
    return attacks_of(position->board[square], square, position_occupied(position));
}

// The men of `color` that attack or defend `square`, pinned or not.
static inline Bitboard board_attackers(const Position *position, Square square, Color color) {
    return position_attackers(position, square, position_occupied(position)) &
           position->by_color[color];
}

static inline Bitboard board_pawn_guard(const Position *position, Color color) {
    return attacks_pawns(color, position_pieces(position, color, PAWN));
}

static inline int board_points(const Position *position, Square square) {
    return piece_type_points(piece_type(position->board[square]));
}

static inline Bitboard board_file_of(Square square) {
    return bitboard_file(square_file(square));
}

// King steps to the nearest of the four centre squares.
int board_centre_distance(Square square);

// The squares that the piece attacks, less those that its own men hold or an enemy pawn guards.
int board_scope(const Position *position, Square square);

// The cheapest man that wins material by capturing on `square`, were it that side's move, or
// NO_SQUARE. Only the exchange on that square is counted.
Square board_winning_attacker(const Position *position, Square square);

// The dearest of some men, which must not be none.
Square board_dearest(const Position *position, Bitboard men);

// Whether the man on `slider` pins a piece that cannot take it to the king, or to a dearer queen.
bool board_pin_by(const Position *position, Square slider, LinePin *pin);

// The passed pawns of `color`, unless all are still on its first three ranks in a middlegame.
Bitboard board_telling_passers(const Position *position, Color color);

// The wing on which the king of `color` stands, on its first two ranks; none if it does not.
Bitboard board_king_wing(const Position *position, Color color);

// The pieces of `color` that attack a square next to the enemy king.
Bitboard board_king_attackers(const Position *position, Color color);

#endif
