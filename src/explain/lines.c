#include "explain/lines.h"

#include <string.h>

#include "chess/movegen.h"

Line line_slice(const Line *line, int first, int end) {
    Line slice = {0};
    for (int ply = first; ply < int_min(end, line->length); ply++) {
        slice.moves[slice.length++] = line->moves[ply];
    }
    return slice;
}

Line line_join(const Line *first, const Line *second) {
    Line joined = *first;
    for (int ply = 0; ply < second->length && joined.length < MAX_LINE_LENGTH; ply++) {
        joined.moves[joined.length++] = second->moves[ply];
    }
    return joined;
}

Line line_extend(const Line *line, Move move) {
    const Line last = line_of_move(move);
    return line_join(line, &last);
}

bool line_equals(const Line *a, const Line *b) {
    return a->length == b->length &&
           memcmp(a->moves, b->moves, (size_t)a->length * sizeof(Move)) == 0;
}

bool line_contains(const Line *line, Move move) {
    for (int ply = 0; ply < line->length; ply++) {
        if (line->moves[ply] == move) {
            return true;
        }
    }
    return false;
}

bool line_keeps_promoted_man(const Line *line) {
    Bitboard promoted = 0;
    for (int ply = 0; ply < line->length; ply++) {
        const Move move = line->moves[ply];
        if (move == MOVE_NULL) {
            continue;
        }
        const bool is_promoted =
            move_kind(move) == MOVE_PROMOTION || bitboard_has(promoted, move_from(move));
        promoted &= ~(bitboard_of(move_from(move)) | bitboard_of(move_to(move)));
        if (is_promoted) {
            promoted |= bitboard_of(move_to(move));
        }
    }
    return promoted != 0;
}

bool line_replay(const Position *start, const Line *line, Position *end) {
    *end = *start;
    for (int ply = 0; ply < line->length; ply++) {
        const Move move = line->moves[ply];
        if (move == MOVE_NULL ? end->checkers != 0 : !move_is_legal(end, move)) {
            return false;
        }
        position_play(end, move, end);
    }
    return true;
}

Game game_after(const Game *game, const Line *line) {
    Game later = *game;
    for (int ply = 0; line && ply < line->length; ply++) {
        game_play(&later, line->moves[ply]);
    }
    return later;
}
