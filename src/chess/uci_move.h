// Moves as the UCI protocol writes them: "e2e4", "e7e8q", and "0000" for no move.
#ifndef KIBITZ_CHESS_UCI_MOVE_H
#define KIBITZ_CHESS_UCI_MOVE_H

#include "chess/position.h"

typedef struct UciMoveText {
    char text[6];
} UciMoveText;

// Castling is the king's two-square step, unless `chess960` is set or the men do not stand as in
// standard chess: then it is the king taking its rook.
UciMoveText uci_move_format(Move move, bool chess960);

// The legal move that `text` names, or MOVE_NONE. Castling is read in either form.
Move uci_move_parse(const Position *position, const char *text);

#endif
