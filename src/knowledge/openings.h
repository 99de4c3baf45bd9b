// Opening names and known theory, looked up by position, so that transpositions work.
#ifndef KIBITZ_KNOWLEDGE_OPENINGS_H
#define KIBITZ_KNOWLEDGE_OPENINGS_H

#include <stddef.h>

#include "base/error.h"
#include "chess/game.h"

// The strings belong to the table.
typedef struct Opening {
    const char *eco;  // "B90"; NULL if no opening is known
    const char *name; // "Sicilian: Najdorf"
} Opening;

typedef struct OpeningEntry {
    uint64_t key;
    uint32_t text;  // where in `texts` its code begins; its name follows the terminator
    bool inherited; // it lies on the way to a named position, and bears the last name before it
} OpeningEntry;

// Never changed once made, so threads may share it.
typedef struct Openings {
    const OpeningEntry *entries; // by rising key
    size_t count;
    const char *texts; // begins with the empty string, for positions without a name
    size_t text_size;
} Openings;

// Made at build time from the eco.pgn of pgn-extract.
extern const Openings BUILTIN_OPENINGS;

// Reads files like eco.pgn (ending in .pgn), Lichess's TSV files, or folders that hold its a.tsv to
// e.tsv. Where two name one position, the first counts. Free the result with openings_free().
Openings *openings_load(const char *const *paths, int path_count, Error *error);

// Accepts NULL.
void openings_free(Openings *openings);

// NULL if the position is not known theory.
const OpeningEntry *openings_find(const Openings *openings, uint64_t key);

Opening openings_name(const Openings *openings, const OpeningEntry *entry);

// The opening of the position, or else of the latest one that the game remembers.
Opening openings_of_game(const Openings *openings, const Game *game);

#endif
