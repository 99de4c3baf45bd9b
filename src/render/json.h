// The pieces that all of kibitz's JSON shares. Each function returns a new reference, or NULL if
// memory ran out; jansson's setters accept NULL and fail in turn.
#ifndef KIBITZ_RENDER_JSON_H
#define KIBITZ_RENDER_JSON_H

#include <jansson.h>

#include "base/buffer.h"
#include "base/error.h"
#include "eval/score.h"

enum {
    RENDER_JSON_SCHEMA = 1,
};

// {"schema": 1}, with which every top-level object begins.
json_t *render_json_result(void);

// A string from any bytes. Unlike json_string(), it mends invalid UTF-8 rather than failing.
json_t *render_json_text(const char *text);

// {"code", "message"}, and "line", "move" and "token" where the error has them.
json_t *render_json_error(const Error *error);

// {"schema": 1, "error": {...}}
json_t *render_json_refusal(const Error *error);

// {"cp": 34} or {"mate": -3}. The caller turns scores and chances to White's side first.
json_t *render_json_score(Score score);

// [win, draw, loss]
json_t *render_json_wdl(Wdl wdl);

// Appends `value` as one line with its newline, every control character escaped. If `value` is
// NULL the buffer is marked as failed.
void render_json_line(Buffer *buffer, const json_t *value);

#endif
