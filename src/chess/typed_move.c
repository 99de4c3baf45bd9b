#include "chess/typed_move.h"

#include "chess/san.h"
#include "chess/uci_move.h"

// SAN comes first, since UCI ignores case and would take the bishop's "B1c3" for a move from b1.
Move typed_move_or_pass(const Position *position, const char *text, Error *error) {
    const Move move = san_parse(position, text, error);
    return move != MOVE_NONE ? move : uci_move_parse(position, text);
}

Move typed_move_parse(const Position *position, const char *text, Error *error) {
    const Move move = typed_move_or_pass(position, text, error);
    if (move == MOVE_NULL) {
        error_set(error, "illegal_move", "a player may not pass");
        return MOVE_NONE;
    }
    return move;
}
