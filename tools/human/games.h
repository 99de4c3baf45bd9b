// The rated games of some files, one at a time, each with the part of the data that it belongs to.
#ifndef KIBITZ_TOOLS_HUMAN_GAMES_H
#define KIBITZ_TOOLS_HUMAN_GAMES_H

#include "chess/pgn_game.h"
#include "human/situation.h"
#include "options.h"

enum {
    OPENING_PLIES = 10, // figures leave these out
};

// Decided by the game's moves alone, so a game is in the same part in whatever file it is found.
typedef enum Part {
    PART_HALF_A,
    PART_HALF_B,
    PART_VALIDATION,
    PART_TEST,
    PART_COUNT,
    TRAINING_PARTS = PART_HALF_B + 1,
} Part;

static inline bool part_is_training(Part part) {
    return part <= PART_HALF_B;
}

extern const char *const PART_NAMES[PART_COUNT];

// The part that --part names.
Part part_to_report(const Options *options);

typedef struct RatedGame {
    const PgnGame *pgn;
    int ratings[COLOR_COUNT];
    Pace pace;
    Part part;
    uint64_t digest;
} RatedGame;

typedef bool GameVisitor(void *context, const RatedGame *game, Error *error);

// Visits the standard games between two rated people, leaving out repeats and games that cannot be
// read. Memory does not grow with the input. Stops when the visitor fails.
bool games_visit(const Options *options, GameVisitor *visit, void *context, Error *error);

// Figures are given by bands of rating.
enum {
    BAND_WIDTH = 300,
    BAND_COUNT = 6,
};

int band_of(int rating);

// Prints the band's column of a table; BAND_COUNT stands for all of them.
void band_print(int band);

#endif
