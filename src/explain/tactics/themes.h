// Lichess's puzzle themes, read off claims.
#ifndef KIBITZ_EXPLAIN_TACTICS_THEMES_H
#define KIBITZ_EXPLAIN_TACTICS_THEMES_H

#include "explain/claim.h"

enum {
    THEMES_CAPACITY = 48,
};

// In alphabetical order, each once. The names are literals.
typedef struct Themes {
    const char *names[THEMES_CAPACITY];
    int count;
} Themes;

// Adds those that the claim stands for. Some of Lichess's themes are narrower than the motif, so
// there may be none: a pin to the queen is not its `pin`.
void themes_add(Themes *themes, const Claim *claim, const Position *root);

#endif
