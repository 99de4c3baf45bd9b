// A legal position. It is a plain value: copy it to keep it, and play moves into a new one.
#ifndef KIBITZ_CHESS_POSITION_H
#define KIBITZ_CHESS_POSITION_H

#include "chess/attacks.h"
#include "chess/move.h"

// A position as someone described it, not yet checked.
typedef struct Setup {
    Piece board[SQUARE_COUNT];
    Color side_to_move;
    Bitboard castling_rooks; // the rooks that may still castle
    Square en_passant;       // or NO_SQUARE
    int halfmove_clock;
    int fullmove_number;
} Setup;

// Read the fields freely; only this module writes them.
typedef struct Position {
    Piece board[SQUARE_COUNT];
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard by_color[COLOR_COUNT];
    Bitboard castling_rooks;          // the rooks that may still castle
    Bitboard checkers;                // the men that check the side to move
    Bitboard pinned;                  // the men of the side to move that are pinned to their king
    uint64_t key;                     // equal for positions that count as repetitions of each other
    uint64_t pawn_key;                // of the pawns alone
    uint64_t piece_keys[COLOR_COUNT]; // of each side's other men
    Color side_to_move;
    Square en_passant; // NO_SQUARE unless the capture is legal
    int halfmove_clock;
    int fullmove_number;
} Position;

enum {
    CHESS960_START_COUNT = 960,
    STANDARD_START_NUMBER = 518,
};

// Builds the position. The setup must have one king a side, and each castling rook on the back rank
// with its king; input from outside must be validated first. An en passant square is dropped if no
// capture there is legal.
void position_init(Position *position, const Setup *setup);

void position_to_setup(const Position *position, Setup *setup);

// The usual starting position.
void position_init_start(Position *position);

// The Chess960 starting position with this Scharnagl number, from 0 to 959.
void position_init_chess960(Position *position, int number);

// Plays a legal move, or MOVE_NULL when not in check. `next` may be `position` itself.
void position_play(const Position *position, Move move, Position *next);

// The key after a legal move, cheaply, for prefetching: wrong if special rules come into it.
uint64_t position_guess_key_after(const Position *position, Move move);

// Whether some castling right has its king off the e-file or its rook out of the corner.
bool position_needs_chess960(const Position *position);

// The men of either colour that alone stand between the king of `color` and an enemy slider.
Bitboard position_king_blockers(const Position *position, Color color);

// Every square that `color` attacks, with sliders stopped by `occupied`.
Bitboard position_attacks_by(const Position *position, Color color, Bitboard occupied);

// For a legal move, which it plays to find out.
bool move_gives_check(const Position *position, Move move);

// The material of `color` in players' points: see piece_type_points().
int position_material_points(const Position *position, Color color);

// Whether the pawn on `from` leaves its king safe by taking en passant on `target`.
bool position_en_passant_is_safe(const Position *position, Square from, Square target);

static inline Bitboard position_occupied(const Position *position) {
    return position->by_color[WHITE] | position->by_color[BLACK];
}

// Of both colours, kings included.
static inline int position_men_count(const Position *position) {
    return bitboard_count(position_occupied(position));
}

static inline Bitboard position_pieces(const Position *position, Color color, PieceType type) {
    return position->by_color[color] & position->by_type[type];
}

static inline Square position_king(const Position *position, Color color) {
    return bitboard_first(position_pieces(position, color, KING));
}

static inline Bitboard position_diagonal_sliders(const Position *position) {
    return position->by_type[BISHOP] | position->by_type[QUEEN];
}

static inline Bitboard position_straight_sliders(const Position *position) {
    return position->by_type[ROOK] | position->by_type[QUEEN];
}

// The knights, bishops, rooks and queens of `color`.
static inline Bitboard position_officers(const Position *position, Color color) {
    return position->by_color[color] & ~(position->by_type[PAWN] | position->by_type[KING]);
}

// The men of both colours that attack `square`, pinned or not, with sliders stopped by `occupied`.
static inline Bitboard position_attackers(const Position *position, Square square,
                                          Bitboard occupied) {
    return (attacks_pawn(BLACK, square) & position_pieces(position, WHITE, PAWN)) |
           (attacks_pawn(WHITE, square) & position_pieces(position, BLACK, PAWN)) |
           (attacks_knight(square) & position->by_type[KNIGHT]) |
           (attacks_bishop(square, occupied) & position_diagonal_sliders(position)) |
           (attacks_rook(square, occupied) & position_straight_sliders(position)) |
           (attacks_king(square) & position->by_type[KING]);
}

// What a legal move captures, or NO_PIECE_TYPE. Not for MOVE_NULL.
static inline PieceType position_captured_type(const Position *position, Move move) {
    switch (move_kind(move)) {
    case MOVE_EN_PASSANT:
        return PAWN;
    case MOVE_CASTLING:
        return NO_PIECE_TYPE;
    default:
        return piece_type(position->board[move_to(move)]);
    }
}

static inline bool position_is_capture(const Position *position, Move move) {
    return move != MOVE_NULL && position_captured_type(position, move) != NO_PIECE_TYPE;
}

#endif
