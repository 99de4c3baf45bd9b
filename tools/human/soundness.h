// What a game's own analysis, where it has one, says of a move that was played.
#ifndef KIBITZ_TOOLS_HUMAN_SOUNDNESS_H
#define KIBITZ_TOOLS_HUMAN_SOUNDNESS_H

#include "chess/pgn_game.h"

typedef enum Soundness {
    SOUNDNESS_UNKNOWN,
    SOUNDNESS_SOUND,
    SOUNDNESS_ERROR, // a mistake or a blunder, as a review would label it
} Soundness;

// Compares the [%eval] comments before and after the node's move.
Soundness soundness_of(const PgnGame *game, PgnNodeId node, Color mover);

#endif
