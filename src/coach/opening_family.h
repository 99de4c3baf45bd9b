// The name under which a report counts an opening.
#ifndef KIBITZ_COACH_OPENING_FAMILY_H
#define KIBITZ_COACH_OPENING_FAMILY_H

#include <jansson.h>

#include "knowledge/openings.h"

// "Sicilian: Najdorf" and "Sicilian defence" are both "Sicilian". "Bird's opening" stays whole.
// A new string, or JSON's null for a game without a name.
json_t *opening_family(Opening opening);

#endif
