// Finds games by their tags, and by any position of their main lines.
#ifndef KIBITZ_KNOWLEDGE_DB_SEARCH_H
#define KIBITZ_KNOWLEDGE_DB_SEARCH_H

#include "knowledge/db/database.h"

// A game must meet every field that is set. For names, see name_fits_player() and, for the
// event, name_has_words().
typedef struct GameFilter {
    const char *player; // with either colour
    const char *white;
    const char *black;
    const char *event;
    const char *eco;    // "B90", "B9", "B" or "B20-B99"
    const char *result; // as in PGN
    const Position *position;
} GameFilter;

// `GameIds found = {0}` is empty.
typedef struct GameIds {
    GameId *ids; // rising
    size_t count;
    size_t capacity;
} GameIds;

// Fails with bad_filter if a field makes no sense.
bool game_filter_check(const GameFilter *filter, Error *error);

// Whether it asks for anything but a position.
bool game_filter_has_tags(const GameFilter *filter);

// Fills `found`, which must be empty. Free it even after a failure.
bool database_search(Database *database, const GameFilter *filter, GameIds *found, Error *error);

void game_ids_free(GameIds *found);

#endif
