// A position with as much of its past as the rules care about. A plain value, like Position.
#ifndef KIBITZ_CHESS_GAME_H
#define KIBITZ_CHESS_GAME_H

#include "chess/position.h"

enum {
    FIFTY_MOVE_PLIES = 100,
    // After 75 moves without progress a game is over unclaimed, so nothing older can repeat.
    GAME_MEMORY_PLIES = 152,
};

typedef enum GameStatus {
    GAME_ONGOING,
    GAME_CHECKMATE,
    GAME_STALEMATE,
    GAME_INSUFFICIENT_MATERIAL,
    GAME_FIFTY_MOVES,
    GAME_REPETITION, // threefold
} GameStatus;

// Playing `moves` from `anchor` gives `position`. They reach back to the last capture or pawn move,
// which is included, and never hold a null move.
typedef struct Game {
    Position position;
    Position anchor;
    int move_count;
    Move moves[GAME_MEMORY_PLIES];
    uint64_t keys[GAME_MEMORY_PLIES]; // of the position before each move
} Game;

// A game that begins at `position`, with no past.
void game_init(Game *game, const Position *position);

// Plays a legal move, or MOVE_NULL when not in check, which forgets the past.
void game_play(Game *game, Move move);

// The move that led here and the position before it; MOVE_NONE if that is not known.
Move game_last_move(const Game *game, Position *before);

// How often the position has stood on the board, this time included.
int game_occurrences(const Game *game);

// Draws that a player may claim count as ended. Checkmate comes before them.
GameStatus game_status(const Game *game);

// "ongoing", "checkmate" and so on, as in JSON.
const char *game_status_name(GameStatus status);

// Whether the material alone rules out mate: one knight, or bishops that share a colour.
bool material_is_insufficient(const Position *position);

#endif
