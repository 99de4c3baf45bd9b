// What has been played before, by a database of games or by a book, in one shape for both.
#ifndef KIBITZ_KNOWLEDGE_KNOWN_PLAY_H
#define KIBITZ_KNOWLEDGE_KNOWN_PLAY_H

#include "knowledge/book.h"
#include "knowledge/db/explorer.h"

typedef enum KnownSource {
    KNOWN_FROM_DATABASE,
    KNOWN_FROM_BOOK,
    KNOWN_SOURCE_COUNT,
} KnownSource;

// Either may be NULL. Threads may share both.
typedef struct KnownPlay {
    Database *database;
    Book *book;
} KnownPlay;

typedef struct KnownMove {
    Move move;
    int weight;    // its games, or its weight in the book; never 0
    Tally results; // from a database only
} KnownMove;

typedef struct KnownMoves {
    int count;
    int total_weight;
    KnownMove moves[MAX_MOVES]; // heaviest first
} KnownMoves;

// The last position of a game in which a source still had moves.
typedef struct KnownFrontier {
    int ply; // of the move played there, from 0; -1 if there is no such position
    KnownMoves moves;
} KnownFrontier;

// Accepts NULL, which has neither.
bool known_play_has(const KnownPlay *known, KnownSource source);

// Changes when a look-up's answer may have, as after an import. Accepts NULL.
int64_t known_play_edition(const KnownPlay *known);

// "database" or "book", as in JSON.
const char *known_source_name(KnownSource source);

// A source that is missing knows no moves.
bool known_play_moves(const KnownPlay *known, KnownSource source, const Game *game,
                      KnownMoves *moves, Error *error);

// Follows the main line, across short gaps that end in a transposition. A database's own copy of
// the game does not count.
bool known_play_frontier(const KnownPlay *known, KnownSource source, const PgnGame *game,
                         KnownFrontier *frontier, Error *error);

// NULL if it is not among them.
const KnownMove *known_moves_find(const KnownMoves *moves, Move move);

#endif
