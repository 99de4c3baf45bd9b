#include "knowledge/openings.h"

#include <string.h>

static int compare_key(const void *wanted, const void *entry) {
    const uint64_t a = *(const uint64_t *)wanted;
    const uint64_t b = ((const OpeningEntry *)entry)->key;
    return (a > b) - (a < b);
}

const OpeningEntry *openings_find(const Openings *openings, uint64_t key) {
    return bsearch(&key, openings->entries, openings->count, sizeof(OpeningEntry), compare_key);
}

Opening openings_name(const Openings *openings, const OpeningEntry *entry) {
    if (!entry || entry->text == 0) {
        return (Opening){0};
    }
    const char *eco = openings->texts + entry->text;
    return (Opening){eco, eco + strlen(eco) + 1};
}

Opening openings_of_game(const Openings *openings, const Game *game) {
    const OpeningEntry *entry = openings_find(openings, game->position.key);
    for (int i = game->move_count - 1; i >= 0 && !entry; i--) {
        entry = openings_find(openings, game->keys[i]);
    }
    return openings_name(openings, entry);
}
