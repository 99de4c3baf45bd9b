#include "explain/last_capture.h"

LastCapture last_capture_by(const Position *before, Move move) {
    if (move == MOVE_NONE || !position_is_capture(before, move)) {
        return (LastCapture){.is_known = move != MOVE_NONE, .square = NO_SQUARE};
    }
    return (LastCapture){.is_known = true,
                         .square = move_to(move),
                         .points = piece_type_points(position_captured_type(before, move))};
}

LastCapture last_capture_in(const Game *game, const Line *after) {
    Position before;
    if (!after || after->length == 0) {
        const Move last = game_last_move(game, &before);
        return last_capture_by(&before, last);
    }
    const Line earlier = line_slice(after, 0, after->length - 1);
    line_replay(&game->position, &earlier, &before);
    return last_capture_by(&before, after->moves[earlier.length]);
}
