// Positions, moves and data for tests. Bad input fails the running test.
#ifndef KIBITZ_TESTS_SUPPORT_POSITIONS_H
#define KIBITZ_TESTS_SUPPORT_POSITIONS_H

#include "base/random.h"
#include "chess/game.h"

typedef struct DataPath {
    char text[1024];
} DataPath;

Position position_from_fen(const char *fen);

// The legal move that SAN or UCI `text` names.
Move move_from_text(const Position *position, const char *text);

// The game after `moves`, which are separated by spaces, from `fen`.
Game game_from_moves(const char *fen, const char *moves);

// Any legal move, or MOVE_NONE if there is none.
Move random_legal_move(const Position *position, Random *random);

// Up to `plies` random moves from the usual start or from a random Chess960 one. It stops early
// only at checkmate or stalemate.
Game random_game(Random *random, int plies, bool chess960);

// The path of `relative` under $KIBITZ_DATA. Skips the running test, and says so, if it is absent.
DataPath data_path_or_skip(const char *relative);

#endif
