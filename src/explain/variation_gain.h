// What a searched line wins by force.
#ifndef KIBITZ_EXPLAIN_VARIATION_GAIN_H
#define KIBITZ_EXPLAIN_VARIATION_GAIN_H

#include "explain/variation.h"

// What a line wins.
typedef struct Gain {
    MaterialEdge material; // net
    int points;
    int plies; // the line shows it after so many
} Gain;

// Whether `side` wins material by force: early in the line, mostly by checks and captures, keeping
// it afterwards, and with a score that bears it out. A trade is no gain, and neither is the
// pawn that a fork picks up on its way to a piece.
bool variation_gain(const Variation *variation, Color side, Gain *gain);

// The same, for a gain that shows within so many plies.
bool variation_gain_within(const Variation *variation, Color side, int plies, Gain *gain);

// The first piece or more that `side` wins by force, if it stays more than a pawn up. This asks
// nothing of the score, so the caller must know that the line has cost as much.
bool variation_piece_won(const Variation *variation, Color side, Gain *gain);

// Ends a gain of the side to move before a recapture that only throws more away, if more than a
// pawn has been won by then. No defender has to help so.
void variation_cut_rash_recapture(const Variation *variation, Gain *gain);

// If the move at `ply` takes with check, the capture by which the same man can win a piece after
// the reply, whether or not the line goes on so. Else MOVE_NONE.
Move variation_fork_prize(const Variation *variation, int ply);

#endif
