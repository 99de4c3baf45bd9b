// A file of games. Threads may share an open database, and other programs may read it or add to
// it meanwhile. docs/database.md describes the format.
#ifndef KIBITZ_KNOWLEDGE_DB_DATABASE_H
#define KIBITZ_KNOWLEDGE_DB_DATABASE_H

#include "base/error.h"
#include "chess/pgn_game.h"

enum {
    DATABASE_VERSION = 1,
    GAME_TAG_SIZE = 128,
};

typedef struct Database Database;

typedef enum DatabaseAccess {
    DATABASE_READ,
    DATABASE_WRITE, // makes the file if there is none
} DatabaseAccess;

// Games are numbered from 1 in the order of import, and keep their numbers.
typedef int64_t GameId;

// Tags that are missing are empty, and those that are too long are cut.
typedef struct GameSummary {
    GameId id;
    char players[COLOR_COUNT][GAME_TAG_SIZE];
    int ratings[COLOR_COUNT]; // 0 if unknown
    char event[GAME_TAG_SIZE];
    char date[GAME_TAG_SIZE];
    char eco[GAME_TAG_SIZE];
    PgnResult result;
    int plies;
} GameSummary;

// NULL on failure, which leaves the file as it was: no_database, bad_database, newer_database,
// no_sqlite or io_error.
Database *database_open(const char *path, DatabaseAccess access, Error *error);

// Removes the file if database_open() made it and it holds no game. Only database_close() may
// follow.
void database_discard_if_unused(Database *database);

// Accepts NULL.
void database_close(Database *database);

// Games are only ever added, so the count also tells whether a look-up's answer may have changed.
bool database_count(Database *database, int64_t *games, Error *error);

// The number of the stored copy of this game, or 0.
bool database_find_copy(Database *database, const PgnGame *game, GameId *id, Error *error);

// Both fail with no_such_game for an unknown number.
bool database_summary(Database *database, GameId id, GameSummary *summary, Error *error);
// Appends the game as pgn_write() wrote it.
bool database_pgn(Database *database, GameId id, Buffer *pgn, Error *error);

#endif
