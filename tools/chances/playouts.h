// What a move is worth against a sampled human: short playouts, each judged by a search.
#ifndef KIBITZ_TOOLS_CHANCES_PLAYOUTS_H
#define KIBITZ_TOOLS_CHANCES_PLAYOUTS_H

#include "analyst/analyst.h"
#include "human/move_model.h"

typedef struct Playouts {
    MoveModel *opponent;
    int rating;
    MoveModel *self; // draws our later moves; NULL to have `player` search for them
    Analyst *player;
    Analyst *judge; // scores the last position
    uint64_t player_nodes;
    uint64_t judge_nodes;
    int count;   // for one move
    int replies; // of the opponent, in each
} Playouts;

// The mover's mean expected points. Both analysts start afresh, and moves that are compared should
// get one seed.
bool playouts_value(const Playouts *playouts, const Game *game, Move move, uint64_t seed,
                    double *points, Error *error);

#endif
