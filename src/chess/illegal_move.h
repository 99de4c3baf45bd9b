// Why a move cannot be played, in a player's words. Each function fills `error` (illegal_move).
#ifndef KIBITZ_CHESS_ILLEGAL_MOVE_H
#define KIBITZ_CHESS_ILLEGAL_MOVE_H

#include "chess/san.h"

// For an ordinary move, of a known type of man, that matches no legal move.
void illegal_move_explain(const Position *position, const SanMove *san, Error *error);

void illegal_castling_explain(const Position *position, bool kingside, Error *error);

// The move that castling on that wing would be, legal or not; MOVE_NONE without the right.
Move castling_move(const Position *position, bool kingside);

#endif
