// What experience says about the moves of a position. docs/learning.md gives the reasoning.
#ifndef KIBITZ_PLAY_RECALL_H
#define KIBITZ_PLAY_RECALL_H

#include "base/random.h"
#include "chess/game.h"
#include "knowledge/experience.h"
#include "play/settings.h"
#include "search/root_hint.h"

enum {
    // Searches of equal effort differ in depth, so a warning outlasts its depth by so many plies.
    WARNING_SLACK_PLIES = 4,
    RECALL_MOST_CENTIPAWNS = 2000, // what a mate counts as
};

// The worst that is on record for the positions one and two plies after a move.
typedef struct Warning {
    int centipawns;  // for the mover: the move is worth no more
    int depth;       // a search from before the move overrules it beyond this; 0 for no warning
    bool may_repeat; // the move, or a reply, repeats the game, of which no record knows
} Warning;

// Records that could not overrule a search of `least_depth` are passed over.
Warning recall_warning(const Experience *experience, const Game *game, Move move, int least_depth);

// Adds floors and ceilings to `hints`.
void recall_hints(const Experience *experience, const Game *game, LearningMode mode,
                  RootHints *hints);

// The move that the experience book plays. False if it has none.
bool recall_book_move(const Experience *experience, const Game *game,
                      const LearningSettings *settings, Random *random, ExperienceMove *chosen);

// The score on one bounded scale.
int recall_centipawns(Score score);

// The search's value for so many centipawns in this position.
Value value_of_centipawns(const Position *position, int centipawns);

// The entry for `move`, or NULL.
const ExperienceMove *recall_find(const ExperienceMove *moves, int count, Move move);

#endif
