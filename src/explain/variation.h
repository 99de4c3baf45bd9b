// A searched line with its positions replayed, and what can be read off it. A plain value.
#ifndef KIBITZ_EXPLAIN_VARIATION_H
#define KIBITZ_EXPLAIN_VARIATION_H

#include "analyst/analyst.h"
#include "explain/material_edge.h"

enum {
    VARIATION_MAX_PLIES = 40,
    // variation_centipawns() stops here, and gives a mate this much.
    VARIATION_CENTIPAWN_LIMIT = 2000,
};

// How a side stands. Negate it for the other side.
typedef enum Standing {
    STANDING_LOST = -3,
    STANDING_CLEARLY_WORSE = -2,
    STANDING_SLIGHTLY_WORSE = -1,
    STANDING_LEVEL = 0,
    STANDING_SLIGHTLY_BETTER = 1,
    STANDING_CLEARLY_BETTER = 2,
    STANDING_WINNING = 3,
} Standing;

typedef struct Variation {
    Line after; // from the root of the study to where this line starts
    Line line;  // empty only if the game is over there
    Position positions[VARIATION_MAX_PLIES + 1]; // before each move, and after the last
    Color side;                                  // to move at the start
    Score score;                                 // for `side`
    Wdl wdl;                                     // for `side`
} Variation;

// What a line wins.
typedef struct Gain {
    MaterialEdge material; // net
    int points;
    int plies; // the line shows it after so many
} Gain;

void variation_init(Variation *variation, const Line *after, const Position *start,
                    const AnalysisLine *searched);

// The line without its first move. Its score must be no mate.
void variation_after_first(const Variation *variation, Variation *rest);

// The first `plies` moves.
Line variation_start(const Variation *variation, int plies);

// About `plies` moves from `first` on: a few more or fewer, so as not to end within an exchange.
Line variation_sample(const Variation *variation, int first, int plies);

// The moves from the root to positions[ply]: the `after` of a claim that holds there.
Line variation_path(const Variation *variation, int ply);

// Each of these is for `side`, whoever is to move.
int variation_centipawns(const Variation *variation, Color side);
Wdl variation_wdl(const Variation *variation, Color side);
Standing variation_standing(const Variation *variation, Color side);
// The moves that `side` needs to mate; 0 if it does not, or already has.
int variation_mate_in(const Variation *variation, Color side);

// About the move at `ply`; false past the end of the line.
bool variation_captures(const Variation *variation, int ply);
bool variation_checks(const Variation *variation, int ply);
bool variation_promotes(const Variation *variation, int ply);

// Whether the material in positions[ply] can be counted: no check, and no capture or promotion in
// the next two plies.
bool variation_is_settled(const Variation *variation, int ply);

// The first settled ply from `first` on, or -1.
int variation_settles_at(const Variation *variation, int first);

// Ends a gain of the side to move before a recapture that only throws more away, if more than a
// pawn has been won by then. No defender has to help so.
void variation_cut_rash_recapture(const Variation *variation, Gain *gain);

// If the move at `ply` takes with check, the capture by which the same man can win a piece after
// the reply, whether or not the line goes on so. Else MOVE_NONE.
Move variation_fork_prize(const Variation *variation, int ply);

// Whether `side` wins material by force: early in the line, mostly by checks and captures, keeping
// it afterwards, and with a score that bears it out. A trade is no gain, and neither is the
// pawn that a fork picks up on its way to a piece.
bool variation_gain(const Variation *variation, Color side, Gain *gain);

// The same, for a gain that shows within so many plies.
bool variation_gain_within(const Variation *variation, Color side, int plies, Gain *gain);

#endif
