// What a player of a given rating would play (docs/human-model.md). A prediction depends only on
// the game and the rating. One thread at a time may use a model.
#ifndef KIBITZ_HUMAN_MOVE_MODEL_H
#define KIBITZ_HUMAN_MOVE_MODEL_H

#include "base/error.h"
#include "base/random.h"
#include "chess/game.h"
#include "human/rating.h"

typedef struct MoveModel MoveModel;

typedef struct PredictedMove {
    Move move;
    double probability;
    double risk; // that the move, when it is played, is a mistake or a blunder
} PredictedMove;

// A plain value.
typedef struct Prediction {
    int rating;                     // as used, after clamping
    int count;                      // 0 only at checkmate or stalemate
    PredictedMove moves[MAX_MOVES]; // every legal move, likeliest first; they sum to 1
    double error_chance;            // that the move played will be a mistake or a blunder
} Prediction;

// Reads a file written by kibitz-human, or for NULL takes the embedded model. NULL on failure.
MoveModel *move_model_open(const char *path, Error *error);

// Accepts NULL.
void move_model_close(MoveModel *model);

// For the side to move, who has `rating`. The game's last moves sharpen it, but are not needed.
void move_model_predict(MoveModel *model, const Game *game, int rating, Prediction *prediction);

// The same without the second look (human/second_look.h). It is five times as fast, and gives
// strong players too many errors.
void move_model_glance(MoveModel *model, const Game *game, int rating, Prediction *prediction);

// 0 for a move that is not legal.
double prediction_probability(const Prediction *prediction, Move move);

// Draws a move by its probability; MOVE_NONE if there is none. To play whole games, see
// human/rated_play.h.
Move prediction_sample(const Prediction *prediction, Random *random);

#endif
