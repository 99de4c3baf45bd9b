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

void variation_init(Variation *variation, const Line *after, const Position *start,
                    const AnalysisLine *searched);

// The line without its first move. Its score must be no mate.
void variation_after_first(const Variation *variation, Variation *rest);

// The position after so many plies, or at the end of a line that is shorter.
static inline const Position *variation_position(const Variation *variation, int plies) {
    return &variation->positions[int_min(plies, variation->line.length)];
}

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
bool variation_changes_material(const Variation *variation, int ply);

// Whether the reply to the move at `ply` captures on that move's square.
bool variation_is_recaptured(const Variation *variation, int ply);

// Whether the move at `ply` and the reply to it are an even trade on one square.
bool variation_is_even_trade(const Variation *variation, int ply);

// Whether the material in positions[ply] can be counted: no check, and no capture or promotion in
// the next two plies.
bool variation_is_settled(const Variation *variation, int ply);

// The first settled ply from `first` on, or -1.
int variation_settles_at(const Variation *variation, int first);

// Where the man that stands on `square` at ply `from` stands at ply `to`; NO_SQUARE once it is
// taken.
Square variation_follow_man(const Variation *variation, Square square, int from, int to);

#endif
