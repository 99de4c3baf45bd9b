// Moves, and lists and lines of them.
#ifndef KIBITZ_CHESS_MOVE_H
#define KIBITZ_CHESS_MOVE_H

#include "chess/types.h"

// Bits 0-5 hold the target, 6-11 the origin, 12-13 the promotion and 14-15 the kind.
// Castling is stored as the king taking its own rook, which also serves Chess960.
typedef uint16_t Move;

typedef enum MoveKind {
    MOVE_NORMAL,
    MOVE_PROMOTION,
    MOVE_EN_PASSANT,
    MOVE_CASTLING,
} MoveKind;

enum {
    MOVE_NONE = 0,
    MOVE_NULL = 65,  // a pass: "0000" in UCI, "--" in PGN
    MAX_MOVES = 256, // no position with legal material has more than 218
    MAX_LINE_LENGTH = 128,
};

// Alternatives in one position.
typedef struct MoveList {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

// Moves played one after another.
typedef struct Line {
    int length;
    Move moves[MAX_LINE_LENGTH];
} Line;

static inline Move move_make(Square from, Square to, MoveKind kind) {
    return (Move)((int)kind << 14 | from << 6 | to);
}

static inline Move move_make_promotion(Square from, Square to, PieceType type) {
    return (Move)(move_make(from, to, MOVE_PROMOTION) | (type - KNIGHT) << 12);
}

static inline Square move_from(Move move) {
    return (move >> 6) & 63;
}

// For castling this is the rook's square: see move_destination().
static inline Square move_to(Move move) {
    return move & 63;
}

static inline MoveKind move_kind(Move move) {
    return (MoveKind)(move >> 14);
}

// Meaningful only for a MOVE_PROMOTION.
static inline PieceType move_promotion(Move move) {
    return (PieceType)(KNIGHT + ((move >> 12) & 3));
}

static inline bool castling_is_kingside(Move move) {
    return move_to(move) > move_from(move);
}

static inline Square castling_king_target(Move move) {
    return square_make(castling_is_kingside(move) ? FILE_G : FILE_C, square_rank(move_from(move)));
}

static inline Square castling_rook_target(Move move) {
    return square_make(castling_is_kingside(move) ? FILE_F : FILE_D, square_rank(move_from(move)));
}

// Where the man that moves ends up; for castling, the king.
static inline Square move_destination(Move move) {
    return move_kind(move) == MOVE_CASTLING ? castling_king_target(move) : move_to(move);
}

// Where a man that the move captures stands.
static inline Square move_capture_square(Move move) {
    if (move_kind(move) == MOVE_EN_PASSANT) {
        return square_make(square_file(move_to(move)), square_rank(move_from(move)));
    }
    return move_to(move);
}

static inline bool move_list_contains(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            return true;
        }
    }
    return false;
}

#endif
