// The moves that a rated player would choose, as text and as JSON.
#ifndef KIBITZ_RENDER_PREDICTION_H
#define KIBITZ_RENDER_PREDICTION_H

#include <jansson.h>

#include "base/buffer.h"
#include "human/move_model.h"

// NULL if memory ran out.
json_t *render_prediction_json(const Game *game, const Prediction *prediction);

// A table of the likeliest moves; of all, with `all_moves`.
void render_prediction_text(Buffer *text, const Game *game, const Prediction *prediction,
                            bool all_moves);

#endif
