// A move as far as words describe it: "takes", "the knight to f3", "takes the bishop".
#ifndef KIBITZ_EXPLAIN_ASK_MOVE_PATTERN_H
#define KIBITZ_EXPLAIN_ASK_MOVE_PATTERN_H

#include "chess/san.h"

typedef struct MovePattern {
    PieceType mover;     // or NO_PIECE_TYPE for any, here and in the next
    PieceType victim;    // implies `captures`
    PieceType promotion; // NO_PIECE_TYPE for a queen, should the move promote
    Bitboard origins;
    Bitboard targets; // where the man ends up; for castling, the king
    bool captures;
    bool checks;
    bool castles;
} MovePattern;

// The pattern that every move fits, to be narrowed.
MovePattern move_pattern_any(void);

MovePattern move_pattern_of_san(const SanMove *san);

// The legal moves that fit, those that win most by exchange first.
void move_pattern_match(const MovePattern *pattern, const Position *position, MoveList *moves);

// The moves that put a piece of that type where it and an enemy one attack each other, at no loss.
void move_pattern_offers(PieceType type, const Position *position, MoveList *moves);

// Why no legal move fits (illegal_move).
void move_pattern_explain(const MovePattern *pattern, const Position *position, Error *error);

#endif
