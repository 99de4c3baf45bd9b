// One player's lessons, added up. A game leaves one small row behind; examples and puzzles are
// limited to the weightiest. `Pupil pupil = {0}` is ready for use.
#ifndef KIBITZ_COACH_PUPIL_H
#define KIBITZ_COACH_PUPIL_H

#include "coach/evidence.h"
#include "coach/fault.h"
#include "coach/lesson.h"

enum {
    PUPIL_EXAMPLES = 3, // of each fault
    NO_OPENING = -1,
};

typedef struct GameRow {
    int64_t moment; // YYYYMMDDhhmmss, with zeros for what is not known; 0 without a year
    Count parts[PART_COUNT];
    uint32_t faults; // a bit for each Fault
    int opening;     // an index into the pupil's, or NO_OPENING
    Color side;
    PgnResult result;
} GameRow;

typedef struct Pupil {
    GameRow *rows;
    int game_count;
    int row_capacity;
    int rating; // the latest; 0 if none is known
    int64_t rating_moment;
    double accuracy_sum;
    int accuracy_count;
    int inaccuracies;
    int blunders;
    int fault_counts[FAULT_COUNT];
    json_t *examples[FAULT_COUNT]; // these and the puzzles: costliest first; NULL if there are none
    json_t *puzzles;
    json_t *openings; // [{"name", "side"}]
} Pupil;

typedef struct PupilGame {
    const PgnGame *game;
    int64_t number;
    Color side;
    json_t *lesson; // its mistakes gain fields that name the game, and may be kept
} PupilGame;

// False if memory ran out.
bool pupil_add_game(Pupil *pupil, const PupilGame *played, int puzzle_limit);
void pupil_free(Pupil *pupil);

static inline bool game_row_has(const GameRow *row, Fault fault) {
    return (row->faults >> fault & 1) != 0;
}

// Over the whole game.
Count game_row_count(const GameRow *row);

#endif
