// What a pupil's games show: the tables, and the findings that pass the tests of coach/evidence.h.
#ifndef KIBITZ_COACH_PROFILE_H
#define KIBITZ_COACH_PROFILE_H

#include "coach/pupil.h"

// One of the "players" of docs/report.md, for a pupil with at least one game. `level` is NULL to
// go by the rating. A new reference, or NULL if memory ran out.
json_t *profile_create(const Pupil *pupil, const char *name, const Level *level);

// Keeps the array in falling order of the integer `field`. Takes over `row`.
void profile_insert_row(json_t *rows, json_t *row, const char *field);

// The tests, in a few sentences for the reader.
extern const char PROFILE_METHOD[];

#endif
