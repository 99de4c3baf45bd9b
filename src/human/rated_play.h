// An opponent who plays like a person of a given rating: it draws its moves from the move model,
// and uses the engine to look twice at them and to finish a won game. See docs/human-model.md.
#ifndef KIBITZ_HUMAN_RATED_PLAY_H
#define KIBITZ_HUMAN_RATED_PLAY_H

#include "analyst/analyst.h"
#include "human/move_model.h"

typedef struct RatedTurn {
    const Game *game;
    int rating;                // clamped
    uint64_t seed;             // one may serve a whole game: the position is mixed into it
    const atomic_bool *cancel; // may be NULL
} RatedTurn;

// The same turn gives the same move; the analyst is reset for that. Fails with "game_over" if
// there is no legal move, and otherwise only if the analyst does.
bool rated_play_choose(MoveModel *model, Analyst *analyst, const RatedTurn *turn, Move *move,
                       Error *error);

// The model has no plan, so it would shuffle a won ending into a draw. These say when the engine
// must take over, and whether a move draws a won game on the spot. `best` is the mover's score.
bool rated_play_needs_technique(const Game *game, Score best);
bool rated_play_spoils_win(const Game *game, Score best, Move move);

#endif
