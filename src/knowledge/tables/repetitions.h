// A position that has stood twice is a draw if it comes again, and the winner may have to go round
// it. A small search, guided by our own tables, finds how long the mate then takes.
#ifndef KIBITZ_KNOWLEDGE_TABLES_REPETITIONS_H
#define KIBITZ_KNOWLEDGE_TABLES_REPETITIONS_H

#include "chess/game.h"
#include "knowledge/tables/lookup.h"

enum {
    MAX_REPEATED_POSITIONS = GAME_MEMORY_PLIES / 2 + 1,
};

// For one game and one thread.
typedef struct Repetitions Repetitions;

// Lists the positions that have stood twice, in room for MAX_REPEATED_POSITIONS.
int game_repeated_positions(const Game *game, Position *positions);

bool game_has_repeated(const Game *game);

// For the caller to free(). NULL if nothing has stood twice, or memory runs out.
Repetitions *repetitions_open(const TableSource *source, const Game *game);

// As lookup_entry() with METRIC_MATE, for a position that the game goes on to. It is also
// ENTRY_ILLEGAL once the search has taken too long.
Entry repetitions_entry(Repetitions *repetitions, const Position *position);

#endif
