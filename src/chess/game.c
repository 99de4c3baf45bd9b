#include "chess/game.h"

#include <string.h>

#include "chess/movegen.h"

void game_init(Game *game, const Position *position) {
    const Position start = *position; // it may lie inside `game`
    game->position = start;
    game->anchor = start;
    game->move_count = 0;
}

static void forget_oldest_move(Game *game) {
    position_play(&game->anchor, game->moves[0], &game->anchor);
    game->move_count--;
    memmove(game->moves, game->moves + 1, (size_t)game->move_count * sizeof game->moves[0]);
    memmove(game->keys, game->keys + 1, (size_t)game->move_count * sizeof game->keys[0]);
}

void game_play(Game *game, Move move) {
    Position next;
    position_play(&game->position, move, &next);
    if (move == MOVE_NULL) {
        game_init(game, &next);
        return;
    }
    if (next.halfmove_clock == 0) {
        game->anchor = game->position;
        game->move_count = 0;
    } else if (game->move_count == GAME_MEMORY_PLIES) {
        forget_oldest_move(game);
    }
    game->moves[game->move_count] = move;
    game->keys[game->move_count] = game->position.key;
    game->move_count++;
    game->position = next;
}

Move game_last_move(const Game *game, Position *before) {
    if (game->move_count == 0) {
        return MOVE_NONE;
    }
    *before = game->anchor;
    for (int i = 0; i < game->move_count - 1; i++) {
        position_play(before, game->moves[i], before);
    }
    return game->moves[game->move_count - 1];
}

int game_occurrences(const Game *game) {
    int count = 1;
    for (int i = game->move_count - 2; i >= 0; i -= 2) {
        count += game->keys[i] == game->position.key;
    }
    return count;
}

bool material_is_insufficient(const Position *position) {
    if ((position->by_type[PAWN] | position_straight_sliders(position)) != 0) {
        return false;
    }
    const Bitboard bishops = position->by_type[BISHOP];
    if (position->by_type[KNIGHT] != 0) {
        return !bitboard_has_several(position->by_type[KNIGHT] | bishops);
    }
    return (bishops & LIGHT_SQUARES) == 0 || (bishops & DARK_SQUARES) == 0;
}

GameStatus game_status(const Game *game) {
    const Position *position = &game->position;
    MoveList legal;
    movegen_legal(position, &legal);
    if (legal.count == 0) {
        return position->checkers != 0 ? GAME_CHECKMATE : GAME_STALEMATE;
    }
    if (material_is_insufficient(position)) {
        return GAME_INSUFFICIENT_MATERIAL;
    }
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES) {
        return GAME_FIFTY_MOVES;
    }
    return game_occurrences(game) >= 3 ? GAME_REPETITION : GAME_ONGOING;
}

const char *game_status_name(GameStatus status) {
    static const char *const NAMES[] = {
        [GAME_ONGOING] = "ongoing",         [GAME_CHECKMATE] = "checkmate",
        [GAME_STALEMATE] = "stalemate",     [GAME_INSUFFICIENT_MATERIAL] = "insufficient_material",
        [GAME_FIFTY_MOVES] = "fifty_moves", [GAME_REPETITION] = "repetition",
    };
    return NAMES[status];
}
