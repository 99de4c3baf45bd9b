// For the files of this folder: holds a new game against those that are stored. Call these within a
// transaction, which is where a failure shows.
#ifndef KIBITZ_KNOWLEDGE_DB_STORED_GAMES_H
#define KIBITZ_KNOWLEDGE_DB_STORED_GAMES_H

#include "knowledge/db/identity.h"
#include "knowledge/db/transaction.h"

// The number of the stored copy of this game, or 0.
// If another game has its identity, `keys` gets the one to store it under.
GameId stored_games_find_copy(Sql *sql, const PgnGame *game, GameKeys *keys);

// The game's PGN, which lasts until the next call.
const char *stored_games_text(Sql *sql, GameId id);

// Reads text that pgn_write() wrote for the game with this number. Free `game` either way.
bool stored_games_read(Sql *sql, GameId id, const char *pgn, PgnGame *game);

#endif
