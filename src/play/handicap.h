// Play at a chosen Elo, as people play: a few moves come to mind, drawn from the model of human
// moves, and a short search with a school's knowledge picks among them. See docs/levels.md.
#ifndef KIBITZ_PLAY_HANDICAP_H
#define KIBITZ_PLAY_HANDICAP_H

#include "human/move_model.h"
#include "search/engine.h"

enum {
    HANDICAP_LOWEST_ELO = 1000,
    HANDICAP_HIGHEST_ELO = 2850,
};

typedef struct School {
    const char *name;
    int lowest_elo;
    TermGroups unknown_terms;
} School;

typedef struct HandicapLevel {
    const School *school;
    int rating;   // of the person whose moves come to mind
    double draws; // how many do on average, repeats included; at least 1
    uint64_t nodes;
} HandicapLevel;

HandicapLevel handicap_level(int elo);

// Takes from the engine whatever the level must not have, or would make it depend on the machine.
void handicap_restrict_engine(const HandicapLevel *level, EngineOptions *options);

// Narrows `limits` to one move's thinking. They may come to point to `candidates`.
void handicap_restrict_search(const HandicapLevel *level, MoveModel *model, const Game *game,
                              Random *random, MoveList *candidates, SearchLimits *limits);

#endif
