// The jobs that read a game database or a book, as the command line and the server both do them.
// Each gives a new reference to the object of docs/database.md or docs/books.md, or NULL.
#ifndef KIBITZ_API_DATABASE_JOB_H
#define KIBITZ_API_DATABASE_JOB_H

#include <jansson.h>

#include "knowledge/book.h"
#include "knowledge/db/explorer.h"
#include "knowledge/db/search.h"

enum {
    EXPLORER_DEFAULT_SAMPLES = 2,
};

json_t *explorer_job(Database *database, const Game *game, const ExplorerQuery *query,
                     Error *error);

// One game in brief, with "schema".
json_t *game_summary_job(Database *database, GameId id, Error *error);

// The same with its "pgn".
json_t *stored_game_job(Database *database, GameId id, Error *error);

// {"total", "games"}: at most `limit` of the games found, after the first `offset`.
json_t *game_search_job(Database *database, const GameFilter *filter, size_t offset, size_t limit,
                        Error *error);

json_t *book_moves_job(const Book *book, const Game *game, Error *error);

#endif
