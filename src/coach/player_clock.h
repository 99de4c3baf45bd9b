// Whether a move was made short of time, at once or unhurried.
#ifndef KIBITZ_COACH_PLAYER_CLOCK_H
#define KIBITZ_COACH_PLAYER_CLOCK_H

#include "chess/pgn_game.h"
#include "review/phases.h"

// The ways in which moves are grouped. The first three are the phases.
typedef enum Part {
    PART_SHORT_OF_TIME = PHASE_COUNT,
    PART_QUICK,
    PART_UNHURRIED,
    PART_COUNT,
} Part;

typedef struct PlayerClock {
    int64_t start_ms;     // 0 until it is known
    int64_t increment_ms; // negative if it is not known
    int64_t left_ms;      // before the move; negative if it is not known
} PlayerClock;

PlayerClock player_clock_start(const PgnGame *game);

// Follows the clock over the player's next move, which leaves `after_ms` (negative if not known).
// PART_COUNT if the game does not say how things stood.
Part player_clock_move(PlayerClock *clock, int64_t after_ms);

#endif
