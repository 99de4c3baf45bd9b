// Opening, middlegame and endgame, divided as Lichess does.
#ifndef KIBITZ_REVIEW_PHASES_H
#define KIBITZ_REVIEW_PHASES_H

#include "chess/position.h"

typedef enum GamePhase {
    PHASE_OPENING,
    PHASE_MIDDLEGAME,
    PHASE_ENDGAME,
    PHASE_COUNT,
} GamePhase;

// The phase of a position that follows one of phase `earlier`: a game never goes back.
GamePhase phase_after(GamePhase earlier, const Position *position);

// How far the two armies have come to share the board; 0 at the start.
int phase_mixedness(const Position *position);

// "opening", "middlegame" or "endgame", as in JSON.
const char *phase_name(GamePhase phase);

#endif
