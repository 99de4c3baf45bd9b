#include "search/repetition.h"

#include <string.h>

#include "chess/zobrist.h"

enum {
    SHORTEST_CYCLE = 4,
};

void trail_init(Trail *trail, Frame *root, const Game *game) {
    trail->root_index = game->move_count;
    memcpy(trail->keys, game->keys, (size_t)game->move_count * sizeof game->keys[0]);
    root->position = game->position;
    root->reversible_plies = int_min(game->move_count, game->position.halfmove_clock);
    trail_record(trail, root);
}

bool repetition_is_draw(const Trail *trail, const Frame *frame) {
    const uint64_t *here = &trail->keys[trail->root_index + frame->ply];
    bool seen_in_game = false;
    for (int back = SHORTEST_CYCLE; back <= frame->reversible_plies; back += 2) {
        if (here[-back] == *here) {
            if (back < frame->ply || seen_in_game) {
                return true;
            }
            seen_in_game = true;
        }
    }
    return false;
}

bool repetition_is_one_move_away(const Frame *frame) {
    const Position *position = &frame->position;
    const Color us = position->side_to_move;
    const Color them = color_opponent(us);
    const int reach = int_min(frame->reversible_plies, frame->ply - 1);
    for (int back = SHORTEST_CYCLE - 1; back <= reach; back += 2) {
        const Position *earlier = &frame[-back].position;
        const Bitboard strayed = position->by_color[us] & ~earlier->by_color[us];
        if (earlier->by_color[them] != position->by_color[them] || strayed == 0 ||
            bitboard_has_several(strayed)) {
            continue;
        }
        const Square from = bitboard_first(strayed);
        const Square to = bitboard_first(earlier->by_color[us] & ~position->by_color[us]);
        const Piece piece = position->board[from];
        if ((position->key ^ zobrist_move(piece, from, to)) == earlier->key &&
            bitboard_has(attacks_of(piece, from, position_occupied(position)), to)) {
            return true;
        }
    }
    return false;
}
