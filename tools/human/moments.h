// Single turns of real players, drawn evenly from the bands of rating.
#ifndef KIBITZ_TOOLS_HUMAN_MOMENTS_H
#define KIBITZ_TOOLS_HUMAN_MOMENTS_H

#include "games.h"
#include "soundness.h"

typedef struct Moment {
    const Game *game;
    int rating; // of the side to move
    Move played;
    Soundness soundness;
} Moment;

typedef struct Sampling {
    bool parts[PART_COUNT]; // the games to draw from
    bool only_analysed;
    int per_band; // unless --samples says otherwise
    int spacing;  // one ply in so many is taken
    int64_t *met; // if not NULL, receives how many turns each band would have without a limit
} Sampling;

typedef bool MomentVisitor(void *context, const Moment *moment, Error *error);

// Leaves out bullet and the first OPENING_PLIES. Stops when the visitor fails.
bool moments_visit(const Options *options, const Sampling *sampling, MomentVisitor *visit,
                   void *context, Error *error);

#endif
