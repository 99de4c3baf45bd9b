// Building JSON step by step. Each function takes over what it is given, and passes a failure on
// as NULL.
#ifndef KIBITZ_RENDER_JSON_BUILD_H
#define KIBITZ_RENDER_JSON_BUILD_H

#include <jansson.h>

#include "chess/position.h"

// Moves the fields of `more` into `object`.
json_t *render_json_join(json_t *object, json_t *more);
json_t *render_json_append(json_t *array, json_t *item);

// {"move", "san"}
json_t *render_json_move(const Position *position, Move move);

#endif
