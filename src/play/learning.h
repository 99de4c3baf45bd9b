// Turns the results of searches into experience. docs/learning.md gives the rules.
#ifndef KIBITZ_PLAY_LEARNING_H
#define KIBITZ_PLAY_LEARNING_H

#include "play/settings.h"
#include "play/shelf.h"
#include "search/engine.h"

enum {
    // What happens later fades by half with each move, so it cannot reach further back.
    LEARNING_MEMORY_MOVES = 24,
};

// A move of the present game.
typedef struct LearningStep {
    Position position;
    Move move;
    int depth;
    Score score; // before anything later was known
} LearningStep;

// `Learning learning = {0}` is ready for learning_prepare().
typedef struct Learning {
    bool is_open;
    char path[PLAY_TEXT_SIZE]; // as it was set
    ShelfAccess access;        // as it was asked for
    Shelf shelf;
    int step_count;
    LearningStep steps[LEARNING_MEMORY_MOVES];
} Learning;

// Opens, changes or closes the files, if the settings ask for others than are open.
void learning_prepare(Learning *learning, const LearningSettings *settings, const Notes *notes);
void learning_close(Learning *learning, const Notes *notes);

void learning_end_game(Learning *learning, const Notes *notes);

// NULL unless the settings call for experience.
const Experience *learning_experience(const Learning *learning);

// Records and saves the best line of a search of all moves. `is_played` says that the game goes on
// with its move.
void learning_learn(Learning *learning, LearningMode mode, const Game *game, const SearchLine *line,
                    bool is_played, const Notes *notes);

#endif
