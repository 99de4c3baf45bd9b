// Building JSON step by step. Each function takes over what it is given, and passes a failure on
// as NULL.
#ifndef KIBITZ_RENDER_JSON_BUILD_H
#define KIBITZ_RENDER_JSON_BUILD_H

#include <jansson.h>

#include "base/buffer.h"
#include "chess/position.h"

// Moves the fields of `more` into `object`.
json_t *render_json_join(json_t *object, json_t *more);
json_t *render_json_append(json_t *array, json_t *item);
json_t *render_json_set(json_t *object, const char *name, json_t *value);

// The buffer's text as a string.
json_t *render_json_take_text(Buffer *text);

static inline const char *render_json_side(Color side) {
    return side == WHITE ? "white" : "black";
}

// {"move", "san"}
json_t *render_json_move(const Position *position, Move move);

#endif
