// Reviews as JSON: see docs/review.md. Each function returns a new reference, or NULL if memory ran
// out.
#ifndef KIBITZ_RENDER_REVIEW_JSON_H
#define KIBITZ_RENDER_REVIEW_JSON_H

#include <jansson.h>

#include "render/pgn_json.h"
#include "review/review.h"

// The fields of render_pgn_json_game(), and the whole review.
json_t *render_review_json(const Review *review, GameSource source);

// What is known at ReviewWatcher.on_survey: the same without verdicts, and with provisional scores.
json_t *render_review_survey_json(const Review *review, GameSource source);

// One item of "moves".
json_t *render_reviewed_move_json(const Review *review, int ply);

#endif
