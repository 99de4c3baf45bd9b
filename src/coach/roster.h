// Who is who. Names match without regard to case, accents or spacing, "Berg, Anna" is
// "Anna Berg", and a player may have any number of aliases. `Roster roster = {0}` is empty and
// ready for use.
#ifndef KIBITZ_COACH_ROSTER_H
#define KIBITZ_COACH_ROSTER_H

#include <jansson.h>

#include "base/error.h"

enum {
    ROSTER_NOBODY = -1,
};

typedef struct Roster {
    json_t *names;   // by player, as first written
    json_t *players; // from the plain form of each name and alias
} Roster;

void roster_free(Roster *roster);

// Players are numbered from 0.
int roster_count(const Roster *roster);
const char *roster_name(const Roster *roster, int player);

// `name` may be NULL.
int roster_find(const Roster *roster, const char *name);

// Finds the player or adds a new one. ROSTER_NOBODY for what names nobody, such as "?" or "NN".
int roster_add(Roster *roster, const char *name);

// Adds the player if need be. The error is bad_alias, if the alias is already someone else's.
bool roster_add_alias(Roster *roster, const char *name, const char *alias, Error *error);

// Reads a table with a row for each player: the name, and then the aliases.
bool roster_load(Roster *roster, const char *path, Error *error);

#endif
