// Sentences about a whole game, such as its story, as JSON.
#ifndef KIBITZ_RENDER_NARRATIVE_JSON_H
#define KIBITZ_RENDER_NARRATIVE_JSON_H

#include <jansson.h>

#include "review/review.h"

// {"text", "claims"}, where each claim has the "ply" and the "fen" of its root. A new reference, or
// NULL if memory ran out.
json_t *render_narrative_json(const Review *review, const StoryClaim *told, int count);

#endif
