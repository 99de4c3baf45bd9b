// The jobs of predicting a rated player's move, and of playing one.
#ifndef KIBITZ_API_HUMAN_JOBS_H
#define KIBITZ_API_HUMAN_JOBS_H

#include <jansson.h>

#include "base/buffer.h"
#include "human/rated_play.h"

// Reads "POSITION[;RATING[;MOVES]]", where the moves, in UCI or SAN, follow the position. Leaves
// `rating` alone if the line has none, and does not clamp it. `notes` may be NULL.
bool predict_job_read_line(const char *line, Game *game, int *rating, Buffer *notes, Error *error);

// Plays the turn and describes the game after it. A game that is over gets no move.
json_t *play_job_run(MoveModel *model, Analyst *analyst, const RatedTurn *turn, Error *error);

#endif
