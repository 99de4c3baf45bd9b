// Fast games between two sets of numbers, on the calling thread.
#ifndef KIBITZ_SPSA_GAMES_H
#define KIBITZ_SPSA_GAMES_H

#include "base/error.h"
#include "spsa/numbers.h"

typedef struct Pairing {
    Offsets players[2];
    uint64_t seed; // of the opening
    uint64_t move_nodes;
    int lead; // the result: the first player's wins less its losses
} Pairing;

// Plays a random opening from both sides, and sets `lead`.
bool pairing_play(Pairing *pairing, Error *error);

#endif
