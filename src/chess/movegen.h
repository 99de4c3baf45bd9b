// Legal moves.
#ifndef KIBITZ_CHESS_MOVEGEN_H
#define KIBITZ_CHESS_MOVEGEN_H

#include "chess/position.h"

// Each of these replaces the contents of `list`. The noisy moves are the captures and the
// promotions to a queen; the quiet moves are all the others.
void movegen_legal(const Position *position, MoveList *list);
void movegen_noisy(const Position *position, MoveList *list);
void movegen_quiet(const Position *position, MoveList *list);

// Whether movegen_legal() would list `move`, which may be any 16 bits.
bool move_is_legal(const Position *position, Move move);

// Whether movegen_noisy() would list this legal move.
static inline bool move_is_noisy(const Position *position, Move move) {
    return position_captured_type(position, move) != NO_PIECE_TYPE ||
           (move_kind(move) == MOVE_PROMOTION && move_promotion(move) == QUEEN);
}

// The number of legal lines of `depth` plies.
uint64_t perft(const Position *position, int depth);

#endif
