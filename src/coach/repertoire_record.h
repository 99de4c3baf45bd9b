// How one player's games ran against a repertoire. It needs no search.
#ifndef KIBITZ_COACH_REPERTOIRE_RECORD_H
#define KIBITZ_COACH_REPERTOIRE_RECORD_H

#include <jansson.h>

#include "knowledge/repertoire.h"

// Adds a game to the "repertoire" object of docs/books.md, which is made if `*record` is NULL.
// `number` is the game's among the inputs. False if memory ran out.
bool repertoire_record_add(json_t **record, const Repertoire *repertoire, const PgnGame *game,
                           int64_t number, Color side);

#endif
