// One move as a user gives it in a flag, a field or a table: in SAN or UCI.
#ifndef KIBITZ_CHESS_TYPED_MOVE_H
#define KIBITZ_CHESS_TYPED_MOVE_H

#include "base/error.h"
#include "chess/position.h"

// A legal move, or MOVE_NONE with one of san_parse()'s errors. A pass is an illegal_move.
Move typed_move_parse(const Position *position, const char *text, Error *error);

// The same for a move of a recorded game, which may be MOVE_NULL.
Move typed_move_or_pass(const Position *position, const char *text, Error *error);

#endif
